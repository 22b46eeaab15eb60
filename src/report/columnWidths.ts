import { max, sum } from 'd3-array';

/** Cells wrap beyond the first of these many characters. In a table that is still too wide, beyond the second. */
const [ROOMY, TIGHT] = [24, 12];
const PAGE_CHARACTERS = 80;

/** Each column's share of a page's width, and the characters that the table needs across. The first row is the head. */
export function columnWidths([head, ...body]: string[][]): { shares: number[]; characters: number } {
  const widthsWithin = (limit: number): number[] =>
    head.map((heading, column) => {
      const cells = body.map((row) => row[column]);
      const longestWord = max([heading, ...cells].join(' ').split(' '), ({ length }) => length) ?? 0;
      return 3 + Math.max(longestWord, Math.min(limit, max(cells, ({ length }) => length) ?? 0));
    });
  const widths = widthsWithin(sum(widthsWithin(ROOMY)) > PAGE_CHARACTERS ? TIGHT : ROOMY);
  const characters = sum(widths);
  return { shares: widths.map((width) => width / characters), characters };
}
