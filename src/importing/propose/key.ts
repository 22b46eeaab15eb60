import { greatest, sum } from 'd3-array';
import { countCodes, mapCodes, rowsWhere } from '../parse/column';
import { keysOf } from '../tables/keys';
import { firstRows, partitionBy, type Partition } from '../tables/partition';
import { namesId } from '../tables/words';
import { POINTS, SAMPLE, SHARE, SIZE } from '../thresholds';
import { soundsLikeId, type Field } from './layout';

export const codesOf = ({ naming }: Field): Uint32Array => keysOf(naming).codes;

export function setsOf([first, ...others]: Field[]): Partition {
  return others.length === 0 ? keysOf(first.naming) : partitionBy(codesOf(first), ...others.map(codesOf));
}

/** Of the cells that follow another in their set, how many there are and what share repeat it. */
export function constancy({ cells, profile }: Field, sets: Partition): { compared: number; share: number } {
  const { codes, blank } = keysOf(cells);
  // Beside a single mark, a blank is a value too.
  const skipped = profile.shares.size > 1 ? blank : -1;
  const first = new Int32Array(sets.size).fill(-1);
  let [compared, same] = [0, 0];
  for (let row = 0; row < codes.length; row++) {
    const earlier = first[sets.codes[row]];
    if (codes[row] === skipped) continue;
    if (earlier < 0) first[sets.codes[row]] = codes[row];
    else compared++;
    if (earlier === codes[row]) same++;
  }
  return { compared, share: compared === 0 ? 1 : same / compared };
}

/** As when a study's ratings stand on each of its outcome rows: they never differ, and that is not chance. */
export function areCopiedWithin(ratings: Field[], sets: Partition): boolean {
  const repeats = sets.codes.length - sets.size;
  const byChance = Math.min(
    ...ratings.map(({ profile }) => sum(profile.shares.values(), (share) => share ** 2)),
  );
  return (
    sets.size >= SIZE.enoughRows &&
    repeats * (1 - byChance) >= SIZE.evidence &&
    ratings.every((field) => constancy(field, sets).share === 1)
  );
}

/** Measurements and dates do not name items. */
export function canName(field: Field): boolean {
  const { shares, filled, numbers, kind } = field.profile;
  const isFilled = filled > SHARE.some || field.naming !== field.cells;
  return (
    !field.known &&
    shares.size > 1 &&
    isFilled &&
    (soundsLikeId(field) || (numbers?.areWhole !== false && kind !== 'date'))
  );
}

export interface SharedKey {
  fields: Field[];
  /** The share of rows that are a rater's first for an item that has another rater too. */
  paired: number;
  /** The same rows, as a share of them and the repeats. */
  purity: number;
  /** The share of rows in such items, repeats included. */
  covered: number;
  /** Items, as a share of the rows. */
  fineness: number;
}

/** A large table is tried on some of its items, with all their rows. Rows with no ID say nothing of a key. */
function sampledRows({ naming }: Field): Uint32Array {
  const { codes, blank } = keysOf(naming);
  const step = Math.ceil(codes.length / SAMPLE.keyRows);
  return rowsWhere(codes.length, (row) => codes[row] % step === 0 && codes[row] !== blank);
}

function tryKey(fields: Field[], rater: Uint32Array, rows: Uint32Array): SharedKey {
  const [first, ...others] = fields.map((field) => mapCodes(rows, codesOf(field)));
  const items = partitionBy(first, ...others);
  const cells = firstRows(partitionBy(items.codes, mapCodes(rows, rater)));
  const raters = countCodes(mapCodes(cells, items.codes), items.size);
  const paired = sum(raters, (count) => (count > 1 ? count : 0));
  const covered = sum(items.codes, (item) => Number(raters[item] > 1)) / rows.length;
  const filled = fields[0].naming === fields[0].cells ? fields[0].profile.filled : 1;
  return {
    fields,
    covered,
    fineness: items.size / rows.length,
    paired: (filled * paired) / (rows.length || 1),
    purity: paired / (paired + rows.length - cells.length || 1),
  };
}

const wordPoints = ({ fields }: SharedKey): number =>
  (SHARE.few * sum(fields, (field) => Number(namesId(field.header)) + Number(soundsLikeId(field)))) /
  fields.length;

/**
 * Adds columns for as long as they end repeats. A rating would end them too, but would part an item's raters, which
 * only the columns that say what was `compared` may do.
 */
