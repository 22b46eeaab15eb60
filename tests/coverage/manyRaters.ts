import { estimateOf } from '../../src/analysis/group/estimates';
import { leadOf } from '../../src/analysis/group/lead';
import { scopeOf } from '../../src/analysis/group/scope';
import { studyOf } from '../group/studies';
import { correlatedScores, CUTS, levelsOf, ordinalRatings, trueKappa } from './ordinal';
import { copiedRatings, coverageTable, cross } from './simulate';

/** Returns a function that gives the study's estimate by an interval method: the headline, or coefficient `id`. */
export function estimator(rows, options) {
  const study = studyOf(rows, options);
  const scope = scopeOf(study, study.variables[0]);
  const lead = leadOf(scope);
  return (interval, id = lead.id) =>
    estimateOf({ ...scope, settings: { ...scope.settings, interval } }, { id, pair: lead.pair });
}

const withGaps = ({ uniform }, row, missing) => row.map((rating) => (uniform() < missing ? null : rating));

/** The bootstrap is a hundred times slower, so it gets only this many of each design's studies. */
const BOOTSTRAPPED = 100;

export const manyRaters = () =>
  coverageTable({
    head: 'Coefficient and method',
    designs: cross({
      raters: [3, 5],
      n: [30, 100],
      prevalence: [0.1, 0.3, 0.5],
      kappa: [0.4, 0.7, 0.9],
      missing: [0, 0.3],
    }),
    studies: 1000,
    truth: ({ kappa }) => kappa,
    run({ raters, n, prevalence, kappa, missing }, random, study) {
      const copies = Array.from({ length: raters }, () => Math.sqrt(kappa));
      const rows = Array.from({ length: n }, () =>
        withGaps(random, copiedRatings(random, prevalence, copies), missing),
      );
      const by = estimator(rows, { categories: [0, 1] });
      return {
        '**Headline, score (recommended)**': by('recommended'),
        'Headline, profile likelihood': by('likelihood'),
        'Headline, linearised t': by('wald'),
        ...(study < BOOTSTRAPPED && { 'Headline, bootstrap percentile': by('bootstrap') }),
        'Fleiss’ kappa, score': by('recommended', 'fleiss'),
      };
    },
  });

export const manyRatersWeighted = () =>
  coverageTable({
    head: 'Method',
    designs: cross({
      raters: [4],
      n: [30, 100],
      correlation: [0.5, 0.95],
      cuts: [CUTS[1], CUTS[2]],
      weights: ['linear', 'quadratic'],
      missing: [0, 0.3],
    }),
    studies: 300,
    truth: trueKappa,
    run(design, random) {
      const { raters, n, cuts, weights, missing } = design;
      const rows = Array.from({ length: n }, () =>
        withGaps(random, ordinalRatings(random, raters, design), missing),
      );
      const by = estimator(rows, { categories: levelsOf(cuts), weights });
      return { '**Profile likelihood (recommended)**': by('recommended'), 'Linearised t': by('wald') };
    },
  });

export const measurements = () =>
  coverageTable({
    head: 'Coefficient and method',
    designs: cross({ raters: [2, 5], n: [30, 100], correlation: [0.5, 0.8, 0.95] }),
    studies: 1000,
    truth: ({ correlation }) => correlation,
    run({ raters, n, correlation }, random) {
      const rows = Array.from({ length: n }, () => correlatedScores(random, raters, correlation));
      const by = estimator(rows, { measured: true });
      return {
        '**ICC(2,1), F-based**': by('recommended'),
        '**Interval alpha, Fisher-scale t (recommended)**': by('recommended', 'alpha'),
        'Interval alpha, linearised t': by('wald', 'alpha'),
      };
    },
  });
