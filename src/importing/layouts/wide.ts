import type { ColumnUse } from '../../study/readingOptions';
import { Ask } from '../context';
import { withRole, type Frame } from '../frame';
import { equalShare, profileOf, shareScale } from '../profile';
import {
  isBareRatingWord,
  namesDesign,
  namesMetadata,
  namesRater,
  namesRevision,
  namesStandard,
  namesComparison,
  namesFlag,
} from '../vocabulary';
import { AFTER_DISCUSSION, allColumns, codedNotes, openColumns, unusedColumns } from './columnKinds';
import { doubtAbout } from './doubts';
import { areKin, breaksTies } from './evidence';
import type { Family } from './headerFamilies';
import { findFamilies, oneVariable } from './raterFamilies';
import { markWideItems } from './wideItems';

/** A reading of a frame in which each rater has columns of their own. */
export interface WideGuess {
  uses: ColumnUse[];
  /** The headers say that the columns are raters. */
  explicit: boolean;
  /** What to ask if this layout is the one chosen. */
  question: () => Ask | undefined;
}

const NOT_NAMED = 'it is not named like a rater';

function usesOf(frame: Frame, families: Family[]): ColumnUse[] {
  const uses = unusedColumns(frame);
  for (const { variable, members } of families) {
    const isSettled =
      members.length === 3 && breaksTies(members.map(({ column }) => frame.columns[column])) === 'only';
    for (const { column, rater } of members) uses[column] = { role: 'rating', variable, rater };
    if (isSettled) uses[members[2].column] = { role: 'unused', why: 'it only settles disagreements' };
  }
  return markWideItems(frame, uses);
}

function guessFrom(frame: Frame, readings: Family[][], explicit: boolean): WideGuess {
  const explained = (families: Family[]): ColumnUse[] => explainLeftOut(frame, usesOf(frame, families));
  const uses = explained(readings[0]);
  const isUnexplained = (column: number): boolean =>
    uses[column].why === NOT_NAMED &&
    ![namesMetadata, namesDesign, namesFlag, namesComparison, namesStandard].some((test) =>
      test(frame.headers[column]),
    );
  const question = (): Ask | undefined => {
    const doubt = doubtAbout(frame, readings, allColumns(frame).filter(isUnexplained));
    const choices = doubt?.answers.map(({ label, families }) => ({
      label,
      change: { layout: 'wide' as const, columns: explained(families) },
    }));
    return doubt && new Ask(doubt.text, choices ?? []);
  };
  return { uses, explicit, question };
}

export function guessWide(frame: Frame): WideGuess | undefined {
  const unused = unusedColumns(frame);
  const open = openColumns(unused);
  const header = (column: number): string => frame.headers[column];
  const original = open.filter((column) => !namesRevision(header(column)));
  // Of two columns in all, one that counts up is a rater if the other has the same values.
  const isBarePair =
    frame.columns.length === 2 &&
    unused.every(
      ({ why }, column) =>
        !why ||
        why === 'row numbers' ||
        (why === 'IDs' && header(column).length < 3 && header(column).toLowerCase() !== 'id'),
    );
  const attempts = [
    () => findFamilies(frame, original),
    () => {
      // A gold or final column is a rater when only one other remains.
      const standards = open.filter(
        (column) => namesRevision(header(column)) || namesStandard(header(column)),
      );
      const pairs = standards.flatMap((standard) =>
        original
          .filter(
            (column) =>
              !standards.includes(column) && shareScale(frame.columns[column], frame.columns[standard]),
          )
          .map((column) => [column, standard]),
      );
      return { readings: pairs.map((pair) => oneVariable(frame, pair)).slice(0, 6), explicit: false };
    },
    () => findFamilies(frame, open),
    () => {
      const [one, other] = frame.columns;
      const isPair =
        isBarePair && (shareScale(one, other) || (profileOf(other).rising && equalShare(one, other) > 0));
      return { readings: isPair ? [oneVariable(frame, [0, 1])] : [], explicit: false };
    },
    () => {
      // With nothing else to compare, "Time 1" and "Time 2", or each rater's "Note", are the ratings.
      const last = open.length > 1 ? open : codedNotes(unused);
      const found = findFamilies(frame, last);
      const isPair =
        last.length === 2 &&
        shareScale(frame.columns[last[0]], frame.columns[last[1]]) &&
        areKin(frame.columns[last[0]], frame.columns[last[1]]);
      return found.explicit ? found : { readings: isPair ? [oneVariable(frame, last)] : [], explicit: false };
    },
  ];
  for (const attempt of attempts) {
    const { readings, explicit } = attempt();
    if (readings.length > 0) return guessFrom(frame, readings, explicit);
  }
  return undefined;
}

/** Says why each column that looks like a rater's is not taken as one. */
function explainLeftOut(frame: Frame, uses: ColumnUse[]): ColumnUse[] {
  const rated = withRole(uses, 'rating').slice(0, 40);
  return uses.map((use, column) => {
    if (use.role !== 'unused' || (use.why && !use.why.startsWith('it '))) return use;
    const header = frame.headers[column];
    const isAlike = rated.some((other) => shareScale(frame.columns[column], frame.columns[other]));
    const isAfter = namesRevision(header) || (isAlike && isBareRatingWord(header));
    const why = isAfter ? AFTER_DISCUSSION : isAlike ? NOT_NAMED : 'other labels';
    return {
      ...use,
      why: use.why ?? why,
      mention: (isAlike || (isAfter && namesRater(header))) && !namesMetadata(header) && !namesDesign(header),
    };
  });
}
