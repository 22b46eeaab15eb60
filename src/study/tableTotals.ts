import { sum, transpose } from 'd3-array';
import type { Line, WrongTotal } from '../text/messages/tables';
import { labelKey } from './labels';
import { numericValues } from './order';
import { matchWordScale } from './wordScales';

/** The numbers of a pasted table, which may still hold its totals. */
export interface Block {
  cells: number[][];
  down: Line[];
  across: Line[];
}

interface Totalled extends Block {
  /** What is left looks like a table with totals, but these do not add up. */
  wrong: WrongTotal[];
}

/** A label never makes a line a total. It only keeps one that does not add up from passing as a category. */
const TOTAL_WORD =
  /^((row|column|grand) )?(totals?|totale?|totaal|sum|summe|somme|gesamt|overall|n|合计|合計|итого|)$/;

/** Within this share of the sum, a number is taken for an attempt at it. */
const NEAR = 0.1;

const isNear = ({ stated, sum: counted }: WrongTotal): boolean =>
  counted > 0 && Math.abs(stated - counted) <= NEAR * counted;
const isWrong = (check: WrongTotal): boolean => check.stated !== check.sum;
const keyOf = (line: Line): string => labelKey(String(line));

const turned = ({ cells, down, across }: Block): Block => ({
  cells: transpose(cells),
  down: across,
  across: down,
});

const reversed = <One extends Block>(block: One): One => ({
  ...block,
  cells: block.cells.map((row) => row.toReversed()).toReversed(),
  down: block.down.toReversed(),
  across: block.across.toReversed(),
});

/** Each row's last number against the sum of the others. */
function rowChecks({ cells, down, across }: Block): WrongTotal[] {
  const last = across.length - 1;
  return cells.map((row, at) => ({
    row: down[at],
    column: across[last],
    stated: row[last],
    sum: sum(row.slice(0, last)),
  }));
}

const columnChecks = (block: Block): WrongTotal[] =>
  rowChecks(turned(block)).map((check) => ({ ...check, row: check.column, column: check.row }));

/** Labels that make up a known scale are categories, whatever their counts happen to add up to. */
function isScale(lines: Line[]): boolean {
  const labels = lines.filter((line) => typeof line === 'string');
  return labels.length > 0 && !!(numericValues(labels) ?? matchWordScale(labels.map(labelKey)));
}

/** Undefined if the last row and column, which have the same label or none, are a category. */
function checkBothEnds(block: Block): WrongTotal[] | undefined {
  const [ofRows, ofColumns] = [rowChecks(block), columnChecks(block)];
  const margins = [...ofRows.slice(0, -1), ...ofColumns.slice(0, -1)];
  const corner = { ...ofRows[ofRows.length - 1], sum: sum(ofRows.slice(0, -1), (check) => check.sum) };
  const wrong = margins.filter(isWrong);
  // The grand total is often left blank.
  if (wrong.length === 0)
    return corner.sum > 0 ? [corner].filter((one) => one.stated && isWrong(one)) : undefined;
  const cornerFits = [corner, ...ofRows.slice(-1), ...ofColumns.slice(-1)].some(isNear);
  const near = margins.filter(isNear).length;
  return cornerFits && near >= wrong.filter((check) => !isNear(check)).length && near > 1 ? wrong : undefined;
}

/** Undefined if the last line, whose label the other side lacks, is a category. */
function checkOneEnd(checks: WrongTotal[], label: Line): WrongTotal[] | undefined {
  const wrong = checks.filter(isWrong);
  const near = checks.filter(isNear).length;
  const nearlySums = near > 0 && near >= wrong.filter((check) => !isNear(check)).length;
  return nearlySums || (typeof label === 'string' && TOTAL_WORD.test(keyOf(label))) ? wrong : undefined;
}

function withoutLastTotals(block: Block): Totalled | undefined {
  const { cells, down, across } = block;
  const [lastRow, lastColumn] = [down[down.length - 1], across[across.length - 1]];
  const canEnd = (lines: Line[]): boolean => lines.length > 2 && !isScale(lines);
  const isAmong = (line: Line, others: Line[]): boolean => others.some((one) => keyOf(one) === keyOf(line));
  let [inRow, inColumn]: (WrongTotal[] | undefined)[] = [];
  if (keyOf(lastRow) === keyOf(lastColumn)) {
    if (canEnd(down) && canEnd(across)) inRow = checkBothEnds(block);
    inColumn = inRow && [];
  } else {
    if (canEnd(down) && !isAmong(lastRow, across)) inRow = checkOneEnd(columnChecks(block), lastRow);
    if (canEnd(across) && !isAmong(lastColumn, down)) inColumn = checkOneEnd(rowChecks(block), lastColumn);
  }
  if (!inRow && !inColumn) return undefined;
  const [rows, columns] = [inRow ? -1 : undefined, inColumn ? -1 : undefined];
  return {
    cells: cells.slice(0, rows).map((row) => row.slice(0, columns)),
    down: down.slice(0, rows),
    across: across.slice(0, columns),
    wrong: [...(inColumn ?? []), ...(inRow ?? [])],
  };
}

/** Finds totals by their sums: at the end, or under labels also at the start. */
export function withoutTotals(block: Block): Totalled {
  const atEnd = withoutLastTotals(block) ?? { ...block, wrong: [] };
  const atStart = typeof block.down[0] === 'string' ? withoutLastTotals(reversed(atEnd)) : undefined;
  const isDone = atEnd.down.length < block.down.length && atEnd.across.length < block.across.length;
  return atStart && !isDone ? { ...reversed(atStart), wrong: [...atEnd.wrong, ...atStart.wrong] } : atEnd;
}
