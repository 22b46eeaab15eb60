/** Many strings as one, which crosses from a worker in a single copy. Entry i ends at `end[i]`. */
export interface TextColumn {
  text: string;
  end: Uint32Array;
}

/** What identifies each rated item to the user. Without IDs, an item is known by its position. */
export interface Items {
  ids?: TextColumn;
  titles?: TextColumn;
}

export function packText(entries: readonly string[]): TextColumn {
  const end = new Uint32Array(entries.length);
  let length = 0;
  entries.forEach((entry, index) => (end[index] = length += entry.length));
  return { text: entries.join(''), end };
}

export function textAt(column: TextColumn, index: number): string {
  return column.text.slice(index === 0 ? 0 : column.end[index - 1], column.end[index]);
}
