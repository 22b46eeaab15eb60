import type { ColumnUse } from '../../study/readingOptions';
import { ratingKey } from '../cells';
import { Ask } from '../context';
import { columnName, withRole, type Frame } from '../frame';
import { equalShare, profileOf, sampleRows, shareScale } from '../profile';
import {
  isBareRatingWord,
  namesDesign,
  namesMetadata,
  namesRater,
  namesRevision,
  namesStandard,
  plainWords,
} from '../vocabulary';
import { listed, quoted, quotedList } from '../wording';
import { AFTER_DISCUSSION, openColumns, unusedColumns } from './columnKinds';
import type { Family } from './headerFamilies';
import { findFamilies, oneVariable } from './raterFamilies';
import { ratersOf } from './stems';
import { markWideItems } from './wideItems';

/** A reading of a frame in which each rater has columns of their own. */
export interface WideGuess {
  uses: ColumnUse[];
  /** The headers say that the columns are raters. */
  explicit: boolean;
  /** To be raised if this layout is the one chosen. */
  doubt?: Ask;
}

/** How a third column follows from two raters' columns, if it does. */
function dependence(frame: Frame, [first, second, third]: number[]): 'breaksTies' | 'follows' | undefined {
  const rows = sampleRows(frame.size)
    .map((row) => [first, second, third].map((column) => ratingKey(frame.columns[column].at(row))))
    .filter(([one, other]) => one && other);
  const agreed = rows.filter(([one, other]) => one === other);
  const settled = rows.filter(([one, other, last]) => one !== other && last);
  if (agreed.length < 15 || settled.length < 3) return undefined;
  if (agreed.every(([, , last]) => !last)) return 'breaksTies';
  return agreed.every(([one, , last]) => last === one) ? 'follows' : undefined;
}

function usesOf(frame: Frame, families: Family[]): ColumnUse[] {
  const uses = unusedColumns(frame);
  for (const { variable, members } of families) {
    const isSettled =
      members.length === 3 &&
      dependence(
        frame,
        members.map(({ column }) => column),
      ) === 'breaksTies';
    for (const { column, rater } of members) uses[column] = { role: 'rating', variable, rater };
    if (isSettled) uses[members[2].column] = { role: 'unused', why: 'it only settles disagreements' };
  }
  return markWideItems(frame, uses);
}

function doubtAbout(frame: Frame, readings: Family[][]): Ask | undefined {
  if (readings.length > 1) {
    const choices = readings.map((families) => ({
      label: listed(ratersOf(families)),
      change: { layout: 'wide' as const, columns: usesOf(frame, families) },
    }));
    return new Ask('Which of these are the raters?', choices);
  }
  const [{ members }] = readings[0];
  const columns = members.map(({ column }) => column);
  if (
    readings[0].length > 1 ||
    columns.length !== 3 ||
    namesRater(frame.headers[columns[2]]) ||
    dependence(frame, columns) !== 'follows'
  )
    return undefined;
  const stemOf = ({ rater }: Family['members'][number]): string =>
    plainWords(rater).replace(/ ?(\d+|\b\p{L})$/u, '');
  if (stemOf(members[2]) === stemOf(members[0])) return undefined;
  const as = (kept: number[]): { layout: 'wide'; columns: ColumnUse[] } => ({
    layout: 'wide',
    columns: usesOf(frame, oneVariable(frame, kept)),
  });
  return new Ask(
    `${quoted(columnName(frame, columns[2]))} never differs from ${quotedList(members.slice(0, 2).map(({ rater }) => rater))} when they agree. What is it?`,
    [
      { label: 'The decision agreed afterwards', change: as(columns.slice(0, 2)) },
      { label: 'A third, independent rater', change: as(columns) },
    ],
  );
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
  ];
  for (const attempt of attempts) {
    const { readings, explicit } = attempt();
    if (readings.length > 0)
      return {
        uses: explainLeftOut(frame, usesOf(frame, readings[0])),
        explicit,
        doubt: doubtAbout(frame, readings),
      };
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
    const why = isAfter ? AFTER_DISCUSSION : isAlike ? 'it is not named like a rater' : 'other labels';
    return {
      ...use,
      why: use.why ?? why,
      mention: isAlike && !namesMetadata(header) && !namesDesign(header),
    };
  });
}
