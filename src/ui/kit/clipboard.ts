/** Beyond this, a paste is a data file, whose HTML would take long to read and adds nothing. */
const LONGEST_TEXT = 50_000;

const asField = (text: string): string => (/["\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A table's cells by position, with a merged cell's text in each place that it covers. */
function cellsOf(table: Element): string[][] {
  const lines = Array.from(table.querySelectorAll('tr'));
  const rows = lines.map((): string[] => []);
  lines.forEach((line, top) => {
    let left = 0;
    for (const cell of Array.from(line.children)) {
      while (rows[top][left] !== undefined) left++;
      const span = (name: string): number => Math.min(1000, Number(cell.getAttribute(name)) || 1);
      const text = cell.textContent.replace(/\s+/g, ' ').trim();
      // Excel also uses a span for text that only spills over empty neighbours.
      const spills = /mso-ignore:\s*colspan/.test(cell.getAttribute('data-style') ?? '');
      for (const row of rows.slice(top, top + span('rowspan'))) {
        for (let at = 0; at < span('colspan'); at++) row[left + at] = at > 0 && spills ? '' : text;
      }
    }
  });
  return rows.map((row) => Array.from(row, (cell?: string) => cell ?? ''));
}

/**
 * The pasted text. Plain text loses a table's merged cells and breaks at a cell's second line, so such a table
 * is written out afresh from the clipboard's HTML, with tabs between its cells.
 */
export function pastedText(clipboard: Pick<DataTransfer, 'getData'>): string {
  const text = clipboard.getData('text/plain');
  const html = text.length > LONGEST_TEXT ? '' : clipboard.getData('text/html');
  if (!/<table/i.test(html)) return text;
  // The page's policy would report each style, even in a document that is never shown.
  const bare = html
    .replace(/<style[^]*?<\/style>/gi, '')
    .replace(/\sstyle=/gi, ' data-style=')
    .replace(/<br\b|<\/p>/gi, ' $&');
  const tables = new DOMParser().parseFromString(bare, 'text/html').querySelectorAll('table');
  const isLossy = tables.length === 1 && tables[0].querySelector('[colspan], [rowspan], p + p, br');
  if (!isLossy) return text;
  return cellsOf(tables[0])
    .map((row) => row.map(asField).join('\t'))
    .join('\n');
}
