import { labelKey, numberIn } from './labels';
import type { Variable } from './study';
import { matchWordScale } from './wordScales';

/** Where the categories lie on their scale, and how that is known. */
export interface CategoryScale {
  /** One for each category, in the order of the categories. Weights are built on these. */
  values: number[];
  /** With `unknown`, the values are mere positions, and the user must be asked before any weighting. */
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

export function categoryScale(
  variable: Pick<Variable, 'categories' | 'scores' | 'orderGiven'>,
): CategoryScale {
  const { categories, scores, orderGiven } = variable;
  if (scores) return { values: scores, basis: 'scores' };
  const numbers = numericValues(categories);
  if (numbers) return { values: numbers, basis: 'numbers' };
  const positions = categories.map((_, index) => index + 1);
  if (orderGiven) return { values: positions, basis: 'given' };
  const words = matchWordScale(categories.map(labelKey));
  if (words) return { values: words.positions.map((position) => position + 1), basis: 'words' };
  const unnamed = categories.every((label) => /^Category \d+$/.test(label));
  return { values: positions, basis: unnamed ? 'given' : 'unknown' };
}

/** Category indices from the lowest value to the highest. */
export function risingOrder(values: readonly number[]): number[] {
  return Array.from(values.keys()).sort((a, b) => values[a] - values[b]);
}
