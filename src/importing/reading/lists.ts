const MOST_LISTS = 20;
const NAME = /^([^,;\t[(]{1,30}?)\s*(?::|=|<-)\s*/;
const BRACKETS = /^(?:c?\(|\[)(.*)[\])][,;]?$/;

/** Lists as people write them, one a line: `Ann: yes, no, no`, `a <- c(1, 0, 0)`, `[[20, 10], [5, 165]]`. */
export function writtenLists(text: string): string[][] | undefined {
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
      values.length > 2 &&
      (new Set(values).size < values.length || values.every((cell) => /^[\d.-]+$/.test(cell)));
    if (/[{}[\]\t]/.test(bracketed ?? rest) || (bracketed === undefined && !(name && isList)))
      return undefined;
    return name ? [name[1], ...values] : values;
  });
  return rows.every((row) => row !== undefined) ? rows : undefined;
}
