import { sheetOfRows, type Sheet } from './sheet';

const MOST_LISTS = 20;
const NAME = /^([^,;\t[(]{1,30}?)\s*(?::|=|<-)\s*/;
const BRACKETS = /^(?:c?\(|\[)(.*)[\])][,;]?$/;

/** Lists as people write them, one a line: `Ann: yes, no, no`, `a <- c(1, 0, 0)`, `[[20, 10], [5, 165]]`. */
export function writtenLists(source: string, text: string): Sheet | undefined {
  const lines = text
    .trim()
    .replace(/^\[\s*(\[[^{]*\])\s*\]$/, (_, inner: string) => inner.replace(/\]\s*,\s*\[/g, ']\n['))
    .split(/\s*\n\s*/);
  if (lines.length > MOST_LISTS) return undefined;
  const rows = lines.map((line) => {
    const name = NAME.exec(line);
    const rest = line.slice(name?.[0].length);
    const bracketed = BRACKETS.exec(rest)?.[1];
    const values = (bracketed ?? rest)
      .split(/[,;]/.test(rest) ? /[,;]/ : /\s+/)
      .map((cell) => cell.trim().replace(/^(["'])(.*)\1$/, '$2'));
    // Without brackets, "Weak: one small study" is a label; a list repeats itself or holds numbers.
    const isList =
      bracketed !== undefined ||
      (values.length > 2 &&
        (new Set(values).size < values.length || values.every((cell) => /^[\d.-]+$/.test(cell))));
    const isPlain = !/[{}[\]\t]/.test(bracketed ?? rest) && (bracketed !== undefined || name !== null);
    return { name: name?.[1], values, isList, isPlain };
  });
  const [{ values: first }] = rows;
  const areEven = rows.every(({ values }) => values.length === first.length);
  if (!rows.every(({ isPlain }) => isPlain)) return undefined;
  const arePair = areEven && rows.length === 2 && first.length > 4 && rows.some(({ isList }) => isList);
  if (!arePair && !rows.every(({ isList }) => isList)) return undefined;
  // A few long lists under names are raters, even when the names are labels too, as A and B can be.
  if (areEven && rows.length > 1 && first.length > 2 * rows.length && rows.every(({ name }) => name)) {
    const columns = first.map((_, at) => rows.map(({ values }) => values[at]));
    return { ...sheetOfRows(source, [rows.map(({ name = '' }) => name), ...columns]), hasHeader: true };
  }
  return sheetOfRows(
    source,
    rows.map(({ name, values }) => (name ? [name, ...values] : values)),
  );
}
