import { greatest, quantile, range, sum } from 'd3-array';
import { numberIn } from '../../study/labels';
import { columnLetters, NAME_JOINER } from '../../study/readingEdits';
import { cellsOf, type Sheet } from '../parse/sheet';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { sampleRows } from './cells';
import type { RowFit } from './rowFit';
import { mentionsRater, mentionsRating, namesId, namesItem } from './words';

export interface Header {
  /** Its last row, counted from 1, or 0 for none. */
  headerRow: number;
  headerRows: 1 | 2;
  /** The row could as well be data, or the first row of data a header. */
  doubtful?: boolean;
}

const distinctCells = (cells: string[]): number => new Set(cells.filter(Boolean)).size;

const soundsLikeHeader = (cell: string): boolean =>
  cell.length < SIZE.labelLength &&
  [mentionsRater, mentionsRating, namesId, namesItem].some((test) => test(cell));

/** Two rows are one header when the lower repeats its names under two or more names in the upper. */
function spans(upper: string[], lower: string[]): boolean {
  const names = lower.filter((cell, at) => cell !== '' && cell !== upper[at]);
  const firstRepeat = lower.findIndex((cell, at) => cell !== '' && lower.indexOf(cell) < at);
  const hasGaps = distinctCells(upper) < upper.length;
  return (
    hasGaps &&
    new Set(names).size > 1 &&
    new Set(names).size < names.length &&
    distinctCells(upper) > 1 &&
    upper.slice(1, firstRepeat + 1).some(Boolean)
  );
}

export function headerCells(sheet: Sheet, { headerRow, headerRows }: Header): string[] {
  if (headerRow === 0) return sheet.columns.map(() => '');
  const lower = cellsOf(sheet, headerRow - 1);
  if (headerRows === 1 || headerRow === 1) return lower;
  const upper = cellsOf(sheet, headerRow - 2);
  let spanning = '';
  return lower.map((cell, at) => {
    // A name that spans columns is followed by blanks, unless its cells were merged.
    spanning = upper[at] || (sheet.merges?.length && !cell ? '' : spanning);
    if (!cell || cell === upper[at]) return upper[at];
    return spanning ? spanning + NAME_JOINER + cell : cell;
  });
}

/** Raters or items may be called 1, 2 and 3. The corner beside them gives such a header away. */
function numbersItsColumns(cells: string[], fit: RowFit): boolean {
  const [corner, ...others] = cells;
  const counts =
    others.length > 1 && others.every((cell, at) => cell && Number(cell) === Number(others[0]) + at);
  return counts && !/\d/.test(corner) && (fit.isIdColumn(0) || others.length >= SIZE.evidence);
}

/** The header is the row near the top that is least like the data. Titles above it have fewer cells. */
export function findHeader(sheet: Sheet, fit: RowFit): Header {
  const only = sheet.filled.findIndex(Boolean);
  if (
    only === sheet.filled.findLastIndex(Boolean) &&
    cellsOf(sheet, only).every((cell) => numberIn(cell) === undefined)
  )
    return { headerRow: only + 1, headerRows: 1 };
  const fills = sampleRows(sheet.size, SAMPLE.cells).map((row) => sheet.filled[row]);
  const usual = quantile(fills.filter(Boolean), SHARE.most) ?? 0;
  const rows = range(Math.min(sheet.size - 1, SAMPLE.edgeRows)).flatMap((row) => {
    const [cells, fits] = [cellsOf(sheet, row), fit.fits(row)];
    const isMergedTitle = sheet.merges?.some(([top]) => top === row) && distinctCells(cells) === 1;
    const filled = sheet.filled[row] + Number(cells.length === 2 && cells[0] === '');
    if (isMergedTitle || sheet.filled[row] === 0 || filled < Math.min(usual, Math.max(2, usual / 2)))
      return [];
    // Raters may agree on a label that never comes again.
    const agrees = cells.length > 1 && cells.every((cell) => cell === cells[0] && !soundsLikeHeader(cell));
    const looksLikeData =
      sum(fits) > 0 || (sum(fits) === 0 && fits.includes(1)) || (agrees && sum(fits) > -3);
    const isData = looksLikeData && !numbersItsColumns(cells, fit);
    return { row, cells, fits, isData, words: cells.filter(soundsLikeHeader).length };
  });
  // A line of the preamble, such as a key to the codes, can look like data. Only header words outweigh that.
  const firstData = rows.find(({ isData }) => isData) ?? rows.at(1);
  const candidates = rows.filter(
    ({ row, isData, words, cells }) =>
      !isData &&
      (!firstData ||
        row < firstData.row ||
        (words > 1 && distinctCells(cells) > distinctCells(firstData.cells))),
  );
  const best = greatest(
    candidates,
    ({ row, cells, words }) =>
      distinctCells(cells) + Math.min(words, 2) / 2 - Number(!sheet.filled[row + 1]) / 4,
  );
  if (!best) {
    // "A, B" may name the raters, even where A and B are the labels.
    const isLettered =
      rows[0]?.cells.length > 1 && rows[0].cells.every((cell, at) => cell === columnLetters(at));
    return { headerRow: 0, headerRows: 1, doubtful: isLettered || rows[0]?.fits.some((one) => one < 0) };
  }
  // The lower row of a header may have few cells.
  const [below, belowFits] = [cellsOf(sheet, best.row + 1), fit.fits(best.row + 1)];
  const fillsGap =
    !belowFits.includes(1) &&
    below[0] === '' &&
    below.some((cell, at) => cell && !best.cells[at] && best.cells[at - 1] && below[at - 1]);
  if (sum(belowFits) < 0 && (fillsGap || spans(best.cells, below)))
    return { headerRow: best.row + 2, headerRows: 2 };
  const headerRows = best.row > 0 && spans(cellsOf(sheet, best.row - 1), best.cells) ? 2 : 1;
  const doubtful = best !== candidates[0] && candidates[0].fits.some((one) => one > 0);
  return { headerRow: best.row + 1, headerRows, doubtful };
}
