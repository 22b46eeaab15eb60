import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { studyJson } from '../../src/report/json';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../../src/study/categoryEdits';
import { categoryAdded } from '../../src/study/categoryNames';
import { cleared, withTable } from '../../src/study/countEdits';
import { fromPatterns } from '../../src/study/patterns';
import { swapped, withKind } from '../../src/study/raterEdits';
import { DEFAULT_SETTINGS } from '../../src/study/settings';
import { throughJson, throughLink } from './studies';

const ITEMS = 24;
const SETS = [[], [0], [1], [0, 2], [1, 2, 3]];

/** Made-up ratings, as from a file, whose last label is rare. */
function madeUp({
  seed,
  raters,
  variables,
  hasSessions,
  hasStages,
  hasSets,
  hasClusters,
  hasModel,
  weights,
}) {
  const random = randomLcg(seed);
  const pick = (count) => Math.floor(random() * count);
  const slots = Array.from({ length: raters }, (_, rater) =>
    (hasSessions ? [0, 1] : [0]).map((session) => [rater, session]),
  ).flat();
  const pattern = (item) => {
    const truth = pick(hasSets ? SETS.length : 3);
    const given = slots.filter(() => random() < 0.9);
    return {
      raters: given.map(([rater]) => rater),
      sessions: hasSessions ? given.map(([, session]) => session) : undefined,
      codes: given.map((_, at) => (item === 0 && at === 0 ? 3 : random() < 0.7 ? truth : pick(3))),
      count: 1,
      cluster: hasClusters ? Math.floor(item / 4) : undefined,
      group: hasStages ? item % 2 : undefined,
      recurring: hasStages ? (item < 8 ? 1 + Math.floor(item / 2) : 0) : undefined,
    };
  };
  const study = {
    raters: ['Ann', 'Bo', 'Cy'].slice(0, raters),
    sessions: hasSessions ? ['March', 'June'] : undefined,
    groups: hasStages ? { name: 'Round', labels: ['Pilot', 'Main'], areStages: true } : undefined,
    namesFromFile: true,
    variables: Array.from({ length: variables }, (_, at) => ({
      name: `v${at}`,
      categories: ['1 Poor', '2 Fair', '3 Good', '7 Superb'],
      sets: hasSets ? SETS : undefined,
      ratings: fromPatterns(Array.from({ length: ITEMS }, (_, item) => pattern(item))),
      rowOfItem: Uint32Array.from({ length: ITEMS }, (_, item) => item),
    })),
    settings: { ...DEFAULT_SETTINGS, weights, poolStages: hasStages || undefined },
  };
  return hasModel ? withKind(study, raters - 1, 'model') : study;
}

const anyStudy = fc
  .record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    raters: fc.constantFrom(2, 3),
    variables: fc.constantFrom(1, 2),
    hasSessions: fc.boolean(),
    hasStages: fc.boolean(),
    hasSets: fc.boolean(),
    hasClusters: fc.boolean(),
    hasModel: fc.boolean(),
    weights: fc.constantFrom('unweighted', 'quadratic'),
  })
  .map(madeUp);

/** Every estimate and limit among the results, with its place. */
function figuresOf(study) {
  const figures = {};
  const visit = (node, path) => {
    if (node && typeof node === 'object') for (const key in node) visit(node[key], `${path}.${key}`);
    else if (/\.(value|pooled|lower|upper|items)$/.test(path)) figures[path] = node;
  };
  visit({ ...JSON.parse(studyJson(study, false)), study: undefined }, '');
  return figures;
}

test(
  'a link and a JSON give the numbers of the file',
  () =>
    fc.assert(
      fc.property(anyStudy, (study) => {
        const expected = Object.entries(figuresOf(study)).map(([path, figure]) => [
          path,
          typeof figure === 'number' ? expect.closeTo(figure, 4) : figure,
        ]);
        expect(expected.length).toBeGreaterThan(10);
        expect(figuresOf(throughLink(study))).toEqual(Object.fromEntries(expected));
        expect(figuresOf(throughJson(study))).toEqual(Object.fromEntries(expected));
      }),
      { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 15), endOnFailure: true },
    ),
  120_000,
);

const k = (study) => study.variables[0].categories.length;
const EDITS = [
  categoryAdded,
  (study) => categoryMoved(study, 0, 1),
  (study) => (k(study) > 2 ? categoriesMerged(study, 2, 0) : study),
  (study) => (k(study) > 2 ? categoryRemoved(study, 1) : study),
  (study) => swapped(study, [0, 1]),
  (study) => withKind(study, 0, 'reference'),
  (study) => cleared(study, [0, 1]),
  (study) => (study.variables[0].sets ? study : withTable(study, [0, 1], [[3, 1]])),
  throughLink,
];

test(
  'any run of edits leaves a study that its own link and JSON open',
  () =>
    fc.assert(
      fc.property(anyStudy, fc.array(fc.constantFrom(...EDITS), { maxLength: 5 }), (start, edits) => {
        const study = edits.reduce((before, edit) => edit(before), start);
        const items = ({ variables }) =>
          variables.map(({ ratings }) => ratings.count.reduce((a, b) => a + b, 0));
        expect(items(throughLink(study))).toEqual(items(study));
        expect(items(throughJson(study, true))).toEqual(items(study));
      }),
      { seed: 6, numRuns: 100 },
    ),
  60_000,
);
