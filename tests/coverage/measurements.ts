import { limitsOfAgreement } from '../../src/stats/measurements/limitsOfAgreement';
import { concordance } from '../../src/stats/measurements/concordance';
import { pairsOf } from '../../src/stats/measurements/pairs';
import { reliability } from '../../src/stats/measurements/reliability';
import { measured } from '../measurements/data';
import { madeUpMeasurements, trueValue } from '../measurements/madeUp';
import { Coverage, cross, mean, randomSource } from './simulate';

const STUDIES = 1000;

const icc = [0.6, 0.9];
const plain = { icc, raters: [2, 4], items: [20, 50, 200], raterVariance: [0, 0.25] };
const clustered = {
  icc,
  raters: [2, 4],
  raterVariance: [0, 0.25],
  itemShare: [0.3, 0.7],
  errorShare: [0, 0.3],
};
const pairsInClusters = { icc: [0.9], raters: [2], raterVariance: [0.25], errorShare: [0, 0.3, 0.8] };
const repeated = {
  icc,
  raters: [2, 4],
  items: [15, 50],
  raterVariance: [0.25],
  sessions: [2],
  gaps: [0, 0.2],
};

/** Each row's name, statistic and designs. */
const ROWS = [
  ['Normal measurements', 'icc2', plain],
  ['30% gaps', 'icc2', { ...plain, raters: [4], gaps: [0.3] }],
  ['2 of 8 raters an item', 'icc2', { ...plain, raters: [8], items: [40, 150], perItem: [2] }],
  ['15 clusters of 20', 'icc2', { ...clustered, clusters: [15], size: [20] }],
  ['15 clusters of 1 to 15', 'icc2', { ...clustered, clusters: [15], size: ['uneven'] }],
  ['3 or 5 clusters of 10', 'icc2', { ...clustered, raters: [2], clusters: [3, 5], size: [10] }],
  ['Heavy tails', 'icc2', { ...plain, shape: ['heavy'] }],
  ['Skewed', 'icc2', { ...plain, shape: ['skewed'] }],
  ['Skewed, error grows with size', 'icc2', { ...plain, shape: ['proportional'] }],
  ['The same, on logarithms', 'icc2', { ...plain, shape: ['proportional'], logarithms: [true] }],
  ['Rounded to 1 or 2 error SDs', 'icc2', { ...plain, raterVariance: [0], step: [1, 2] }],
  ['90% level', 'icc2', { ...plain, level: [0.9] }],
  ['99% level', 'icc2', { ...plain, level: [0.99] }],
  [
    'For raters like these: 2 or 3 biased raters',
    'icc2',
    { ...plain, raters: [2, 3], raterVariance: [0.25, 1, 4], redrawn: [true] },
  ],
  ['Normal measurements', 'icc3', plain],
  ['Heavy tails', 'icc3', { ...plain, raterVariance: [0.25], shape: ['heavy'] }],
  ['Two sessions', 'icc2', repeated],
  ['Two sessions', 'intraAgreement', repeated],
  ['Two sessions', 'semIntra', repeated],
  ['Normal measurements', 'semAgreement', plain],
  ['Heavy tails', 'semAgreement', { ...plain, shape: ['heavy'] }],
  ['Normal measurements', 'concordance', { ...plain, raters: [2] }],
  ['15 clusters of 20', 'concordance', { ...clustered, raters: [2], clusters: [15], size: [20] }],
  ['15 clusters of 20', 'bias', { ...pairsInClusters, clusters: [15], size: [20] }],
  ['3 to 15 clusters of 1 to 15', 'bias', { ...pairsInClusters, clusters: [3, 5, 15], size: ['uneven'] }],
  ['Normal measurements', 'upper', { ...plain, icc: [0.9], raters: [2] }],
  ['15 clusters of 20', 'upper', { ...pairsInClusters, clusters: [15], size: [20] }],
  ['3 to 15 clusters of 1 to 15', 'upper', { ...pairsInClusters, clusters: [3, 5, 15], size: ['uneven'] }],
];

const NAMES = {
  icc2: 'ICC(2,1)',
  icc3: 'ICC(3,1)',
  intraAgreement: 'Intra-rater ICC',
  semIntra: 'Intra-rater SEM',
  semAgreement: 'SEM',
  concordance: 'Concordance',
  bias: 'Mean difference',
  upper: 'Limit of agreement',
};

/** The limits that the page gives, and those of most software, which ignore clusters. */
function limitsOf(id, { matrix, cluster }, { level = 0.95, redrawn, logarithms }) {
  const { ratings, values: raw } = measured(matrix, cluster);
  const values = logarithms ? raw.map(Math.log) : raw;
  if (id === 'concordance') return [concordance(pairsOf(ratings, values, 0, 1), level).limits];
  if (id === 'bias' || id === 'upper') {
    const pairs = pairsOf(ratings, values, 0, 1);
    return [pairs, { ...pairs, cluster: undefined }].map((one) => limitsOfAgreement(one, level)[id].limits);
  }
  const found = reliability(ratings, values, id);
  return [redrawn ? found?.similarRaterLimits(level) : found?.limits(level), found?.classicalLimits(level)];
}

function coveragesOf(id, design, seed) {
  const [random, truth] = [randomSource(seed), trueValue(id, design)];
  const coverages = [];
  for (let study = 0; study < STUDIES; study++) {
    limitsOf(id, madeUpMeasurements(design, random), design).forEach((limits, method) => {
      const interval = limits && { lower: limits[0], upper: limits[1] };
      (coverages[method] ??= new Coverage()).add({ value: truth, interval }, truth);
    });
  }
  if (process.env.EACH_DESIGN) console.log(id, JSON.stringify(design), coverages[0].share.toFixed(3));
  return coverages;
}

function cellsOf(coverages) {
  if (!coverages[0]) return ['–', '–'];
  const shares = coverages.map(({ share }) => share);
  const width = mean(coverages.map(({ widths, total }) => widths / total));
  return [`${Math.min(...shares).toFixed(3)} / ${mean(shares).toFixed(3)}`, width.toFixed(2)];
}

export const measurements = (rows = ROWS) => [
  ['Figure', 'Design', 'Worst / mean', 'Width', 'Classical: worst / mean', 'Width'],
  ...rows.map(([name, id, factors]) => {
    const results = cross(factors).map((design, index) => coveragesOf(id, design, index + 1));
    return [NAMES[id], name, ...[0, 1].flatMap((method) => cellsOf(results.map((one) => one[method])))];
  }),
];
