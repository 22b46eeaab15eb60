import { labelKey, numberIn } from './labels';
import type { Weights } from './settings';
import { isDefaultCategoryName, type Variable } from './study';
import { matchWordScale } from './wordScales';

/** Where the categories lie on their scale, and how that is known. */
export interface CategoryScale {
  /** One for each category, in the order of the categories. Weights are built on these. */
  values: number[];
  /**
   * `scores` and `numbers` set the spacing. The rest are ranks from 1: `words` in the order that the labels
   * imply, `given` in the table's. With `unknown`, the user must be asked before any weighting.
   */
  basis: 'scores' | 'numbers' | 'words' | 'given' | 'unknown';
}

function leadingNumber(label: string): number | undefined {
  return (
    numberIn(label) ??
    numberIn(/^\s*(?:(?:grade|stage|level) )?([-−]?\d+(?:[.,]\d+)?)(?![\d.,]*\d)/i.exec(label)?.[1] ?? '')
  );
}

/** The labels' numeric values, or their leading numbers, if each has its own. */
export function numericValues(labels: readonly string[]): number[] | undefined {
  const values = labels.map(leadingNumber).filter((value) => value !== undefined);
  return new Set(values).size === labels.length ? values : undefined;
}

const isMonotone = (values: readonly number[]): boolean =>
  new Set(values.slice(1).map((value, at) => value > values[at])).size < 2;

const ranksOf = (values: readonly number[]): number[] =>
  values.map((value) => 1 + values.filter((other) => other < value).length);

/**
 * Steps are equal, unless the user gave scores, or the labels are plain numbers that were neither put out of
 * order nor merged. Other labels give an order at most, and the user's own order outranks theirs.
 */
export function categoryScale(
  variable: Pick<Variable, 'categories' | 'scores' | 'orderGiven' | 'merges'>,
): CategoryScale {
  const { categories, scores, orderGiven, merges = [] } = variable;
  if (scores) return { values: scores, basis: 'scores' };
  const numbers = numericValues(categories);
  const arePlain = numbers && categories.every((label) => numberIn(label) !== undefined);
  if (arePlain && merges.length === 0 && (!orderGiven || isMonotone(numbers)))
    return { values: numbers, basis: 'numbers' };
  const positions = categories.map((_, index) => index + 1);
  if (orderGiven) return { values: positions, basis: 'given' };
  const levels = numbers ?? matchWordScale(categories.map(labelKey))?.positions;
  if (levels) return { values: ranksOf(levels), basis: 'words' };
  const isUnlabelled = orderGiven !== false && categories.every(isDefaultCategoryName);
  return { values: positions, basis: isUnlabelled ? 'given' : 'unknown' };
}

/** These weights depend on the order alone. */
export const usesRanks = (weights: Weights): boolean => weights === 'ordinal' || weights === 'krippendorff';

/** Category indices from the lowest value to the highest. */
export function risingOrder(values: readonly number[]): number[] {
  return Array.from(values.keys()).sort((a, b) => values[a] - values[b]);
}
