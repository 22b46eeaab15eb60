import type { ColumnUse } from '../../study/readingOptions';
import { ratingKey } from '../cells';
import type { Codes } from '../column';
import { withRole, type Frame } from '../frame';
import { partitionBy } from '../pairIndex';
import { profileOf, shareScale, type Profile } from '../profile';
import {
  isBareRatingWord,
  listsRaters,
  namesComparison,
  namesDecision,
  namesId,
  namesItem,
  namesMetadata,
  namesNote,
  namesOccasion,
  namesRating,
  namesRevision,
  namesStandard,
  namesTiming,
  namesTitle,
  namesVariable,
} from '../vocabulary';
import { AFTER_DISCUSSION, allColumns, highest, markTitle, openColumns, unusedColumns } from './columnKinds';

/** The most columns tried as the rater, and as the item, so that wide files stay quick. */
const TRIED = 6;

const codesOf = (frame: Frame, column: number): Codes => frame.columns[column].dictionary().codes;

function distinct(frame: Frame, columns: number[]): number {
  const [first, ...others] = columns.map((column) => codesOf(frame, column));
  return partitionBy(first, ...others).size;
}

/** Whether two rows of one item, or of one rater, ever hold different values: facts about it never do. */
function differsWithin(frame: Frame, column: number, items: Codes): boolean {
  const { codes, values } = frame.columns[column].map(ratingKey).dictionary();
  const seen = new Int32Array(frame.size).fill(-1);
  for (let row = 0; row < frame.size; row++) {
    if (values[codes[row]] === '') continue;
    if (seen[items[row]] >= 0 && seen[items[row]] !== codes[row]) return true;
    seen[items[row]] = codes[row];
  }
  return false;
}

/** With the rater and item columns known, every other column that holds ratings is a variable. */
export function markLongRatings(frame: Frame, given: ColumnUse[]): ColumnUse[] {
  const uses = markTitle(frame, [...given]);
  const header = (column: number): string => frame.headers[column];
  const [first, ...others] = [...withRole(uses, 'item'), ...withRole(uses, 'variable')].map((column) =>
    codesOf(frame, column),
  );
  const [rater] = withRole(uses, 'rater');
  const narrow = (columns: number[], why: string, keep: (column: number) => boolean): number[] => {
    const kept = columns.length > 1 ? columns.filter(keep) : columns;
    if (kept.length === 0) return columns;
    for (const column of columns)
      if (!kept.includes(column)) uses[column] = { role: 'unused', why, mention: why === AFTER_DISCUSSION };
    return kept;
  };

  const profile = (column: number): Profile => profileOf(frame.columns[column]);
  const isBookkeeping = (column: number): boolean =>
    [namesTiming, listsRaters, namesId].some((test) => test(header(column))) ||
    (namesMetadata(header(column)) && profile(column).labels.size > 11);
  let rated = openColumns(uses);
  rated = narrow(rated, 'not a rating', (column) => namesRating(header(column)) || !isBookkeeping(column));
  rated = narrow(
    rated,
    'free text',
    (column) => profile(column).kind === 'numbers' || !profile(column).varied,
  );
  rated = narrow(rated, AFTER_DISCUSSION, (column) => !namesRevision(header(column)));
  rated = narrow(rated, 'it describes the rater', (column) =>
    differsWithin(frame, column, codesOf(frame, rater)),
  );
  if (rated.length > 1) {
    const items = partitionBy(first, ...others).codes;
    const varying = rated.filter((column) => differsWithin(frame, column, items));
    // Raters can agree on every item, so a column that never differs is kept when it is like one that does.
    const isLike = (column: number, other: number): boolean =>
      shareScale(frame.columns[column], frame.columns[other]) && !isBareRatingWord(header(other));
    const isRated = (column: number): boolean =>
      ![namesMetadata, namesComparison, namesStandard].some((test) => test(header(column))) &&
      (varying.some((other) => isLike(column, other)) ||
        (namesDecision(header(column)) && !varying.some((other) => namesRating(header(other)))));
    rated = narrow(
      rated,
      'it is the same for every rater of an item',
      (column) => varying.includes(column) || isRated(column),
    );
  }
  for (const column of rated)
    uses[column] = {
      role: 'rating',
      variable:
        rated.length === 1 && isBareRatingWord(header(column))
          ? ''
          : header(column) || (rated.length > 1 ? `Column ${column}` : ''),
    };
  return uses;
}

export function namedRaterColumn(frame: Frame): number | undefined {
  const named = allColumns(frame).filter(
    (column) =>
      listsRaters(frame.headers[column]) &&
      profileOf(frame.columns[column]).labels.size > 1 &&
      (frame.size > 500 || profileOf(frame.columns[column]).labels.size < frame.size),
  );
  return named.find((column) => profileOf(frame.columns[column]).filledShare > 0.9);
}

/** The columns that together with the rater tell the rows apart: an item, and perhaps a variable or sub-item. */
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
  return repeated === undefined ? undefined : [repeated];
}

function usesFor(frame: Frame, rater: number, key: number[]): ColumnUse[] {
  const uses = unusedColumns(frame).with(rater, { role: 'rater' });
  for (const column of key) uses[column] = { role: 'item' };
  const isVariable = (column: number): boolean => {
    const { labels, kind } = profileOf(frame.columns[column]);
    const header = frame.headers[column];
    return (
      labels.size <= 50 &&
      (namesVariable(header) || (kind === 'words' && !namesId(header) && !namesItem(header)))
    );
  };
  const variable =
    key.length > 1
      ? highest(key.filter(isVariable), (column) => -profileOf(frame.columns[column]).labels.size)
      : undefined;
  return markLongRatings(frame, variable === undefined ? uses : uses.with(variable, { role: 'variable' }));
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
    const uses = key && usesFor(frame, rater, key);
    if (uses && withRole(uses, 'rating').length > 0) return uses;
  }
  return undefined;
}
