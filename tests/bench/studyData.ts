// Made-up studies of each design, as the text of a CSV file.
import { range } from 'd3-array';
import { randomInt, randomLcg, randomNormal } from 'd3-random';
import { MadeUp } from '../importing/madeUp';

export const SEED = Number(process.env.SEED ?? Date.now() % 100_000);

const csv = (header, rows) => [header, ...rows].join('\n');
const numbered = (stem, count) => range(count).map((at) => `${stem}${at + 1}`);
const withIds = (rows) => rows.map((row, at) => [`i${at}`, ...row]);
const decisions = (items, raters, labels = ['Include', 'Exclude']) =>
  new MadeUp(SEED).ratings(items, labels, raters);

/** A row for each item: its true value, which is standard normal, as each rater sees it. */
function observed(items, raters, show) {
  const normal = randomNormal.source(randomLcg(SEED))();
  return range(items).map(() => {
    const truth = normal();
    return range(raters).map(() => show(truth + 0.4 * normal()));
  });
}

const ratersCsv = (items, raters, show) => csv(numbered('rater_', raters), observed(items, raters, show));
const grade = (value) => Math.max(1, Math.min(5, Math.round(3 + value)));
/** So many decimals that hardly any value repeats. */
const millimetres = (value) => (100 + 10 * value).toFixed(9);

export const gradesCsv = (items, raters = 5) => ratersCsv(items, raters, grade);
export const measurementsCsv = (values) => ratersCsv(values / 2, 2, millimetres);
export const codesCsv = (k) => csv(numbered('rater_', 2), decisions(200 * k, 2, numbered('code ', k)));

export const clusteredCsv = (values) =>
  csv(
    ['lesion', 'patient', 'rater_1', 'rater_2'],
    withIds(observed(values / 2, 2, millimetres).map((pair, at) => [`p${Math.floor(at / 10)}`, ...pair])),
  );

/** Three measurements an item, from a pool of 5,000 raters. */
export function crowdMeasurementsCsv(values) {
  const firstRater = randomInt.source(randomLcg(SEED))(4998);
  const rows = observed(values / 3, 3, millimetres).flatMap((three, item) => {
    const first = firstRater();
    return three.map((value, at) => [`i${item}`, `w${first + at}`, value]);
  });
  return csv(['item', 'rater', 'value'], rows);
}

/** A hundred items with a row for each of two raters, and a column for each variable. */
export function variablesCsv(variables) {
  const pairs = decisions(100 * variables, 2, ['Low', 'Unclear', 'High']);
  const rows = range(100).flatMap((item) =>
    ['KT', 'MW'].map((rater, at) => [
      `i${item}`,
      rater,
      ...pairs.slice(item * variables, (item + 1) * variables).map((pair) => pair[at]),
    ]),
  );
  return csv(['study', 'rater', ...numbered('q', variables)], rows);
}

/** Two raters give each item about three of 200 labels. */
export function labelsCsv(items) {
  const slots = decisions(3 * items, 2, numbered('code ', 200));
  const rows = range(items).map((item) =>
    [0, 1].map((rater) => [...new Set(range(3).map((slot) => slots[3 * item + slot][rater]))].join('; ')),
  );
  return csv(['segment', 'KT', 'MW'], withIds(rows));
}

export const modelsCsv = (items) =>
  csv(
    ['id', ...numbered('human_', 5), ...numbered('model_', 20)],
    withIds(decisions(items, 25, ['A', 'tie', 'B'])),
  );

export const stagesCsv = (items) =>
  csv(
    ['record', 'stage', 'KT', 'MW'],
    withIds(decisions(items, 2).map((pair, at) => [`round ${1 + Math.floor((5 * at) / items)}`, ...pair])),
  );

export const sessionsCsv = (items) =>
  csv(
    ['lesion', ...['KT', 'MW', 'RS', 'DL'].flatMap((reader) => numbered(`${reader}_session`, 2))],
    withIds(observed(items, 8, grade)),
  );

export const categoryCountsCsv = (items) =>
  csv(['item', 'mild', 'severe'], withIds(observed(items, 1, grade).map(([mild]) => [mild, 6 - mild])));

export const raterRowsCsv = (items) =>
  csv(
    ['rater', ...numbered('item_', items)],
    ['KT', 'MW'].map((rater, at) => [rater, ...decisions(items, 2).map((pair) => pair[at])]),
  );

/** The counts of a k × k table, most of them on or near its diagonal. */
export function tableCounts(k) {
  const random = randomLcg(SEED);
  const count = (i, j) => (i === j ? 1 + random() * 60 : random() * (Math.abs(i - j) < 3 ? 6 : 1.05));
  return range(k).map((i) => range(k).map((j) => Math.floor(count(i, j))));
}
