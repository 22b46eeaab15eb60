import { weightMatrix, WEIGHT_SCHEMES } from '../stats/weights';
import { fixed, plural, range } from '../text/format';
import { kappaTest } from './kappaTest';
import { pairCoefficient, pairEstimate } from './pairCoefficient';
import type { PairData } from './pairHeadline';
import { totalsOf } from './totals';

/** Kappa as it comes out if only `codes` are kept, in that order and one step apart. */
function kappaByRank(data: PairData, codes: number[]): number | null {
  const scheme = WEIGHT_SCHEMES.find((one) => one === data.weighting.scheme);
  if (!scheme || scheme === 'unweighted') return null;
  const table = codes.map((row) => codes.map((column) => data.table[row][column]));
  const matrix = weightMatrix(
    scheme,
    codes.map((_, rank) => rank + 1),
  );
  return pairEstimate('cohen', { ...data, table, weighting: { scheme, matrix } }).value;
}

/** Why another program may print other figures for this table, with the figures it would print. */
export function whyOthersDiffer(data: PairData, unrated: number): string[] {
  const { value, se, interval } = pairCoefficient('cohen', { ...data, interval: 'wald' });
  const test = kappaTest(data);
  if (value === null || se === null || !test)
    return ['Kappa is 0/0 here. Other programs print NaN, 0 or 1 for it.'];
  const notes = [
    `${interval ? `Most programs print the Wald interval, here ${range(interval, 3)}` : 'Most programs print the Wald interval, which has no width here'}${interval?.cut ? ', and some do not cut it to the range' : ''}. Its standard error is ${fixed(se, 3)}; the simple formula gives ${fixed(test.simpleSe, 3)}, and the one meant only for testing kappa = 0 is ${fixed(test.nullSe, 3)}.`,
  ];
  const { rows, columns } = totalsOf(data.table);
  const { values } = data.weighting.scale;
  const used = Array.from(rows.keys()).filter((code) => rows[code] + columns[code] > 0);
  const byRank = kappaByRank(
    data,
    used.toSorted((a, b) => values[a] - values[b]),
  );
  const byText = kappaByRank(
    data,
    used.toSorted((a, b) => (data.categories[a] < data.categories[b] ? -1 : 1)),
  );
  if (byRank !== null && fixed(byRank, 3) !== fixed(value, 3)) {
    notes.push(`A program that drops unused levels and spaces the rest evenly gets ${fixed(byRank, 3)}.`);
  }
  if (byText !== null && byRank !== null && fixed(byText, 3) !== fixed(byRank, 3)) {
    notes.push(
      `A program that sorts the labels as text puts them in the wrong order and gets ${fixed(byText, 3)}.`,
    );
  }
  if (data.weighting.scheme !== 'unweighted')
    notes.push('Most programs are unweighted unless told otherwise.');
  if (unrated > 0) {
    notes.push(
      `This leaves out ${plural(unrated, 'item')} without both ratings. A program that counts a blank as a category gets another kappa.`,
    );
  }
  return notes;
}
