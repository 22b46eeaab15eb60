import { pairs, range } from 'd3-array';
import { capitalised } from '../text/format';
import { labelKey } from './labels';
import { categoryScale, numericValues, risingOrder } from './order';
import type { Variable } from './study';
import { matchWordScale } from './wordScales';

/** Leading numbers further apart than this are amounts, and no rating scale. */
const LONGEST_SCALE = 11;
const RANGE = /\d\s*(?:[-–—+]|to\b)\s*(?:\d|$)|\d\+/;

interface UnusedLevels {
  /** From low to high, each with the label of the level just below it. */
  levels: { label: string; below: string }[];
  /** The table runs from high to low. */
  isFalling: boolean;
}

function knownScale(
  categories: string[],
): { steps: number[]; labelAt: (step: number) => string } | undefined {
  const numbers = numericValues(categories);
  if (numbers) {
    const isShort = Math.max(...numbers) - Math.min(...numbers) < LONGEST_SCALE;
    const isScale =
      isShort && numbers.every(Number.isInteger) && !categories.some((label) => RANGE.test(label));
    return isScale ? { steps: numbers, labelAt: String } : undefined;
  }
  const words = matchWordScale(categories.map(labelKey));
  const inSameCase = (word: string): string => {
    if (categories.every((label) => label === label.toLowerCase())) return word;
    return categories.every((label) => label === label.toUpperCase())
      ? word.toUpperCase()
      : capitalised(word);
  };
  return words && { steps: words.positions, labelAt: (step) => inSameCase(words.levels[step]) };
}

/** The levels of a known scale that lie between the categories. They are offered, and never put in unasked. */
export function unusedLevels(variable: Variable): UnusedLevels {
  const { categories, merges = [], sets, measurements } = variable;
  const { basis, values } = categoryScale(variable);
  const hasEqualSteps = basis === 'words' || basis === 'given';
  const isPlain = categories.length > 2 && merges.length === 0 && !sets && !measurements;
  const scale = hasEqualSteps && isPlain ? knownScale(categories) : undefined;
  if (!scale) return { levels: [], isFalling: false };

  const order = risingOrder(scale.steps);
  const neighbours = pairs(order);
  const followsScale = neighbours.every(([low, high]) => Math.abs(values[high] - values[low]) === 1);
  const levels = neighbours.flatMap(([low, high]) => {
    const labels = range(scale.steps[low] + 1, scale.steps[high]).map(scale.labelAt);
    return labels.map((label, at) => ({ label, below: labels[at - 1] ?? categories[low] }));
  });
  return { levels: followsScale ? levels : [], isFalling: order[0] > order[order.length - 1] };
}
