import type { ColumnUse } from '../../study/readingOptions';
import type { Frame } from '../frame';
import { profileOf, shareScale } from '../profile';
import {
  namesAside,
  namesId,
  namesItem,
  namesNote,
  namesOwnField,
  namesRater,
  namesRating,
  namesTitle,
  plainWords,
} from '../vocabulary';

export const AFTER_DISCUSSION = 'it seems filled in after discussion';
const NOTES = 'its name suggests a note';

export function allColumns(frame: Frame): number[] {
  return Array.from(frame.columns.keys());
}

/** The first of the candidates with the highest score. */
export function highest<T>(candidates: readonly T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** "VAS patient" beside "VAS proxy": the same words but one, over the same scale. */
function hasTwin(frame: Frame, column: number): boolean {
  const words = plainWords(frame.headers[column]).split(' ');
  return frame.headers.some((header, other) => {
    const others = plainWords(header).split(' ');
    const differing = words.filter((word, at) => word !== others[at]);
    const isTwin =
      words.length > 1 && others.length === words.length && differing.length === 1 && namesItem(differing[0]);
    return isTwin && shareScale(frame.columns[column], frame.columns[other]);
  });
}

/** "Patient" or "ID" over a few labels is a rater; over many values it names the items. */
export function isNamedId(frame: Frame, column: number): boolean {
  const header = frame.headers[column];
  const { labels, varied, kind, hasDecimals } = profileOf(frame.columns[column]);
  if (kind === 'empty' || namesRating(header)) return false;
  const saysId = /(^| )id$/.test(plainWords(header));
  if (saysId && header !== 'ID' && !namesRater(header)) return true;
  const namesIt = namesId(header) || (namesItem(header) && !hasTwin(frame, column));
  return namesIt && (saysId || !hasDecimals) && (varied || labels.size > 11);
}

/** Why a column cannot hold ratings, if it cannot. */
export function whyNoRatings(frame: Frame, column: number): string | undefined {
  const header = frame.headers[column];
  const { kind, rising, varied, filledShare, labels } = profileOf(frame.columns[column]);
  if (kind === 'empty') return 'empty';
  if (kind === 'dates') return 'dates';
  if (kind === 'prose') return 'free text';
  if (isNamedId(frame, column)) return 'IDs';
  if (namesOwnField(header) && !namesRater(header)) return 'the exporting program’s own field';
  if (rising && filledShare > 0.9 && !namesRater(header) && !namesRating(header)) return 'row numbers';
  const isAside = namesAside(header) && (filledShare < 0.8 || (kind === 'words' && labels.size > 11));
  if (namesNote(header) || isAside || (varied && kind === 'words' && namesTitle(header))) return NOTES;
  return undefined;
}

/** Every column unused so far, with the reason where it cannot hold ratings. */
export function unusedColumns(frame: Frame): ColumnUse[] {
  return allColumns(frame).map((column) => {
    const why = whyNoRatings(frame, column);
    const { varied, kind, filledShare } = profileOf(frame.columns[column]);
    // "Confidence" could be a rated variable after all.
    const isCoded = why === NOTES && filledShare > 0.8 && (!varied || kind === 'numbers');
    return { role: 'unused', why, ...(isCoded && { mention: true }) };
  });
}

/** Columns that could hold ratings and have no other use yet. */
export function openColumns(uses: readonly ColumnUse[]): number[] {
  return uses.flatMap((use, column) => (use.role === 'unused' && !use.why ? [column] : []));
}

/** Columns named like notes that hold a few labels, and so could be ratings after all. */
export function codedNotes(uses: readonly ColumnUse[]): number[] {
  return uses.flatMap(({ why, mention }, column) => (why === NOTES && mention ? [column] : []));
}

function findTitle(frame: Frame, uses: readonly ColumnUse[]): number | undefined {
  const texts = allColumns(frame).filter((column) => {
    const { kind, meanLength, labels, filledShare } = profileOf(frame.columns[column]);
    const isText = kind === 'prose' || (kind === 'words' && labels.size > 11 && meanLength > 25);
    const header = frame.headers[column];
    return (
      uses[column].role === 'unused' &&
      filledShare > 0.5 &&
      (namesTitle(header) || (isText && !namesNote(header)))
    );
  });
  return highest(texts, (column) => Number(namesTitle(frame.headers[column])));
}

export function markTitle(frame: Frame, uses: ColumnUse[]): ColumnUse[] {
  const title = findTitle(frame, uses);
  return title === undefined ? uses : uses.with(title, { role: 'title' });
}
