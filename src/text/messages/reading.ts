import { LIMITS } from '../../study/limits';
import { listOf, plural, quoted, whole } from '../format';

/** Why a reading gives no study. */
export const READING_PROBLEMS = {
  empty: (file: string): string => `${file} has no rows of ratings.`,
  noRatings: 'No column is marked as ratings. Choose the columns that hold them.',
  oneRater: (file: string): string =>
    `${file} seems to hold one rater’s ratings. Open or paste the second rater’s, or choose the columns that hold them.`,
  nothingShared:
    'No item was rated by two raters, so there is nothing to compare. Check which columns name the items.',
  filteredOut: 'No row is left to read. Check the row filter and the header row.',
  changedColumns: 'The file’s columns have changed. Open it again.',
  unequalKeys: 'The tables name their items by different numbers of columns. Choose the same ones in each.',
  unequalLengths: (lengths: number[]): string =>
    `The lists have ${listOf(lengths.map(whole))} ratings, and nothing names the items, so they cannot be paired.`,
  unmatchedLabels: (rater: string): string =>
    `${rater} shares no label with the others. Match the labels that mean the same.`,
  notCount: (cell: string, line: number): string =>
    `${quoted(cell)} on line ${line} is not a count: counts are whole numbers from 0 up.`,
  notCountTable: 'These cells do not make a table of counts.',
  tooManyItems: `The counts add up to more than the limit of ${whole(LIMITS.totalCount)}.`,
  tooManyRaters: (count: number): string =>
    `There would be ${plural(count, 'rater')}, over the limit of ${whole(LIMITS.raters)}. Check which column names the raters.`,
  tooMany: (count: number, what: 'session' | 'group' | 'variable', limit: number): string =>
    `There would be ${plural(count, what)}, over the limit of ${whole(limit)}. Check which column names them.`,
  tooManyCategories: (variable: string, count: number): string =>
    `${variable ? quoted(variable) : 'The ratings'} would have ${whole(count)} categories, over the limit of ${LIMITS.categories}. Check that the right columns hold the ratings.`,
  spans: (file: string): string =>
    `${file} holds only marked spans or regions, and kappa needs a label for each item. Export a Choices or Rating field instead.`,
  noVotes: (file: string): string => `${file} is a Rayyan log with no screening votes in it.`,
  unreadableTime: (time: string, file: string): string =>
    `The time ${quoted(time)} in ${file} cannot be read, so first votes cannot be told from last. Open the log as Rayyan exported it.`,
};

/** Names for what a file leaves unnamed. */
export const READING_NAMES = {
  blank: '(blank)',
  count: 'Count',
  yes: 'Yes',
  no: 'No',
  rater: (number: string): string => `Rater ${number}`,
  session: (number: string): string => `Session ${number}`,
  stage: (number: string): string => `Stage ${number}`,
  entry: (number: string): string => `Entry ${number}`,
  row: (line: number): string => `Row ${line}`,
  groups: (areStages: boolean): string => (areStages ? 'Stage' : 'Group'),
};
