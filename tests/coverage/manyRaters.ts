import { otherIntervals } from '../../src/analysis/details/otherIntervals';
import { estimateOf } from '../../src/analysis/estimating';
import { leadingEstimate, selectionOf } from '../support/ratings';
import { CUTS, levelsOf, ordinalRatings, trueKappa } from './ordinal';
import { copiedRatings, coverageTable, cross } from './simulate';

const withGaps = ({ uniform }, row, missing) => row.map((rating) => (uniform() < missing ? null : rating));

export const manyRaters = () =>
  coverageTable({
    designs: cross({
      raters: [3, 5],
      n: [30, 100],
      prevalence: [0.1, 0.3, 0.5],
      kappa: [0.4, 0.7, 0.9],
      missing: [0, 0.3],
    }),
    studies: 1000,
    truth: ({ kappa }) => kappa,
    run({ raters, n, prevalence, kappa, missing }, random) {
      const copies = Array.from({ length: raters }, () => Math.sqrt(kappa));
      const rows = Array.from({ length: n }, () =>
        withGaps(random, copiedRatings(random, prevalence, copies), missing),
      );
      const by = (options) => leadingEstimate(rows, { categories: [0, 1], ...options });
      return { '**Score (recommended)**': by(), 'Linearised t': by({ interval: 'wald' }) };
    },
  });

export const manyRatersWeighted = () =>
  coverageTable({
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
      const by = (interval) => leadingEstimate(rows, { categories: levelsOf(cuts), weights, interval });
      return { '**Profile likelihood (recommended)**': by('recommended'), 'Linearised t': by('wald') };
    },
  });

/**
 * Each study draws its own raters, whose chance of copying the truth is uniform on `skill`. Two raters drawn at random
 * then have the kappa (mean skill)².
 */
export const crowds = () =>
  coverageTable({
    designs: cross({
      panel: [
        { raters: 5, each: 5 },
        { raters: 10, each: 3 },
        { raters: 30, each: 3 },
      ],
      n: [100, 1000],
      prevalence: [0.2, 0.5],
      skill: [
        [0.7, 0.9],
        [0.3, 1],
      ],
    }),
    studies: 500,
    truth: ({ skill: [low, high] }) => ((low + high) / 2) ** 2,
    run({ panel: { raters, each }, n, prevalence, skill: [low, high] }, random) {
      const copies = Array.from({ length: raters }, () => low + (high - low) * random.uniform());
      const rows = Array.from({ length: n }, () => {
        const chosen = new Set();
        while (chosen.size < each) chosen.add(Math.floor(raters * random.uniform()));
        return copiedRatings(random, prevalence, copies).map((one, rater) =>
          chosen.has(rater) ? one : null,
        );
      });
      const selection = selectionOf(rows, { categories: [0, 1] });
      const estimate = estimateOf(selection, 'fleiss');
      return {
        '**For raters like these**': {
          ...estimate,
          interval: otherIntervals(selection, 'fleiss').similarRaters,
        },
        'For these raters': estimate,
      };
    },
  });
