import { max, sum } from 'd3-array';

/** A cell longer than this many characters may wrap, and a heading always may. */
const LONGEST_UNWRAPPED = 24;

/** Each column's share of a page's width, and the characters that the table needs across. The first row is the head. */
export function columnWidths([head, ...body]: string[][]): { shares: number[]; characters: number } {
  const widths = head.map((heading, column) => {
    const cells = body.map((row) => row[column]);
    const longestWord = max([heading, ...cells].join(' ').split(' '), ({ length }) => length) ?? 0;
    return 2 + Math.max(longestWord, Math.min(LONGEST_UNWRAPPED, max(cells, ({ length }) => length) ?? 0));
  });
  const characters = sum(widths);
  return { shares: widths.map((width) => width / characters), characters };
}
