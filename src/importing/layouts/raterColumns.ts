import { matchWordScale } from '../../study/wordScales';
import type { Frame } from '../frame';
import { equalShare, profileOf, shareScale, type Profile } from '../profile';
import {
  isBareRatingWord,
  namesComparison,
  namesDesign,
  namesMetadata,
  namesRater,
  namesRating,
  namesStandard,
  wordsOf,
} from '../vocabulary';
import { highest } from './columnKinds';

/** Sets of two or more columns that are linked by the labels they share. */
function scaleSets(frame: Frame, columns: number[]): number[][] {
  const sets: number[][] = [];
  for (const column of columns) {
    const set = sets.find((members) =>
      members.some((other) => shareScale(frame.columns[column], frame.columns[other])),
    );
    if (set) set.push(column);
    else sets.push([column]);
  }
  return sets.filter((set) => set.length > 1);
}

/** Initials, or one or two capitalised words. */
export function looksLikePerson(header: string): boolean {
  return /^(\p{Lu}[\p{L}'.-]*)( \p{Lu}[\p{L}'.-]*)?$/u.test(header) && !namesRating(header);
}

/** Drops the columns that stand out from the raters: "decision" or "has_pdf" beside "KT" and "MW". */
function withoutOddOnes(frame: Frame, set: number[]): number[] {
  const tests: ((header: string, profile: Profile) => boolean)[] = [
    // A small table of totals beside the data has each label once.
    (_, { varied, filledShare }) => !varied || filledShare > 0.3,
    (header) => header !== '' && !namesDesign(header),
    (header) => !isBareRatingWord(header),
    (header) =>
      namesRater(header) || looksLikePerson(header) || wordsOf(header).length < 2 || /\d/.test(header),
  ];
  return tests.reduce((kept, test) => {
    const passing = kept.filter((column) => test(frame.headers[column], profileOf(frame.columns[column])));
    return passing.length > 1 && passing.length * 2 >= kept.length ? passing : kept;
  }, set);
}

function plausibility(frame: Frame, set: number[]): number {
  const headers = set.map((column) => frame.headers[column]);
  const profiles = set.map((column) => profileOf(frame.columns[column]));
  const keys = [...new Set(profiles.flatMap(({ labels }) => [...labels.keys()]))];
  const isFlag = keys.every((key) => key === 'yes' || key === 'no');
  return (
    4 * Number(headers.filter(namesRater).length > 1) +
    2 * Number(headers.some((header) => namesRater(header) || namesRating(header))) +
    Number(headers.every((header) => /^\p{Lu}{1,3}$/u.test(header))) +
    Number(headers.every(looksLikePerson)) +
    Number(headers.every((header) => wordsOf(header).length === 1)) +
    Number(keys.length < 6 && keys.every((key) => key.length < 4)) +
    Number(!isFlag && keys.length > 1 && matchWordScale(keys) !== undefined) -
    2 * Number(profiles.every((profile) => profile.varied)) -
    4 * Number(keys.length < 2) -
    // Exports often hold one fact twice, under two names.
    Number(equalShare(frame.columns[set[0]], frame.columns[set[1]]) === 1)
  );
}

/** With no help from header stems: the sets of columns that could be the raters, more than one if in doubt. */
export function findRaterSets(frame: Frame, open: number[]): number[][] {
  const header = (column: number): string => frame.headers[column];
  const columns = open.filter(
    (column) =>
      namesRater(header(column)) ||
      ![namesMetadata, namesComparison, namesStandard].some((test) => test(header(column))),
  );
  const named = columns.filter((column) => namesRater(header(column)));
  const sets = scaleSets(frame, columns).map((set) => withoutOddOnes(frame, set));
  const isNumber = (column: number): boolean => profileOf(frame.columns[column]).kind === 'numbers';
  // Raters of a few items, or with a bias, can give numbers that barely overlap.
  const areAllNumbers =
    columns.length > 1 &&
    columns.every(isNumber) &&
    new Set(columns.map((column) => /^\p{Lu}?$/u.test(header(column)) || header(column).replace(/\d+/, '')))
      .size === 1;
  if (areAllNumbers && (header(columns[0]) !== '' || sets.length === 0 || frame.size < 20)) return [columns];
  const best = highest(sets, (set) => plausibility(frame, set));
  if (best) {
    const withNamed = best.some((column) => named.includes(column))
      ? [...best, ...named.filter((column) => !sets.flat().includes(column))].sort((a, b) => a - b)
      : best;
    return [
      withNamed,
      ...sets.filter((set) => set !== best && plausibility(frame, set) >= plausibility(frame, best) - 1),
    ];
  }
  if (named.length > 1) return [named];
  // Two columns with no label in common may be two raters with codes of their own.
  const repeating = columns.filter(
    (column) => !profileOf(frame.columns[column]).varied || (frame.columns.length === 2 && isNumber(column)),
  );
  const isPair =
    repeating.length === 2 && namesRating(header(repeating[0])) === namesRating(header(repeating[1]));
  return isPair ? [repeating] : [];
}
