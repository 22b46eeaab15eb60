import { range, sum } from 'd3-array';
import type { ParsedFile } from './parseFile';
import { cellsOf } from './sheet';

const ROWS_SEEN = 200;
const WORDS_SHOWN = 6;
const WORDS_IN_A_LINE_OF_PROSE = 7;

/** A few words with letters outside ASCII, by which the user can tell whether the encoding is right. */
export function accentedWords({ sheets }: ParsedFile): string[] {
  const words = new Set<string>();
  const columns = sheets.flatMap((sheet) => sheet.columns);
  // Labels matter most, and come in the coded columns.
  for (const column of columns.toSorted((a, b) => Number(b.isCoded) - Number(a.isCoded))) {
    const text = column.isCoded ? column.dictionary().values.join(' ') : column.packed().text;
    for (const [word] of text.matchAll(/\w{0,15}[^\s -~]\S{0,15}/g)) {
      if (words.add(word).size === WORDS_SHOWN) return [...words];
    }
  }
  return [...words];
}

/** Long lines of words in which nothing repeats, as ratings would. */
export function isProse({ sheets: [sheet], text }: ParsedFile): boolean {
  if (text?.separator === undefined) return false;
  const lines = range(Math.min(sheet.size, ROWS_SEEN))
    .map((row) => cellsOf(sheet, row).filter(Boolean))
    .filter((cells) => cells.length > 0);
  const cells = text.separator === ' ' ? lines.map((line) => line.join(' ')) : lines.flat();
  const words = cells.flatMap((cell) => cell.split(/\s+/));
  const variety = text.separator === ' ' ? new Set(words).size / words.length : 1;
  return (
    words.length >= WORDS_IN_A_LINE_OF_PROSE * lines.length &&
    variety > 0.5 &&
    Math.min(
      new Set(cells).size,
      sum(cells, (cell) => Number(/\p{L}{2}/u.test(cell))),
    ) >
      0.9 * cells.length
  );
}
