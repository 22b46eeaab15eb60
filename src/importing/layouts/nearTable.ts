import { countIn, readCountTable, type CountTable } from '../../study/countTable';
import { labelKey, numberIn } from '../../study/labels';
import { InputError } from '../../study/limits';
import { matchWordScale } from '../../study/wordScales';
import { soundsLikeHeader } from '../rowJudge';
import { namesTotal } from '../vocabulary';
import { quoted } from '../wording';

const isWord = (cell: string): boolean => cell !== '' && numberIn(cell) === undefined;
const isCount = (cell: string): boolean => !Number.isNaN(countIn(cell));

function refusal(notCount?: string): InputError {
  const fault =
    notCount === undefined
      ? 'its totals or other cells do not match its counts'
      : `${quoted(notCount)} is not a whole number from 0 up`;
  return new InputError(
    `This looks like a table of counts, but ${fault}. Correct that, or give only the counts and their labels.`,
  );
}

/**
 * Cells that look like a table of counts and cannot be read as one. Taken for ratings they would give a
 * believable number, so the user is told what is wrong, or asked which labels mean the same.
 */
export function nearTable(rows: string[][]): CountTable | undefined {
  const isSmallSquare =
    rows.length > 1 &&
    rows.length < 4 &&
    rows.every((row) => row.length === rows.length && !row.some(isWord));
  const misfit = isSmallSquare ? rows.flat().find((cell) => !isCount(cell)) : undefined;
  if (misfit !== undefined) throw refusal(misfit);
  if (rows.length < 3) return undefined;
  const columns = Array.from(rows[0].keys()).filter(
    (at) => at > 0 && rows[0][at] !== '' && !namesTotal(rows[0][at]),
  );
  const body = rows.slice(1).filter(([label]) => label !== '' && !namesTotal(label));
  const [across, down] = [columns.map((at) => rows[0][at]), body.map(([label]) => label)];
  const cells = body.map((row) => columns.map((at) => row[at]));
  const odd = cells.flat().filter((cell) => numberIn(cell) === undefined && !isCount(cell));
  if (across.length < 2 || down.length < 2 || odd.length * 4 > cells.flat().length) return undefined;

  const keys = new Set(down.map(labelKey));
  const shared = across.filter((label) => keys.has(labelKey(label)) && (isWord(label) || rows[0][0] === ''));
  const hasTotals = rows[0].some(namesTotal) && rows.some(([label]) => namesTotal(label));
  const isTable = keys.size === down.length && shared.length * 2 > Math.max(across.length, down.length);
  const notCount = cells.flat().find((cell) => !isCount(cell));
  const isLabelled =
    [...across, ...down].every(isWord) &&
    keys.size === down.length &&
    (hasTotals || !across.some(soundsLikeHeader));
  const table =
    isTable || (isLabelled && across.length === down.length) ? readCountTable(rows, true) : undefined;
  if (table?.unmatched) return table;
  if (isTable) throw refusal(notCount);
  return undefined;
}

/** A square of counts with the levels of a known scale along one side only. */
export function halfLabelled(rows: string[][]): CountTable | undefined {
  const sides = [
    { labels: rows[0], cells: rows.slice(1) },
    { labels: rows.map(([label]) => label), cells: rows.map((row) => row.slice(1)) },
  ];
  for (const { labels, cells } of sides) {
    if (cells.length !== labels.length || !matchWordScale(labels.map(labelKey))) continue;
    const counts = readCountTable(cells)?.counts;
    // Rows with one sum count the raters of each item.
    const sums = new Set(counts?.map((row) => row.reduce((a, b) => a + b)));
    if (counts?.length === labels.length && sums.size > 1 && labels.every((label) => label.length > 1))
      return { counts, labels };
  }
  return undefined;
}
