import type { ColumnUse } from '../../study/readingOptions';
import { withRole, type Frame } from '../frame';
import { profileOf } from '../profile';
import { rowSets } from '../rowSets';
import {
  listsRaters,
  namesId,
  namesItem,
  namesMetadata,
  namesNote,
  namesOccasion,
  namesRating,
  namesTitle,
  namesVariable,
} from '../vocabulary';
import { allColumns, openColumns, unusedColumns } from './columnKinds';
import { markLongKey } from './longRatings';

/** The most columns tried as the rater, and as the item, so that wide files stay quick. */
const TRIED = 6;

const distinct = (frame: Frame, columns: number[]): number => rowSets(frame, columns).size;

export function namedRaterColumn(frame: Frame): number | undefined {
  const named = allColumns(frame).filter(
    (column) =>
      listsRaters(frame.headers[column]) &&
      profileOf(frame.columns[column]).labels.size > 1 &&
      (frame.size > 500 || profileOf(frame.columns[column]).labels.size < frame.size),
  );
  // An item may have a row of its own, with no rater, above its ratings.
  const share = (column: number): number => profileOf(frame.columns[column]).filledShare;
  return named.find((column) => share(column) > 0.9) ?? named.find((column) => share(column) >= 0.5);
}

/** The columns that together with the rater tell the rows apart: an item, and perhaps a variable or sub-items. */
function findKey(frame: Frame, rater: number, isNamed: boolean): number[] | undefined {
  const header = (column: number): string => frame.headers[column];
  const naming = (column: number): number =>
    2 * Number(namesId(header(column)) || namesItem(header(column))) + Number(namesTitle(header(column)));
  const columns = allColumns(frame)
    .filter((column) => {
      const { kind, filledShare, hasDecimals } = profileOf(frame.columns[column]);
      const isOther =
        (namesRating(header(column)) ||
          namesNote(header(column)) ||
          listsRaters(header(column)) ||
          namesMetadata(header(column)) ||
          kind === 'dates' ||
          hasDecimals) &&
        naming(column) === 0;
      return column !== rater && filledShare > 0.9 && !isOther;
    })
    .sort((a, b) => naming(b) - naming(a))
    .slice(0, TRIED);
  const shares = new Map<string, number>();
  const shareOfRows = (key: number[]): number => {
    const share = shares.get(key.join()) ?? distinct(frame, [...key, rater]) / frame.size;
    shares.set(key.join(), share);
    return share;
  };
  // Where the headers leave no doubt, a few items rated twice are enough.
  const isPlain = (column: number): boolean =>
    isNamed && (naming(column) > 1 || profileOf(frame.columns[column]).kind === 'prose');
  const isShared = (key: number[]): boolean =>
    distinct(frame, key) < (isPlain(key[0]) ? 0.98 : 0.7) * frame.size * shareOfRows(key);
  const isKey = (key: number[]): boolean => shareOfRows(key) >= 0.9 && isShared(key);
  const singles: number[] = [];
  for (const column of columns) {
    if (!isKey([column])) continue;
    if (shareOfRows([column]) === 1 && (singles.length === 0 || naming(column) >= naming(singles[0])))
      return [column];
    singles.push(column);
  }
  if (singles.length > 0) return [singles[0]];
  for (const [at, first] of columns.entries()) {
    const second = columns
      .slice(at + 1)
      .find(
        (column) =>
          (isNamed || naming(first) > 0) &&
          isKey([first, column]) &&
          distinct(frame, [first, column]) < frame.size,
      );
    // The second column may be the ratings themselves, unless another column is left to hold them.
    const leavesRatings = openColumns(unusedColumns(frame)).some(
      (column) => ![first, second, rater].includes(column),
    );
    if (second !== undefined && leavesRatings) return [first, second];
  }
  const repeated = columns.find((column) => isNamed && naming(column) > 0 && isShared([column]));
  if (repeated === undefined) return undefined;
  // More columns complete the key only if every item then has two raters, which ratings would not achieve.
  const longer = columns
    .filter((column) => column !== repeated)
    .reduce((keys, column) => [...keys, ...keys.map((key) => [...key, column])], [[repeated]])
    .filter((key) => key.length > 2 && key.length < 5)
    .sort((a, b) => a.length - b.length);
  return longer.find((key) => shareOfRows(key) === 1 && 2 * distinct(frame, key) <= frame.size) ?? [repeated];
}

/** One row for each item and rater. With `named`, only a column whose header says so is tried as the rater. */
export function guessLong(frame: Frame, named?: number): ColumnUse[] | undefined {
  if (frame.columns.length < 3) return undefined;
  const labelCount = (column: number): number => profileOf(frame.columns[column]).labels.size;
  const isCandidate = (column: number): boolean => {
    const { kind, filledShare, varied } = profileOf(frame.columns[column]);
    const header = frame.headers[column];
    return (
      (kind === 'words' || kind === 'numbers') &&
      filledShare > 0.95 &&
      !varied &&
      labelCount(column) > 1 &&
      (namesOccasion(header) ||
        ![namesRating, namesItem, namesMetadata, namesVariable].some((test) => test(header)))
    );
  };
  const raters =
    named === undefined
      ? allColumns(frame)
          .filter(isCandidate)
          .sort((a, b) => labelCount(a) - labelCount(b))
      : [named];
  for (const rater of raters.slice(0, TRIED)) {
    const key = findKey(frame, rater, named !== undefined);
    const uses = key && markLongKey(frame, unusedColumns(frame).with(rater, { role: 'rater' }), key);
    if (uses && withRole(uses, 'rating').length > 0) return uses;
  }
  return undefined;
}
