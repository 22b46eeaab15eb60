import { readCountTable, type CountTable } from '../../study/countTable';
import { InputError, LIMITS } from '../../study/limits';
import { categoryScale, risingOrder } from '../../study/order';
import { defaultCategoryName, defaultRaterName } from '../../study/study';
import { Ask, type Context } from '../context';
import { frameOfRows, type Plan } from '../frame';
import { cellsOf, type Sheet } from '../parse/sheet';
import { distinctNames } from '../wording';
import { halfLabelled, nearTable } from './nearTable';
import { checkTableLabels } from './tableLabels';

/** Room for labels, names, totals, titles and notes around the largest table. */
const LARGEST = LIMITS.categories + 20;
/** Starts a line of working under a table. */
const RESULT = /kappa|κ|agreement|^p[oe]\b/i;

function fourCounts(cells: string[], { options }: Context): CountTable {
  const [a, b, c, d] = cells.map(Number);
  const labels = ['Yes', 'No'];
  if (options.fourCounts)
    return {
      labels,
      counts:
        options.fourCounts === 'byRow'
          ? [
              [a, b],
              [c, d],
            ]
          : [
              [a, c],
              [d, b],
            ],
    };
  const describe = (both: number, first: number, second: number, neither: number): string =>
    `Both yes ${both} · only A yes ${first} · only B yes ${second} · both no ${neither}`;
  throw new Ask('Sources list the four counts of a 2×2 table in different orders. Which is yours?', [
    { label: describe(a, b, c, d), change: { fourCounts: 'byRow' } },
    { label: describe(a, c, d, b), change: { fourCounts: 'agreementsFirst' } },
  ]);
}

function findTable(sheet: Sheet, context: Context): CountTable | undefined {
  const width = sheet.columns.length;
  if (width > LARGEST || sheet.size > 4 * LARGEST || sheet.filled.filter(Boolean).length > 2 * width + 20)
    return undefined;
  const rows = Array.from(sheet.filled.keys())
    .filter((row) => sheet.filled[row] > 0)
    .map((row) => cellsOf(sheet, row));
  const line =
    rows.length === 1
      ? rows[0]
          .join(' ')
          .split(/[\s/]+/)
          .filter(Boolean)
      : [];
  if (line.length === 4 && line.every((cell) => /^\d+$/.test(cell))) return fourCounts(line, context);

  // Titles and notes are lines of one cell of text, but so is the name of the rater over the columns.
  const isNote = (row: string[]): boolean =>
    row.filter(Boolean).length === 1 && /[^\d\s.,]/.test(row.join(''));
  const top = rows.findIndex((row) => !isNote(row));
  const isResult = (row: string[]): boolean =>
    row.filter(Boolean).length === 2 && RESULT.test(row.find(Boolean) ?? '');
  const end = rows.findLastIndex((row, at) => !isNote(row) && (at < top + 3 || !isResult(row))) + 1;
  const named = top > 0 && rows[top - 1][0] === '' ? readCountTable(rows.slice(top - 1, end)) : undefined;
  const trimmed = rows
    .slice(top, end)
    .map((row, at) => (at === 0 ? row.slice(0, row.findLastIndex(Boolean) + 1) : row));
  return (
    named ??
    readCountTable(trimmed) ??
    (top < 0 ? undefined : (halfLabelled(rows.slice(top, end)) ?? nearTable(rows.slice(top, end))))
  );
}

/** A table of counts becomes a list of its cells, each standing for as many items as it counts. */
export function planCountTable(sheet: Sheet, context: Context): Plan | undefined {
  const { options, reading } = context;
  const table = findTable(sheet, context);
  if (!table && options.layout === 'table') {
    throw new InputError(
      'These cells are not a table of counts: it needs whole numbers, with the same categories down and across.',
    );
  }
  if (!table) return undefined;
  if (!table.labels) reading.offers.push({ label: 'Read as ratings instead', change: { layout: 'wide' } });
  const labels = table.labels ?? table.counts.map((_, at) => defaultCategoryName(at));
  if (table.unmatched)
    checkTableLabels(table.unmatched, table.unmatched.flat().length < labels.length, options);
  const raters = distinctNames(table.raters ?? [defaultRaterName(0), defaultRaterName(1)]);
  const cells = table.counts.flatMap((row, first) =>
    row.map((count, second) => [labels[first], labels[second], String(count)]),
  );
  return {
    frame: frameOfRows(sheet.name, [...raters, 'Count'], cells),
    layout: 'table',
    uses: [...raters.map((rater) => ({ role: 'rating' as const, rater })), { role: 'count' }],
    order: ownOrder(labels),
  };
}

/** A table keeps its own order, unless that runs against a known scale. */
export function ownOrder(labels: string[]): string[] {
  const { values } = categoryScale({ categories: labels });
  const steps = values.slice(1).map((value, at) => Math.sign(value - values[at]));
  return new Set(steps).size === 1 ? labels : risingOrder(values).map((at) => labels[at]);
}
