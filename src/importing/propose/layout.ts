import { mean } from 'd3-array';
import type { ColumnUse, Reading, Reason, Role } from '../../study/reading';
import { matchWordScale } from '../../study/wordScales';
import type { Column } from '../parse/column';
import { cached, polarity } from '../tables/cells';
import { filledDown } from '../tables/keys';
import { canRate, profileOf, sameScale, type Profile } from '../tables/profile';
import type { Table } from '../tables/table';
import {
  isBareRatingWord,
  listsRaters,
  looksLikeInitials,
  mentionsModel,
  mentionsRater,
  mentionsRating,
  mentionsReference,
  namesId,
  namesItem,
  namesTitle,
  patternOf,
} from '../tables/words';
import { POINTS, SHARE, SIZE } from '../thresholds';

/** One way to read one table. */
export interface Layout {
  uses: ColumnUse[];
  score: number;
  /** The cells allow no other. */
  atOnce?: boolean;
}

export interface Proposal {
  reading: Reading;
  score: number;
  atOnce?: boolean;
}

/** A column with what is known of it. */
export interface Field {
  at: number;
  header: string;
  cells: Column;
  profile: Profile;
  /** The cells to use if it names things: filled down, where each name is written only once. */
  naming: Column;
  /** Its role in a tool's export. */
  known?: Role;
}

export const fieldsOf = cached((table: Table): Field[] =>
  table.columns.map((cells, at) => {
    const profile = profileOf(cells);
    const isWrittenOnce =
      at < 2 &&
      cells.at(0) !== '' &&
      profile.filled <= SHARE.most &&
      profile.variety > SHARE.nearlyAll &&
      profile.shares.size > 1;
    return {
      at,
      header: table.headers[at],
      cells,
      profile,
      naming: isWrittenOnce ? filledDown(cells) : cells,
      known: table.known?.[at],
    };
  }),
);

export const knownAs = (table: Table, role: Role): Field[] =>
  fieldsOf(table).filter(({ known }) => known === role);

/** The only groups that are proposed are stages. */
export const hasStages = (uses: ColumnUse[]): boolean => uses.some(({ role }) => role === 'group');

export const soundsLikeId = ({ header }: Field): boolean => namesId(header) || namesItem(header);

/** The columns that could hold ratings. An ID that repeats is told from a rating only by its header. */
export const ratableFields = cached((table: Table): Field[] => {
  const fields = fieldsOf(table);
  if (table.known?.includes('rating')) return knownAs(table, 'rating');
  const isId = ({ header, profile }: Field): boolean =>
    namesId(header) &&
    profile.numbers?.areWhole !== false &&
    profile.shares.size > 2 &&
    (profile.kind === 'numbers' || profile.shares.size > SIZE.shortScale || /id$/i.test(header));
  // In a very short list, ratings of 1, 2, 3 look like row numbers.
  const isShortList =
    fields.length <= 2 &&
    fields.every(
      (field) => field.profile.numbers && field.profile.variety > SHARE.most && !soundsLikeId(field),
    );
  // Codes from a long list, such as diagnoses, seldom repeat.
  const hasTwin = ({ header, profile }: Field): boolean =>
    mentionsRating(header) &&
    shareOf(profile.shares.keys(), (key) => key.length <= SIZE.labelLength) > SHARE.most &&
    fields.some(
      (other) =>
        other.header !== header &&
        patternOf(other.header) === patternOf(header) &&
        sameScale(other.profile, profile),
    );
  const holdsCodes = (field: Field): boolean => {
    const { header, profile } = field;
    if (profile.numbers || profile.kind === 'date' || listsRaters(header) || namesId(header)) return false;
    return (profile.kind === 'identifier' && mentionsRater(header)) || hasTwin(field);
  };
  // A tally beside the table has no header, and few rows.
  const isAside = ({ header, profile }: Field): boolean =>
    header === '' && profile.filled < SHARE.some && table.headers.some(Boolean);
  return fields.filter(
    (field) =>
      !field.known &&
      (isShortList || ((canRate(field.profile) || holdsCodes(field)) && !isId(field) && !isAside(field))),
  );
});

/** Every column left out, each for the reason that its cells give, or else for this one. */
export function unusedColumns(table: Table, otherwise: Reason): ColumnUse[] {
  const reasonFor = ({ known, profile: { kind, shares, variety } }: Field): Reason => {
    if (known === 'unused') return 'bookkeeping';
    // Numbers that count up may start again.
    if (kind === 'identifier' && variety < SHARE.most) return otherwise;
    if (kind !== 'labels' && kind !== 'numbers') return kind;
    return shares.size === 1 ? 'constant' : otherwise;
  };
  return fieldsOf(table).map((field) => ({ header: field.header, role: 'unused', why: reasonFor(field) }));
}

export function assign(uses: ColumnUse[], field: Field, use: Omit<ColumnUse, 'header'>): void {
  const isNaming = use.role !== 'rating' && use.role !== 'unused' && use.role !== 'title';
  uses[field.at] = {
    header: field.header,
    ...use,
    ...(isNaming && field.naming !== field.cells && { fillDown: true }),
  };
}

export function assignTitle(uses: ColumnUse[], fields: Field[]): void {
  const free = fields.filter(
    ({ at, profile, known }) =>
      uses[at].role === 'unused' && !known && profile.filled > SHARE.half && !profile.numbers,
  );
  const title =
    free.find(
      ({ header, profile }) => namesTitle(header) && profile.variety > SHARE.few && !namesId(header),
    ) ?? free.find(({ profile }) => profile.kind === 'text');
  if (title) assign(uses, title, { role: 'title' });
}

export const variableNamed = (name: string, isOnlyOne: boolean): string | undefined =>
  (isOnlyOne && isBareRatingWord(name)) || name === '' ? undefined : name;

/** A long header is a question, whatever words it holds. */
export const soundsLikeRater = (name: string): boolean =>
  name.length < 2 * SIZE.labelLength &&
  (mentionsRater(name) || mentionsModel(name) || mentionsReference(name));

export const shareOf = <Thing>(things: Iterable<Thing>, test: (thing: Thing) => unknown): number =>
  mean(things, (thing) => (test(thing) ? 1 : 0)) ?? 0;

/** How much some names sound like those of raters. */
export function raterPoints(names: string[]): number {
  return (
    mean(names, (name) =>
      soundsLikeRater(name) ? POINTS.strong : looksLikeInitials(name) ? POINTS.fair : 0,
    ) ?? 0
  );
}

/** Known scales are more often ratings than facts about the items. */
export function scalePoints({ shares }: Profile): number {
  const keys = [...shares.keys()];
  if (keys.length < 2) return -POINTS.fair;
  return matchWordScale(keys) || keys.every((key) => polarity(key) !== undefined) ? POINTS.slight : 0;
}
