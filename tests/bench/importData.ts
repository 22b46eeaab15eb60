import { strToU8, zipSync } from 'fflate';
import { MadeUp, type Cell } from '../importing/madeUp';

const DECISIONS = ['Include', 'Exclude', 'Exclude', 'Exclude'];
const DOMAINS = ['randomisation', 'deviations', 'missing', 'measurement', 'selection'];

const lines = (header: string, rows: Cell[][]): string =>
  `${header}\n${rows.map((row) => row.join()).join('\n')}\n`;
const screened = (items: number, seed: number): string[][] => new MadeUp(seed).ratings(items, DECISIONS);

export function wideCsv(rows: number, seed = 1): string {
  return lines(
    'record_id,reviewer_1,reviewer_2',
    screened(rows, seed).map((pair, at) => [at + 1, ...pair]),
  );
}

/** About 1.5 kB a row. */
export function abstractsCsv(rows: number, seed = 1): string {
  const made = new MadeUp(seed + 1);
  const sentences = Array.from({ length: 2000 }, () => made.text(24));
  const abstract = (): string => `"${Array.from({ length: 10 }, () => made.pick(sentences)).join(', ')}"`;
  return lines(
    'record_id,title,abstract,reviewer_1,reviewer_2',
    screened(rows, seed).map((pair, at) => [at + 1, made.text(), abstract(), ...pair]),
  );
}

/** Five ratings an item, by raters drawn from a pool. */
export function longCsv(rows: number, raters = 2000, seed = 1): string {
  const made = new MadeUp(seed);
  const pool = Array.from({ length: raters }, (_, at) => at);
  const ratings = made.ratings(rows / 5, ['for', 'against', 'unsure'], 5).flatMap((labels, item) => {
    const first = made.pick(pool);
    return labels.map((label, at) => [`i${item}`, `w${(first + at) % raters}`, label]);
  });
  return lines('item,rater,label', made.shuffled(ratings));
}

/** One file for each of two raters, in different row orders. */
export function raterCsvs(rows: number, seed = 1): string[] {
  const pairs = screened(rows, seed);
  return [0, 1].map((rater) =>
    lines(
      'record_id,decision',
      new MadeUp(seed + rater).shuffled(pairs.map((pair, at) => [at + 1, pair[rater]])),
    ),
  );
}

export function domainsCsv(rows: number, seed = 1): string {
  const domains = DOMAINS.map((_, at) =>
    new MadeUp(seed + at).ratings(rows, ['Low', 'Some concerns', 'High']),
  );
  const header = ['study', ...DOMAINS.flatMap((domain) => [`${domain}_r1`, `${domain}_r2`])].join();
  return lines(
    header,
    domains[0].map((_, at) => [`Trial ${at}`, ...domains.flatMap((domain) => domain[at])]),
  );
}

export function jsonLines(rows: number, seed = 1): string {
  return screened(rows, seed)
    .map(([human, model], id) => JSON.stringify({ id, human, model }))
    .join('\n');
}

export function rayyanZip(articles: number, seed = 1): Uint8Array {
  const made = new MadeUp(seed);
  const votes = made
    .ratings(articles, [1, -1, -1, 0])
    .flatMap((pair, article) =>
      pair.map((vote, user) => [
        new Date(1.7e12 + 1000 * article).toISOString(),
        user + 1,
        `r${user}@example.org`,
        article,
        'included',
        vote,
      ]),
    );
  return zipSync({
    'customizations_log.csv': strToU8(lines('created_at,user_id,user_email,article_id,key,value', votes)),
    'articles.csv': strToU8(
      lines(
        'key,title',
        Array.from({ length: articles }, (_, at) => [`rayyan-${at}`, made.text()]),
      ),
    ),
  });
}

/** The least that makes an .xlsx file. A cell that starts with `<` is taken as the XML after `<c r="…"`. */
export function workbook(sheets: Record<string, Cell[][]>): Uint8Array<ArrayBuffer> {
  const schemas = 'http://schemas.openxmlformats.org';
  const cell = (value: Cell, name: string): string => {
    if (value === '') return '';
    if (typeof value === 'number') return `<c r="${name}"><v>${value}</v></c>`;
    if (value.startsWith('<')) return `<c r="${name}" ${value.slice(1)}</c>`;
    return `<c r="${name}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const sheet = (rows: Cell[][]): string =>
    rows
      .map(
        (row, at) =>
          `<row r="${at + 1}">${row.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${at + 1}`)).join('')}</row>`,
      )
      .join('');
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schemas}/officeDocument/2006/relationships"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${schemas}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheet(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

export function wideWorkbook(rows: number, seed = 1): Uint8Array {
  return workbook({
    Ratings: [
      ['record_id', 'reviewer_1', 'reviewer_2'],
      ...screened(rows, seed).map((pair, at) => [at + 1, ...pair]),
    ],
  });
}
