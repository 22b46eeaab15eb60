import { labelKey } from '../../study/labels';
import { InputError, LIMITS } from '../../study/limits';
import type { ColumnUse } from '../../study/readingOptions';
import { defaultCategoryName } from '../../study/study';
import { matchWordScale } from '../../study/wordScales';
import { Column } from '../parse/column';
import { columnName, frameOf, withRole, type Frame, type Plan } from '../frame';
import { profileOf, sampleRows } from '../profile';
import { namesRater, namesTotal } from '../vocabulary';
import { counted, distinctNames, quoted } from '../wording';
import { allColumns, isNamedId, markTitle, unusedColumns } from './columnKinds';
import { ownOrder } from './countTable';
import { countIn } from '../../study/countTable';

function countColumns(frame: Frame): number[] {
  return allColumns(frame).filter((column) => {
    const { kind, hasDecimals, range, rising, labels } = profileOf(frame.columns[column]);
    const isId = isNamedId(frame, column) && !/^no$/i.test(frame.headers[column]);
    const isIndex =
      column === 0 && rising && range[1] - range[0] + 1 === labels.size && frame.columns.length > 2;
    return (
      kind === 'numbers' &&
      !hasDecimals &&
      range[0] >= 0 &&
      !isId &&
      !isIndex &&
      !namesTotal(frame.headers[column]) &&
      !/^(class|label)$/i.test(frame.headers[column]) &&
      !/^(n|raters|year)$/i.test(frame.headers[column])
    );
  });
}

/** Whether each row counts the raters who chose each category: surely, perhaps, or not. */
export function hasCategoryCounts(frame: Frame): 'yes' | 'perhaps' | 'no' {
  const columns = countColumns(frame);
  const headers = columns.map((column) => frame.headers[column]);
  if (columns.length < 2 || headers.some(namesRater)) return 'no';
  const rows = sampleRows(frame.size)
    .map((row) => columns.map((column) => Number(frame.columns[column].at(row))))
    .filter((row) => row.some((count) => count !== 0));
  const sums = rows.map((row) => row.reduce((sum, count) => sum + count));
  const commonest = sums.toSorted((a, b) => a - b)[Math.floor(sums.length / 2)];
  const share = sums.filter((sum) => sum === commonest).length / sums.length;
  // Raters who always agree on 0 or 1 have one sum too, once the rows of zeros are set aside.
  const differ = new Set(rows.map(String)).size > 1;
  const hasZeros = columns.some(
    (column) =>
      profileOf(frame.columns[column]).range[0] === 0 || profileOf(frame.columns[column]).filledShare < 1,
  );
  if (matchWordScale(headers.map(labelKey)) && headers.every((header) => header.length > 2))
    return share > 0.5 || frame.size > 2 * columns.length ? 'yes' : 'perhaps';
  if (!(commonest > 1) || !differ || sums.length < 3) return 'no';
  if (share === 1) return hasZeros ? 'yes' : 'perhaps';
  // Raters' columns rise and fall together, while counts rise at each other's expense.
  const cells = columns.map((column) =>
    sampleRows(frame.size).map((row) => Number(frame.columns[column].at(row)) || 0),
  );
  const apart = cells.reduce((sum, own) => sum + variance(own), 0);
  const compete = frame.size > 7 && cells.flat().some((count) => count > 1) && variance(sums) < 0.5 * apart;
  return hasZeros && (compete || headers.every((header) => /^(cat|class)\w*[ _]?\d/i.test(header)))
    ? 'perhaps'
    : 'no';
}

function variance(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
}

export function guessCategoryCounts(frame: Frame): ColumnUse[] {
  const uses = unusedColumns(frame);
  for (const column of countColumns(frame)) uses[column] = { role: 'rating' };
  if (uses[0].role === 'unused' && profileOf(frame.columns[0]).varied) uses[0] = { role: 'item' };
  return markTitle(frame, uses);
}

/** Spreads each row's counts over unnamed raters, as a long table with a row for each rating. */
export function spreadCounts({ frame, uses }: Plan): Plan {
  const counts = withRole(uses, 'rating');
  const labels = distinctNames(counts.map((column, at) => frame.headers[column] || defaultCategoryName(at)));
  const [rows, slots, codes]: number[][] = [[], [], []];
  for (let row = 0; row < frame.size; row++) {
    let slot = 0;
    counts.forEach((column, category) => {
      const cell = frame.columns[column].at(row);
      const count = countIn(cell);
      if (Number.isNaN(count))
        throw new InputError(`${quoted(cell)} under ${quoted(columnName(frame, column))} is not a count.`);
      if (slot + count > LIMITS.raters)
        throw new InputError(`An item is over the limit of ${counted(LIMITS.raters, 'rater')}.`);
      if (rows.length + count > LIMITS.rows)
        throw new InputError(`The counts are over the limit of ${counted(LIMITS.rows, 'rating')}.`);
      for (const end = slot + count; slot < end; slot++) {
        rows.push(row);
        slots.push(slot);
        codes.push(category);
      }
    });
  }
  const source = Uint32Array.from(rows);
  const numbered = (numbers: number[], size: number, name: (at: number) => string): Column =>
    Column.ofDictionary({
      codes: Uint32Array.from(numbers),
      values: Array.from({ length: size }, (_, at) => name(at)),
    });
  const carried = allColumns(frame).filter(
    (column) => uses[column].role !== 'rating' && uses[column].role !== 'unused',
  );
  return {
    frame: frameOf(frame.name, [
      ['Rating', Column.ofDictionary({ codes: Uint32Array.from(codes), values: labels })],
      ['Rater', numbered(slots, LIMITS.raters, (slot) => `Rating ${slot + 1}`)],
      ['Row', numbered(rows, frame.size, (row) => String(row + 1))],
      ...carried.map((column): [string, Column] => [
        frame.headers[column],
        frame.columns[column].select(source),
      ]),
    ]),
    layout: 'categoryCounts',
    uses: [{ role: 'rating' }, { role: 'rater' }, { role: 'item' }, ...carried.map((column) => uses[column])],
    order: ownOrder(labels),
  };
}