function widened(
  start: SharedKey,
  candidates: Field[],
  compared: Field[][],
  rater: Uint32Array,
  rows: Uint32Array,
): SharedKey[] {
  if (start.purity === 1 || start.fields.length >= SIZE.keyColumns) return [];
  const widerBy = (additions: Field[][]): SharedKey[] =>
    additions
      .filter((fields) => fields.some((field) => !start.fields.includes(field)))
      .map((fields) => tryKey([...new Set([...start.fields, ...fields])], rater, rows))
      .filter(({ purity }) => purity > start.purity);
  const helpful = [
    ...widerBy(candidates.map((field) => [field])).filter(
      ({ paired }) => paired >= SHARE.nearlyAll * start.paired,
    ),
    ...widerBy(compared).filter(({ paired }) => paired > 0),
  ];
  const best = greatest(helpful, (key) => 2 * key.covered + key.purity + SHARE.few * wordPoints(key));
  if (!best) return [];
  // A column that was taken early may have become needless.
  const shorter =
    best.fields.length > 2
      ? best.fields.slice(1, -1).map((field) =>
          tryKey(
            best.fields.filter((other) => other !== field),
            rater,
            rows,
          ),
        )
      : [];
  const next = shorter.find(({ purity }) => purity >= best.purity) ?? best;
  return [next, ...widened(next, candidates, compared, rater, rows)];
}

/** A key is borne out by another column with many values, which stays the same within each item. */
function isBorneOut({ fields }: SharedKey, candidates: Field[]): boolean {
  const witnesses = candidates.filter(
    (field) =>
      !fields.includes(field) && !field.profile.isRunning && field.profile.shares.size >= SIZE.shortScale,
  );
  return witnesses.slice(0, SAMPLE.candidates).some((field) => {
    const { compared, share } = constancy(field, setsOf(fields));
    return compared > 0 && share >= SHARE.nearlyAll;
  });
}

export const isRunningKey = (fields: Field[]): boolean => fields.length === 1 && fields[0].profile.isRunning;

/** The keys that would put different raters' rows together, best first. Row numbers come last unless borne out. */
export function sharedKeys(
  candidates: Field[],
  rater: Uint32Array,
  compared: Field[][],
  isAllowed: (key: SharedKey) => boolean,
): SharedKey[] {
  const singles = candidates
    .map((field) => tryKey([field], rater, sampledRows(field)))
    .filter(({ paired }) => paired > 0);
  const isSettled = singles.some(
    (key) => key.purity === 1 && key.paired === 1 && !isRunningKey(key.fields) && isAllowed(key),
  );
  const starts = isSettled
    ? []
    : singles
        .filter(({ purity }) => purity < 1)
        .sort((a, b) => b.paired - a.paired)
        .slice(0, SAMPLE.candidates);
  // A rating added to a row number would pass for a key of its own, and keep only the items that were agreed on.
  const numbers = singles.flatMap(({ fields, purity }) =>
    purity === 1 && isRunningKey(fields) ? fields : [],
  );
  const widenings = starts.flatMap((start) =>
    widened(start, candidates, compared, rater, sampledRows(start.fields[0])),
  );
  const keys = [
    ...singles,
    ...widenings.filter(({ fields }) => !fields.some((field) => numbers.includes(field))),
  ].filter(isAllowed);
  const mostPaired = Math.max(...keys.map(({ paired, purity }) => paired * purity));
  const finest = Math.max(
    ...keys.map(({ paired, fineness }) => (paired > SHARE.nearlyAll * mostPaired ? fineness : 0)),
  );
  const scoreOf = (key: SharedKey): number => {
    const isMereNumber = isRunningKey(key.fields) && keys.length > 1 && !isBorneOut(key, candidates);
    const saysWhatWasCompared =
      key.purity === 1 && compared.some((set) => set.every((field) => key.fields.includes(field)));
    const reach = POINTS.fair * Math.min(1, key.paired / mostPaired);
    // Each rater may see one version of a text, so that its ID pairs the rows as well as the version's does.
    const fineness = reach > SHARE.nearlyAll * POINTS.fair ? key.fineness / finest : 0;
    return (
      2 * POINTS.strong * key.purity +
      SHARE.some * Number(key.purity === 1) +
      POINTS.fair * Number(saysWhatWasCompared) +
      reach +
      POINTS.hint * fineness +
      wordPoints(key) -
      POINTS.fair * Number(isMereNumber) -
      SHARE.few * key.fields.length
    );
  };
  const scores = new Map(keys.map((key) => [key, scoreOf(key)]));
  return keys
    .sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))
    .map((key) => ({ ...key, fields: key.fields.toSorted((a, b) => a.at - b.at) }));
}
