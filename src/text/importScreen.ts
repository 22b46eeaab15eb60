// The sentences of the reading screen that are not about one reading's doubts and notices.
import type { Estimate } from '../analysis/estimate';
import { holdsRatings, type Reading } from '../study/reading';
import type { Account, SheetSummary, VariableAccount } from '../study/readingOutcome';
import { fixed, plural, quoted, whole, wordFor } from './format';
import { weightedName } from './names';
import { someOf } from './reading/summary';

export const sheetTitle = ({ fileName, sheetName, hidden }: SheetSummary): string =>
  [fileName, sheetName && `${sheetName}${hidden ? ' (hidden)' : ''}`].filter(Boolean).join(' · ');

export function unreadSheetsText(fileName: string, sheets: SheetSummary[]): string {
  if (sheets[0].sheetName === undefined) return fileName;
  const names = sheets.map((sheet) => sheetTitle({ ...sheet, fileName: '' }));
  return `${wordFor(names.length, 'Sheet')} ${someOf(names, 8)} of ${fileName}`;
}

export const raterTitle = ({ name, use }: Account['raters'][number]): string =>
  use === 'person' ? name : `${name} (${use})`;

export function itemsText({ items, compared, ratedOnce, unrated }: Account): string {
  if (compared === items) return plural(items, 'item');
  const parts = [
    `${whole(compared)} with ratings to compare`,
    ratedOnce > 0 && `${whole(ratedOnce)} rated once`,
    unrated > 0 && `${whole(unrated)} not rated`,
  ];
  return `${plural(items, 'item')}: ${parts.filter(Boolean).join(', ')}`;
}

export function ratedOnceText({ ratedOnce, ratedOnceList }: Account): string {
  const which = ratedOnceList.length < ratedOnce ? `the first ${whole(ratedOnceList.length)} ` : 'the ';
  return `List ${which}${wordFor(ratedOnce, 'item')} rated once`;
}

/** "2 people", "3 people, 1 model" */
export function raterKindsText(raters: Account['raters']): string {
  const kinds = [
    ['person', 'person', 'people'],
    ['model', 'model', 'models'],
    ['reference', 'reference', 'references'],
    ['leftOut', 'left out', 'left out'],
  ];
  return kinds
    .flatMap(([kind, one, many]) => {
      const count = raters.filter(({ use }) => use === kind).length;
      return count > 0 ? plural(count, one, many) : [];
    })
    .join(', ');
}

export const raterCountsText = ({ ratings, missing }: Account['raters'][number]): string =>
  plural(ratings, 'rating') + (missing > 0 ? `, ${whole(missing)} missing` : '');

export function scaleText({ kind, categories, range }: VariableAccount): string {
  if (kind === 'measurements' && range) {
    const decimals = range.every(Number.isInteger) ? 0 : 2;
    return `measurements from ${fixed(range[0], decimals)} to ${fixed(range[1], decimals)}`;
  }
  const shown =
    categories.length > 13
      ? [...categories.slice(0, 12), `${whole(categories.length - 12)} more`]
      : categories;
  return (kind === 'sets' ? 'any of ' : '') + shown.join(' · ');
}

const LONGEST_QUOTE = 50;
const shortened = (text: string): string =>
  quoted(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trim()}…` : text);

/** One item's first ratings of one variable. */
export function exampleText({ item, title, ratings }: NonNullable<Account['example']>): string {
  const variable = ratings[0]?.variable;
  const given = ratings
    .filter((rating) => rating.variable === variable)
    .slice(0, 4)
    .map(
      ({ rater, session, label }) =>
        `${rater} gave ${label ? quoted(label) : 'nothing'}${session ? ` (${session})` : ''}`,
    );
  return `Item ${shortened(item)}${title ? ` (${shortened(title)})` : ''}${variable ? `, ${variable}` : ''}: ${given.join('; ')}.`;
}

/** What tells items or raters apart, when no column of their own does. */
export function originText(reading: Reading, dimension: 'item' | 'rater'): string | undefined {
  if (reading.counts) return dimension === 'item' ? 'counted in a table' : undefined;
  const columns = reading.tables.flatMap((table) => table.columns);
  if (columns.some((use) => holdsRatings(use) && use.names?.[dimension] !== undefined))
    return columns.some(({ header }) => header)
      ? 'named in the column headers'
      : 'told apart by their columns';
  if (reading.tables.some(({ names }) => names?.[dimension] !== undefined))
    return 'one for each file or sheet';
  if (columns.some(({ role }) => role === dimension)) return undefined;
  if (dimension === 'rater') return 'not named, so each item’s ratings are taken in order';
  return reading.tables.length > 1 ? 'the rows, paired by their position' : 'the rows';
}

export const columnsShownText = (shown: number, all: number): string =>
  shown < all ? `Showing ${whole(shown)} of ${plural(all, 'column')}.` : '';

export const tickedText = (names: string[]): string =>
  `${plural(names.length, 'column')} ticked: ${someOf(names, 3)}`;

export const newFilesText = (names: string[]): string =>
  `What ${wordFor(names.length, 'is', 'are')} ${someOf(names, 2)}?`;

export const waitingText = (names: string[]): string =>
  `${someOf(names, 2)} ${wordFor(names.length, 'holds', 'hold')} one rater’s ratings. ` +
  'Agreement needs a second rater: paste or open their ratings next.';

export function otherVotesText(votes: 'first' | 'last', estimate: Estimate): string {
  if (estimate.value === null) return '';
  const caution = votes === 'last' ? ', which may follow discussion' : '';
  return `With the ${votes} votes${caution}, ${weightedName(estimate)} is ${fixed(estimate.value)}.`;
}

/** Up to this value, agreement is so near chance that a wrong pairing is the likelier cause. */
const NEAR_CHANCE = 0.1;

/** For a result that a wrong reading typically gives. */
export function suspicionText({ value }: Estimate): string | undefined {
  if (value === null) return undefined;
  if (value > 1 - 1e-12)
    return 'Agreement is perfect. Check the reading, in case one rater was read twice or a final decision was taken for a rater.';
  if (value > NEAR_CHANCE) return undefined;
  return 'Agreement is near chance or below it. Check the reading, in case the wrong columns or rows were paired.';
}
