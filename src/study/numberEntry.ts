import { PROBLEMS } from '../text/messages/entries';
import { numberIn } from './labels';
import { LIMITS } from './limits';

/** What a field's text stands for, or the reason why it cannot be used. */
export type Parsed<Value> = { value: Value } | { problem: string };

const THOUSANDS = /^[1-9]\d{0,2}([, ]\d{3})+$/;

/** `others` is the sum of the rest of the table. */
export function readCount(typed: string, others = 0): Parsed<number> {
  const text = typed.normalize('NFKC').trim();
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { problem: PROBLEMS.fullStop };
  const plain = THOUSANDS.test(text) ? text.replace(/\D/g, '') : text;
  const count = plain === '' ? 0 : numberIn(plain);
  if (count === undefined) return { problem: PROBLEMS.notCount };
  if (count < 0) return { problem: PROBLEMS.negativeCount };
  if (!Number.isInteger(count)) return { problem: PROBLEMS.brokenCount };
  if (plain.includes(',')) return { problem: PROBLEMS.strayComma };
  if (count + others > LIMITS.totalCount) return { problem: PROBLEMS.tooManyItems };
  return { value: count + 0 };
}

export interface NumberRules {
  min?: number;
  max?: number;
  whole?: boolean;
}

/** A number with a decimal point or comma, or a fraction. A whole number may have thousands separators. */
export function readNumber(
  typed: string,
  { min = -Infinity, max = Infinity, whole }: NumberRules,
): Parsed<number> {
  const text = typed.normalize('NFKC').trim();
  const isGrouped = THOUSANDS.test(text.replace(/^[-−]/, ''));
  if (isGrouped && !whole && max >= 1000) return { problem: PROBLEMS.unclearComma };
  if (whole && /^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { problem: PROBLEMS.fullStop };
  const plain = whole && isGrouped ? text.replace(/[, ]/g, '') : text;
  const [above, below = 1, ...rest] = plain.split(/[/⁄]/).map((part) => numberIn(part) ?? NaN);
  const value = above / below;
  if (rest.length > 0 || !Number.isFinite(value)) return { problem: PROBLEMS.notNumber };
  if (whole && (!Number.isInteger(value) || plain.includes(','))) return { problem: PROBLEMS.notWhole };
  if (value < min) return { problem: PROBLEMS.below(min) };
  return value > max ? { problem: PROBLEMS.above(max) } : { value: value + 0 };
}

/** Short text for a field: 0.75, 2/3, or else six digits. */
export function printNumber(value: number): string {
  const short = Number(value.toPrecision(12));
  if (Number.isInteger(short) || String(short).length < 12) return String(short);
  for (let below = 3; below < 1000; below++) {
    if (Math.abs(value * below - Math.round(value * below)) < 1e-9 && Math.abs(value) > 1e-3)
      return `${Math.round(value * below)}/${below}`;
  }
  return String(Number(value.toPrecision(6)));
}
