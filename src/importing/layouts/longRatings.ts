import type { ColumnUse } from '../../study/readingOptions';
import { columnName, withRole, type Frame } from '../frame';
import { profileOf, shareScale, type Profile } from '../profile';
import { differsWithin, rowSets } from '../rowSets';
import {
  isBareRatingWord,
  listsRaters,
  namesComparison,
  namesDecision,
  namesId,
  namesItem,
  namesMetadata,
  namesOccasion,
  namesRating,
  namesRevision,
  namesStandard,
  namesTiming,
  namesVariable,
} from '../vocabulary';
import { AFTER_DISCUSSION, codedNotes, highest, markTitle, openColumns } from './columnKinds';

/** With the rater and item columns known, every other column that holds ratings is a variable. */
export function markLongRatings(frame: Frame, given: ColumnUse[]): ColumnUse[] {
  const uses = markTitle(frame, [...given]);
  const header = (column: number): string => frame.headers[column];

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
  if (rated.length === 0) rated = codedNotes(uses);
  rated = narrow(rated, 'not a rating', (column) => namesRating(header(column)) || !isBookkeeping(column));
  rated = narrow(
    rated,
    'free text',
    (column) => profile(column).kind === 'numbers' || !profile(column).varied,
  );
  rated = narrow(rated, AFTER_DISCUSSION, (column) => !namesRevision(header(column)));
  rated = narrow(rated, 'it describes the rater', (column) =>
    differsWithin(frame, column, rowSets(frame, withRole(uses, 'rater'))),
  );
  if (rated.length > 1) {
    const items = rowSets(frame, [...withRole(uses, 'item'), ...withRole(uses, 'variable')]);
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
          : header(column) || (rated.length > 1 ? columnName(frame, column) : ''),
    };
  return uses;
}

/**
 * Marks the columns that name the item, then the ratings. One of several may name a variable; or it
 * may only list outcomes over which the same ratings are copied, and is then no part of the item.
 */
export function markLongKey(frame: Frame, given: ColumnUse[], key: number[]): ColumnUse[] {
  const uses = given.map((use, column): ColumnUse => (key.includes(column) ? { role: 'item' } : use));
  if (key.length === 1) return markLongRatings(frame, uses);
  const labelCount = (column: number): number => profileOf(frame.columns[column]).labels.size;
  const isVariable = (column: number): boolean => {
    const header = frame.headers[column];
    const isWords =
      profileOf(frame.columns[column]).kind === 'words' && !namesId(header) && !namesItem(header);
    return labelCount(column) <= 50 && (namesVariable(header) || namesOccasion(header) || isWords);
  };
  const variable = highest(key.filter(isVariable), (column) => -labelCount(column));
  const marked = markLongRatings(
    frame,
    variable === undefined ? uses : uses.with(variable, { role: 'variable' }),
  );
  const part = variable ?? key[1];
  const units = rowSets(frame, [...key.filter((column) => column !== part), ...withRole(uses, 'rater')]);
  const isCopied = withRole(marked, 'rating').every((column) => !differsWithin(frame, column, units));
  return isCopied ? marked.with(part, { role: 'unused', why: 'the ratings do not change with it' }) : marked;
}
