import { randomLcg } from 'd3-random';
import { analyseStudy } from '../../src/analysis/studyAnalysis';
import { toText } from '../../src/report/formats';
import { reportOf } from '../../src/report/report';
import { peopleAnd, sessionStudy, setStudy, studyOf, variablesStudy } from '../support/ratings';

/** Made-up ratings from 1 to `levels`: each rater gives the item's true level, or else any. */
export function madeUp(seed, { items = 40, raters = 2, levels = 3, accuracy = 0.75, gaps = 0 } = {}) {
  const random = randomLcg(seed);
  const any = () => 1 + Math.floor(random() * levels);
  return Array.from({ length: items }, () => {
    const truth = any();
    return Array.from({ length: raters }, () =>
      random() < gaps ? null : random() < accuracy ? truth : any(),
    );
  });
}

const dealt = (rows, hands) => rows.map((_, item) => item % hands);
const measured = (seed, shape) =>
  madeUp(seed, { ...shape, levels: 30 }).map((row) => row.map((value, rater) => value && value + rater / 2));
const labelled = (seed, shape) =>
  madeUp(seed, { ...shape, levels: 8 }).map((row) =>
    row.map((bits) => bits && [0, 1, 2].filter((label) => (bits - 1) & (1 << label))),
  );

const inGroups = (rows, hands, options) => studyOf(rows, { ...options, group: dealt(rows, hands) });

/** One study of each design, from a seed, the shape of its ratings, and settings. */
export const DESIGNS = {
  pair: (seed, shape, options) => studyOf(madeUp(seed, shape), options),
  many: (seed, shape, options) => studyOf(madeUp(seed, { ...shape, raters: 5 }), options),
  unnamed: (seed, shape, options) =>
    studyOf(madeUp(seed, { ...shape, raters: 3 }), { ...options, unnamedRaters: true }),
  clusters: (seed, shape, options) =>
    studyOf(madeUp(seed, shape), { ...options, cluster: dealt(madeUp(seed, shape), 8) }),
  variables: (seed, shape, options) =>
    variablesStudy(
      [2, 3, 3, 3, 3].map((levels, at) => madeUp(seed + at, { ...shape, levels })),
      options,
    ),
  groups: (seed, shape, options) => inGroups(madeUp(seed, shape), 2, options),
  stages: (seed, shape, options) =>
    inGroups(madeUp(seed, { ...shape, raters: 3 }), 2, { ...options, areStages: true }),
  labels: (seed, shape, options) => setStudy(labelled(seed, shape), ['Cost', 'Trust', 'Access'], options),
  models: (seed, shape, options) =>
    studyOf(madeUp(seed, { ...shape, raters: 5 }), { ...options, kinds: peopleAnd(3, 'model', 'model') }),
  oneModel: (seed, shape, options) =>
    studyOf(madeUp(seed, shape), { ...options, kinds: peopleAnd(1, 'model') }),
  reference: (seed, shape, options) =>
    studyOf(madeUp(seed, { ...shape, raters: 3 }), { ...options, kinds: peopleAnd(2, 'reference') }),
  oneReference: (seed, shape, options) =>
    studyOf(madeUp(seed, shape), { ...options, kinds: peopleAnd(1, 'reference') }),
  sessions: (seed, shape, options) => sessionStudy(madeUp(seed, { ...shape, raters: 4 }), 2, options),
  retest: (seed, shape, options) => sessionStudy(madeUp(seed, shape), 2, options),
  measurements: (seed, shape, options) =>
    studyOf(measured(seed, { ...shape, raters: 3 }), { ...options, measured: true }),
  measuredSessions: (seed, shape, options) =>
    sessionStudy(measured(seed, { ...shape, raters: 4 }), 2, { ...options, measured: true }),
  measuredModel: (seed, shape, options) =>
    studyOf(measured(seed, { ...shape, raters: 3 }), {
      ...options,
      measured: true,
      kinds: peopleAnd(2, 'model'),
    }),
};

export const reportFor = (study, ticked?) => reportOf(study, analyseStudy(study, 'every'), ticked);
export const textOf = (study, ticked?) => toText(reportFor(study, ticked).sections);
export const paragraphsOf = (study, id) =>
  reportFor(study)
    .sections.find((one) => one.id === id)
    .paragraphs.join(' ');
