import { LIMITS } from '../../study/limits';
import { SHARE } from '../thresholds';

// A label for each of a million distinct measurements would take most of a minute, and no question is about them.

/** This many of the lowest values, and of the highest, stay labels: a stray code such as 999 is among them. */
const ENDS = LIMITS.categories;
/** Up to this many distinct cells, every one is a label. */
export const FEW_CELLS = 10 * ENDS;

/** The numbers that are not NaN, in rising order and each once. */
export function risingDistinct(lists: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(lists.reduce((size, { length }) => size + length, 0));
  let filled = 0;
  for (const list of lists) {
    all.set(list, filled);
    filled += list.length;
  }
  return all.sort().filter((value, at) => !Number.isNaN(value) && value !== all[at - 1]);
}

/**
 * Of each column's numbers (NaN for other cells), those that need no label; the rest become NaN. Undefined unless
 * they are plainly measurements. `answered` holds the numbers that the user has said something of.
 */
export function unlabelledNumbers(
  numbers: Float64Array[],
  words: number,
  answered: Set<number>,
): Float64Array[] | undefined {
  const rising = risingDistinct(numbers);
  if (rising.length <= 2 * ENDS || rising.length < SHARE.most * (rising.length + words)) return undefined;
  const [low, high] = [rising[ENDS], rising[rising.length - ENDS - 1]];
  return numbers.map((own) =>
    own.map((value) => (value >= low && value <= high && !answered.has(value) ? value : NaN)),
  );
}

/** Where each number stands in `rising`, or −1 for NaN. */
export function positionsIn(rising: Float64Array, numbers: ArrayLike<number>): Int32Array {
  return new Int32Array(numbers.length).map((_, at) => {
    const value = numbers[at];
    if (Number.isNaN(value)) return -1;
    let low = 0;
    for (let high = rising.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (rising[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  });
}
