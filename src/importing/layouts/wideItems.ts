import type { ColumnUse } from '../../study/readingOptions';

import { withRole, type Frame } from '../frame';

import { profileOf } from '../profile';
import {
  namesCluster,
  namesCount,
  namesId,
  namesItem,
  namesMetadata,
  namesNote,
  namesRating,
  namesRevision,
  namesTitle,
  namesVariable,
} from '../vocabulary';
import { allColumns, highest, isNamedId, markTitle } from './columnKinds';
import { differsWithin, rowSets } from '../rowSets';

function distinctShare(frame: Frame, column: number): number {
  const cells = frame.columns[column];
  const { labels, filled, filledShare } = profileOf(cells);
  return cells.isCoded ? rowSets(frame, [column]).size / frame.size : (labels.size / filled) * filledShare;
}

/** Whether a quarter of the rows or more repeat an earlier value, in a column where that is cheap to know. */
function repeatsOften(frame: Frame, column: number): boolean {
  const cells = frame.columns[column];
  return cells.isCoded && profileOf(cells).filledShare > 0.9 && distinctShare(frame, column) <= 0.75;
}

/** Such as a study whose ratings are copied to each of its outcome rows. */
function ratingsNeverVary(frame: Frame, column: number, rated: number[]): boolean {
  const units = rowSets(frame, [column]);
  return units.size > 4 && rated.every((at) => !differsWithin(frame, at, units));
}

function isFrequency(frame: Frame, column: number, rated: number[]): boolean {
  const { kind, hasDecimals, rising } = profileOf(frame.columns[column]);
  if (kind !== 'numbers' || hasDecimals || frame.size > 5000) return false;
  const listsCells = rowSets(frame, rated).size === frame.size;
  if (namesCount(frame.headers[column])) return listsCells || /^(count|freq)/i.test(frame.headers[column]);
  // Under any name, numbers that follow every combination of labels, once each, are its counts.
  const combinations = rated.reduce((all, at) => all * profileOf(frame.columns[at]).labels.size, 1);
  return listsCells && frame.size > 3 && combinations === frame.size && column === rated.length && !rising;
}

/** Finds the columns that say which item, and which variable, a row of raters' ratings is about. */
export function markWideItems(frame: Frame, given: ColumnUse[]): ColumnUse[] {
  const uses = [...given];
  const rated = withRole(uses, 'rating');
  const header = (column: number): string => frame.headers[column];
  const profile = (column: number): ReturnType<typeof profileOf> => profileOf(frame.columns[column]);
  const free = allColumns(frame).filter(
    (column) => uses[column].role === 'unused' && profile(column).filledShare > 0.5,
  );

  const ids = free.filter((column) => {
    const { varied, kind, hasDecimals } = profile(column);
    if (namesCluster(header(column)) && !varied) return false;
    const isPlain =
      !hasDecimals &&
      (kind === 'words' || kind === 'numbers') &&
      ![namesMetadata, namesCount, namesTitle].some((test) => test(header(column)));
    return (
      isNamedId(frame, column) ||
      (column === 0 && ((varied && isPlain) || namesId(header(column)) || namesItem(header(column))))
    );
  });
  const frequency = free.find((column) => isFrequency(frame, column, rated));
  if (frequency !== undefined && ids.every((column) => header(column) === ''))
    return uses.with(frequency, { role: 'count' });

  const mayBeUnit = (column: number): boolean =>
    ids.includes(column) ||
    (profile(column).labels.size > frame.size / 10 &&
      profile(column).labels.size > 9 &&
      ![namesNote, namesRating, namesRevision].some((test) => test(header(column))));
  const unit = free.find(
    (column) => mayBeUnit(column) && repeatsOften(frame, column) && ratingsNeverVary(frame, column, rated),
  );
  const item =
    unit ??
    highest(ids, (column) => {
      // A row number is unique whatever the rows hold, so a real ID goes first even with a few repeats.
      const isRealId = isNamedId(frame, column) && !/^(unnamed|row)/i.test(header(column));
      return Number(isRealId) + 4 * distinctShare(frame, column);
    });
  if (item === undefined) return markTitle(frame, uses);
  uses[item] = { role: 'item' };

  if (unit === undefined && repeatsOften(frame, item)) {
    const parts = free.filter(
      (column) =>
        column !== item &&
        profile(column).kind !== 'dates' &&
        !namesNote(header(column)) &&
        rowSets(frame, [item, column]).size > 0.95 * frame.size,
    );
    const variable = parts.find(
      (column) => namesVariable(header(column)) && profile(column).labels.size <= 50,
    );
    const part = variable ?? parts.find((column) => profile(column).kind !== 'prose') ?? parts.at(0);
    if (part !== undefined) uses[part] = { role: part === variable ? 'variable' : 'item' };
  }
  return markTitle(frame, uses);
}
