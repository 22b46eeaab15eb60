import { holdsRatings, type Reading, type Reason, type Role, type Tool } from '../../study/reading';
import { columnLetters, columnName } from '../../study/readingEdits';
import type { Notice, Outcome, RowsLeftOut, SheetSummary } from '../../study/readingOutcome';
import { capitalised, listOf, plural, quoted, whole, wordFor } from '../format';

const TOOL_NAMES: Record<Tool, string> = {
  rayyanLog: 'Rayyan',
  rayyanArticles: 'Rayyan',
  covidence: 'Covidence',
  asreview: 'ASReview',
  labelStudio: 'Label Studio',
  prodigy: 'Prodigy',
  mturk: 'Mechanical Turk',
  redcap: 'REDCap',
};

const REASONS: Record<Reason, string> = {
  empty: 'empty',
  constant: 'holds only one value',
  text: 'free text',
  date: 'dates or times',
  identifier: 'different in nearly every row',
  noPartner: 'not matched with another rater’s column',
  unlikeRaters: 'has the raters’ labels, but is not named like them',
  aboutItem: 'seems to describe the item',
  aboutRater: 'describes the rater',
  remark: 'seems to be a remark on the ratings',
  consensus: 'seems to be what the raters agreed afterwards',
  tieBreaker: 'rates only where the others differ',
  comparison: 'seems to be worked out from the ratings',
  bookkeeping: 'seems to be a record of the work, not a rating',
};

export const reasonText = (why: Reason): string => REASONS[why];

const ROWS: Record<RowsLeftOut['why'], string> = {
  aboveHeader: 'above the table',
  belowData: 'below the data',
  heading: 'of headings or units',
  ragged: 'with too many or too few cells',
  filtered: 'outside the row filter',
  noRater: 'with no rater named',
  notRating: 'with no rater’s own rating',
};

/** The first few of a long list, and how many more there are. */
export function someOf(names: readonly string[], most = 4): string {
  return listOf(
    names.length > most + 1 ? [...names.slice(0, most), `${whole(names.length - most)} more`] : names,
  );
}

/** "2 rows above the table (lines 1 and 2)" */
export function rowsLeftOutText({ why, count, lines }: RowsLeftOut): string {
  const listed = count > lines.length ? `${lines.join(', ')}, …` : listOf(lines.map(String));
  return `${plural(count, 'row')} ${ROWS[why]} (${wordFor(count, 'line')} ${listed})`;
}

const NOTICE_CLAUSES: Partial<Record<Notice['about'], string>> = {
  firstVotes: 'first votes used',
  lastVotes: 'last votes used',
  latestVotesOnly: 'latest votes only',
  byPosition: 'paired by row position',
  maybeAsYes: 'Covidence counts Maybe as Yes',
};

/** The clauses of one sentence that accounts for every row. */
export function summaryClauses({ account, reading, study }: Outcome): string[] {
  if (!account) return [];
  const { items, compared, ratedOnce, unrated, sessions, groups, variables } = account;
  const raters = account.raters.filter(({ ratings }) => ratings > 0).map(({ name }) => name);
  const from = reading.counts
    ? ' from a table of counts'
    : reading.tool
      ? ` from ${TOOL_NAMES[reading.tool]}’s export`
      : '';
  const by =
    study?.unnamedRaters || raters.length !== 2 || sessions.length > 0
      ? 'rated twice or more'
      : 'rated by both';
  const leftOut = account.raters.filter(({ use }) => use === 'leftOut').map(({ name }) => quoted(name));
  const missing = account.labels.filter(({ key, use }) => key !== '' && use === 'missing');
  const blank = account.labels.find(({ key }) => key === '')?.use;
  const clauses = [
    `${plural(items, 'item')} read${from}`,
    !study?.unnamedRaters &&
      !reading.counts &&
      raters.length > 0 &&
      `${wordFor(raters.length, 'rater')} ${someOf(raters)}`,
    variables.length > 1 && plural(variables.length, 'variable'),
    sessions.length > 0 && plural(sessions.length, 'session'),
    groups.length > 0 && plural(groups.length, reading.stages ? 'stage' : 'group'),
    account.clusters > 0 && plural(account.clusters, 'cluster'),
    compared < items && `${whole(compared)} ${by}`,
    ratedOnce > 0 && `${whole(ratedOnce)} rated once`,
    unrated > 0 && `${whole(unrated)} unrated`,
    missing.length > 0 &&
      `${someOf(missing.map(({ label, count }) => `${quoted(label)} (${whole(count)})`))} read as missing`,
    typeof blank === 'object' && `blanks read as ${quoted(blank.into)}`,
    leftOut.length > 0 && `${someOf(leftOut)} left out`,
    ...account.rowsLeftOut
      .filter(({ why }) => why !== 'aboveHeader')
      .map(({ why, count }) => `${plural(count, 'row')} ${ROWS[why]} left out`),
    ...account.notices.map(({ about }) => NOTICE_CLAUSES[about]),
  ];
  return clauses.filter((clause) => typeof clause === 'string');
}

