import { alpha } from 'krippendorff';
import { groupDetails } from '../../src/analysis/group/groupDetails';
import { groupHeadline } from '../../src/analysis/group/groupHeadline';
import { pooledFit } from '../../src/stats/raters/groupFit';
import { nominalMetric } from '../../src/stats/metric';
import { DEFAULT_SETTINGS } from '../../src/study/settings';
import { randomSource } from '../coverage/simulate';

const PER_ITEM = 5;
const CATEGORIES = ['a', 'b', 'c', 'd', 'e'];

/** Made-up ratings, one row an item, in which each of five raters gives the true category 80% of the time. */
function madeUpStudy(items, raters, settings = {}) {
  const { uniform } = randomSource(1);
  const pick = (choices) => Math.floor(uniform() * choices);
  const truths = Array.from({ length: items }, () => pick(CATEGORIES.length));
  const band = raters / PER_ITEM;
  const each = { length: items * PER_ITEM };
  const ratings = {
    start: Uint32Array.from({ length: items + 1 }, (_, row) => row * PER_ITEM),
    rater: Uint16Array.from(each, (_, at) => (at % PER_ITEM) * band + pick(band)),
    code: Uint32Array.from(each, (_, at) =>
      uniform() < 0.8 ? truths[Math.floor(at / PER_ITEM)] : pick(CATEGORIES.length),
    ),
    count: new Float64Array(items).fill(1),
  };
  const variable = { name: '', categories: CATEGORIES, ratings };
  const names = Array.from({ length: raters }, (_, rater) => `Rater ${rater + 1}`);
  return [{ raters: names, variables: [variable], settings: { ...DEFAULT_SETTINGS, ...settings } }, variable];
}

function medianMilliseconds(work, runs) {
  const times = Array.from({ length: runs }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)];
}

function alphaFigures() {
  const [, { ratings }] = madeUpStudy(100_000, PER_ITEM);
  const matrix = Array.from({ length: PER_ITEM }, (_, rater) =>
    Array.from(ratings.count, (_count, item) => ratings.code[item * PER_ITEM + rater]),
  );
  const ours = () => pooledFit('alpha', ratings, nominalMetric(CATEGORIES.length)).value;
  if (Math.abs(ours() - alpha(matrix)) > 1e-9) throw new Error('The two alphas differ.');
  const [own, peer] = [ours, () => alpha(matrix)].map((work) => medianMilliseconds(work, 9));
  return [
    { name: 'Alpha with its SE, 100,000 items × 5 raters', value: own, unit: 'ms' },
    { name: 'Alpha by the npm package krippendorff, same ratings', value: peer, unit: 'ms' },
    { name: 'Times faster than that package', value: peer / own, unit: '×' },
  ];
}

/** Medians of wall-clock time, as `{ name, value, unit }`. */
export function statisticsFigures() {
  const timed = (name, analyse, data) => ({
    name,
    value: medianMilliseconds(() => analyse(...data), 3),
    unit: 'ms',
  });
  const resampled = (headline) => madeUpStudy(10_000, PER_ITEM, { headline, interval: 'bootstrap' });
  const crowd = madeUpStudy(200_000, 2000);
  return [
    ...alphaFigures(),
    timed('2,000-draw bootstrap of alpha, 10,000 items × 5 raters', groupHeadline, resampled('alpha')),
    timed('2,000-draw bootstrap of Light’s kappa, same ratings', groupHeadline, resampled('light')),
    timed('Headline with its interval, 1,000,000 ratings from 2,000 raters', groupHeadline, crowd),
    timed('Every other figure, same ratings', groupDetails, crowd),
  ];
}
