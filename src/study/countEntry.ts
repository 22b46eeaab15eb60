import { numberIn } from './labels';
import { LIMITS } from './limits';

/** The count that a cell's text stands for, or the reason why it is none. `others` is the rest of the table. */
export function readCount(typed: string, others = 0): { count: number } | { problem: string } {
  const text = typed.normalize('NFKC').trim();
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { problem: 'Write the count without a full stop' };
  const count =
    text === '' ? 0 : numberIn(/^[1-9]\d{0,2}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text);
  if (count === undefined) return { problem: 'This is not a number' };
  if (count < 0) return { problem: 'A count cannot be negative' };
  if (!Number.isInteger(count)) return { problem: 'A count must be a whole number' };
  if (count + others > LIMITS.totalCount) return { problem: 'The limit is 10¹² items in a table' };
  return { count: count + 0 };
}