const isOneFile = (sheets: SheetSummary[]): boolean => sheets.every(({ file }) => file === sheets[0].file);

function placeText({ tables }: Reading, sheets: SheetSummary[]): string {
  const names = sheets
    .filter(({ file, sheet }) => tables.some((table) => file === table.file && sheet === table.sheet))
    .map(({ fileName, sheetName }) =>
      !sheetName ? fileName : isOneFile(sheets) ? sheetName : `${fileName} (${sheetName})`,
    );
  return someOf(names, 2);
}

function rolesText({ counts, tables, tool, stages }: Reading, sheets: SheetSummary[]): string {
  if (counts?.order === 'byRow') return 'four counts, row by row: both yes, first only, second only, both no';
  if (counts?.order) return 'four counts, agreements first: both yes, both no, first only, second only';
  if (counts)
    return `a table of counts in ${columnLetters(counts.left)}${counts.top + 1} to ${columnLetters(counts.right)}${counts.bottom + 1}`;
  const headers = (role: Role): string =>
    someOf(
      tables[0].columns.flatMap((use, at) => (use.role === role ? columnName(use, at) : [])),
      2,
    );
  const ratings = tables.flatMap(({ columns }) => columns).filter(holdsRatings);
  const [raters, variables, items, sessions] = (['rater', 'variable', 'item', 'session'] as const).map(
    (dimension) => [...new Set(ratings.flatMap(({ names }) => names?.[dimension] || []))],
  );
  const each = (['rater', 'variable', 'session', 'group'] as const).find(
    (dimension) => tables[0].names?.[dimension],
  );
  const isLong = raters.length + items.length + sessions.length === 0 && headers('rating') !== '';
  const parts = [
    tool && `${TOOL_NAMES[tool]}’s export`,
    each &&
      `each ${isOneFile(sheets) ? 'sheet' : 'file'} is a ${each === 'group' && stages ? 'stage' : each}`,
    headers('tally') && `${headers('tally')} count the raters who chose them`,
    headers('ratingList') && `each item’s votes are listed in ${headers('ratingList')}`,
    items.length > 0 && !tool && `each row is a rater of ${plural(items.length, 'item')}`,
    raters.length > 0 && `raters ${someOf(raters)}`,
    sessions.length > 0 && `sessions ${someOf(sessions)}`,
    raters.length > 0 && variables.length > 1 && `variables ${someOf(variables, 2)}`,
    isLong && each !== 'rater' && (headers('rater') ? `raters in ${headers('rater')}` : 'unnamed raters'),
    isLong && `ratings in ${headers('rating')}`,
  ];
  return parts.filter(Boolean).join('; ');
}

/** Names a reading in a line, to tell it from the others. */
export function readingText(reading: Reading, sheets: SheetSummary[]): string {
  const roles = rolesText(reading, sheets);
  return sheets.length > 1 ? `${placeText(reading, sheets)}: ${roles}` : capitalised(roles);
}
