import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';

export const markdownTable = ([head, ...rows]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Puts each table, head first, between the page's `<!-- name -->` and the next `<!-- end -->`. */
export async function writeDocTables(path, tables) {
  let page = readFileSync(path, 'utf8');
  for (const [name, rows] of Object.entries(tables)) {
    const place = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- end -->)`);
    if (!place.test(page)) throw new Error(`${path} has no place for ${name}.`);
    page = page.replace(place, `$1\n\n${markdownTable(rows)}\n\n$2`);
  }
  writeFileSync(path, await format(page, { parser: 'markdown' }));
}
