import { range } from 'd3-array';
import { planStudy } from '../../src/analysis/planning/plan';
import { intervalOfRows } from '../planning/engine';
import { normalQuantile } from '../../src/stats/quantiles';
import { correlatedScores, ordinalRatings, trueKappa } from './ordinal';
import { mean, randomSource } from './simulate';

// The made-up studies here share no code with the planner's, and each goes through the page's whole analysis.

function unorderedItems({ shares, expected, raters }, { uniform }) {
  const guess = () => {
    let left = uniform();
    return Math.max(
      0,
      shares.findIndex((share) => (left -= share) < 0),
    );
  };
  return () => (uniform() < expected ? Array(raters).fill(guess()) : range(raters).map(guess));
}

function orderedItems({ shares, expected, raters, weights }, random) {
  let below = 0;
  const cuts = shares.slice(0, -1).map((share) => normalQuantile((below += share)));
  let [low, high] = [0, 1];
  while (high - low > 1e-4) {
    const correlation = (low + high) / 2;
    if (trueKappa({ correlation, cuts, weights }) < expected) low = correlation;
    else high = correlation;
  }
  return () => ordinalRatings(random, raters, { correlation: low, cuts });
}

/** A function that makes up the items of one cluster. */
function clusterMaker(request, random) {
  const { kind, raters, expected, clusterSize, clusterCorrelation } = request;
  const shared = Math.sqrt(clusterCorrelation);
  const item =
    kind === 'measured'
      ? () => correlatedScores(random, raters, expected)
      : (kind === 'ordered' ? orderedItems : unorderedItems)(request, random);
  const near = (common) =>
    kind === 'measured'
      ? item().map((own, rater) => Math.sqrt(shared) * common[rater] + Math.sqrt(1 - shared) * own)
      : random.uniform() < shared
        ? common
        : item();
  return () => {
    const common = item();
    return range(clusterSize).map(() => near(common));
  };
}

function meets({ goal, target, expected }, { lower, upper }) {
  if (goal === 'width') return upper - lower <= target;
  return target < expected ? lower > target : upper < target;
}

/** The intervals of fresh made-up studies of a size; null where there is none. */
export function freshIntervals(request, items, studies, random) {
  const cluster = clusterMaker(request, random);
  return range(studies).map(() => {
    const rows = range(Math.ceil(items / request.clusterSize)).flatMap(cluster);
    return intervalOfRows(request, rows.slice(0, items));
  });
}

const shareOf = (intervals, isMet) =>
  mean(intervals.map((interval) => Number(!!interval && isMet(interval))));

export const shareDelivered = (request, items, studies, random) =>
  shareOf(freshIntervals(request, items, studies, random), (interval) => meets(request, interval));

const BINARY = [
  { kind: 'binary', shares: [0.1, 0.9] },
  { kind: 'binary', shares: [0.4, 0.6] },
];
const UNORDERED = [
  { kind: 'unordered', shares: [0.2, 0.3, 0.5] },
  { kind: 'unordered', shares: [0.6, 0.2, 0.1, 0.05, 0.05] },
];
const ORDERED = [
  { kind: 'ordered', shares: [0.1, 0.2, 0.4, 0.2, 0.1], weights: 'quadratic' },
  { kind: 'ordered', shares: [0.5, 0.25, 0.15, 0.07, 0.03], weights: 'linear' },
];
const MEASURED = [
  { kind: 'measured', shares: [] },
  { kind: 'measured', shares: [] },
];
const CLUSTERS = { clusterSize: 8, clusterCorrelation: 0.15 };

/** Each kind has two scales: the first is planned at a value of 0.8, and the second at 0.6. */
const KINDS = [
  { name: 'Yes or no', scales: BINARY, raters: 2 },
  { name: 'Yes or no', scales: BINARY, raters: 4 },
  { name: 'Unordered', scales: UNORDERED, raters: 2 },
  { name: 'Unordered', scales: UNORDERED, raters: 4 },
  { name: 'Five ordered levels', scales: ORDERED, raters: 2 },
  { name: 'Five ordered levels', scales: ORDERED, raters: 4 },
  // Light's kappa over 190 pairs would take hours.
  { name: 'Five ordered levels', scales: ORDERED, raters: 20, headline: 'fleiss' },
  { name: 'Measurements', scales: MEASURED, raters: 2 },
  { name: 'Measurements', scales: MEASURED, raters: 20 },
  { name: 'Yes or no, in clusters', scales: BINARY, raters: 2, ...CLUSTERS },
  { name: 'Five ordered levels, in clusters', scales: ORDERED, raters: 3, ...CLUSTERS },
  { name: 'Measurements, in clusters', scales: MEASURED, raters: 3, ...CLUSTERS },
];

const USUAL = { weights: 'unweighted', clusterSize: 1, clusterCorrelation: 0, level: 95, chance: 0.8 };
const STUDIES = Number(process.env.STUDIES ?? 1000);

/** The shares that met a width, a lower limit, and what was promised for 96 items. */
function sharesMet(design, random) {
  const sized = [
    { goal: 'width', target: 0.2 },
    { goal: 'lower', target: design.expected - 0.15 },
  ].map((goal) => {
    const request = { ...design, ...goal };
    return [shareDelivered(request, planStudy(request).advice.items, STUDIES, random)];
  });
  const { widest, lowest } = planStudy({ ...design, goal: 'budget', target: 96 }).advice;
  const intervals = freshIntervals(design, 96, STUDIES, random);
  const afforded = [({ lower, upper }) => upper - lower <= widest, ({ lower }) => lower >= lowest];
  return [...sized, afforded.map((isMet) => shareOf(intervals, isMet))];
}

export function planner() {
  const span = (shares) => `${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`;
  const rows = KINDS.map(({ name, scales, ...design }, index) => {
    const random = randomSource(index + 1);
    const results = scales.map((scale, at) =>
      sharesMet({ ...USUAL, ...scale, ...design, expected: [0.8, 0.6][at] }, random),
    );
    const row = [
      name,
      String(design.raters),
      ...range(3).map((goal) => span(results.flatMap((one) => one[goal]))),
    ];
    if (process.env.EACH_DESIGN) console.log(row.join(' | '));
    return row;
  });
  return [['Ratings', 'Raters', 'Width', 'Lower limit', 'Given size'], ...rows];
}
