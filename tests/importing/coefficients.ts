import { mean, sum } from 'd3-array';

// Coefficients from their definitions, so that the importer's tests lean on no statistics code.

/** Each pattern's code for every rater and session, in that order, with the number of items that have it. */
export function rowsOf(study, variable = 0, { group }: { group?: number } = {}) {
  const { start, rater, session, code, count, group: groups } = study.variables[variable].ratings;
  const sessions = study.sessions?.length ?? 1;
  return Array.from(count, (items, row) => {
    const codes = Array(study.raters.length * sessions).fill(undefined);
    for (let at = start[row]; at < start[row + 1]; at++)
      codes[rater[at] * sessions + (session?.[at] ?? 0)] = code[at];
    return { codes, count: items, group: groups?.[row] };
  }).filter((row) => group === undefined || row.group === group);
}

const given = (codes) => codes.filter((code) => code !== undefined);

/** The ratings of each item that has two or more. */
export const itemsOf = (rows) =>
  rows.flatMap(({ codes, count }) => (given(codes).length > 1 ? Array(count).fill(codes) : []));

const differ = (a, b) => Number(a !== b);
const meanOver = (first, second, distance) => mean(first, (a) => mean(second, (b) => distance(a, b)));

export function cohen(items, first = 0, second = 1, distance = differ) {
  const both = items.filter((codes) => codes[first] !== undefined && codes[second] !== undefined);
  const [one, other] = [first, second].map((rater) => both.map((codes) => codes[rater]));
  return 1 - mean(one, (code, at) => distance(code, other[at])) / meanOver(one, other, distance);
}

const withinItem = (codes, distance) =>
  (meanOver(codes, codes, distance) * codes.length) / (codes.length - 1);

/** For items that all have the same number of ratings. */
export function fleiss(items) {
  const all = items.flatMap(given);
  return 1 - mean(items, (codes) => withinItem(given(codes), differ)) / meanOver(all, all, differ);
}

export function alpha(items, distance = differ) {
  const all = items.flatMap(given);
  return (
    1 -
    sum(items, (codes) => given(codes).length * withinItem(given(codes), distance)) /
      all.length /
      withinItem(all, distance)
  );
}

/** Passonneau (2006). */
export function masi(one, other) {
  const shared = one.filter((label) => other.includes(label)).length;
  const union = one.length + other.length - shared;
  const overlap = shared === union ? 1 : shared === Math.min(one.length, other.length) ? 2 / 3 : 1 / 3;
  return union === 0 ? 0 : 1 - (shared / union) * overlap;
}

/** Shrout and Fleiss's ICC(2,1), for complete rows. */
export function icc2(rows) {
  const [n, k, grand] = [rows.length, rows[0].length, mean(rows.flat())];
  const items = (k * sum(rows, (row) => (mean(row) - grand) ** 2)) / (n - 1);
  const raters = (n * sum(rows[0], (_, at) => (mean(rows, (row) => row[at]) - grand) ** 2)) / (k - 1);
  const error =
    (sum(rows.flat(), (value) => (value - grand) ** 2) - items * (n - 1) - raters * (k - 1)) /
    ((n - 1) * (k - 1));
  return (items - error) / (items + (k - 1) * error + (k * (raters - error)) / n);
}
