import { sampleRows } from './profile';
import { cellsOf, type Sheet } from './parse/sheet';
import { soundsLikeHeader, TOP_ROWS, type RowJudge } from './rowJudge';

export interface Header {
  cells: string[];
  /** The header's last row, or −1 when there is none. */
  row: number;
  firstDataRow: number;
}

/** Merged cells leave blanks after the name that they span. */
function joinRows(upper: string[], lower: string[]): string[] {
  let spanning = '';
  return lower.map((cell, column) => {
    spanning = upper[column] || spanning;
    return cell ? `${spanning} ${cell}`.trim() : upper[column];
  });
}

/** Two rows are one header when the lower repeats its names under two or more names in the upper. */
function spans(upper: string[], lower: string[]): boolean {
  const names = lower.filter((cell) => /[\p{L}\d]/u.test(cell));
  const firstRepeat = lower.findIndex((cell, at) => cell !== '' && lower.indexOf(cell) < at);
  return (
    !(upper.every(Boolean) && /\d/.test(lower[0])) &&
    new Set(names).size > 1 &&
    new Set(names).size < names.length &&
    upper.filter(Boolean).length > 1 &&
    upper.slice(1, firstRepeat + 1).some(Boolean)
  );
}

function headerAt(sheet: Sheet, row: number): Header {
  if (row < 0) return { cells: sheet.columns.map(() => ''), row, firstDataRow: 0 };
  const cells = cellsOf(sheet, row);
  const upper = row > 0 ? cellsOf(sheet, row - 1) : [];
  return { cells: spans(upper, cells) ? joinRows(upper, cells) : cells, row, firstDataRow: row + 1 };
}

/** Finds the header below any titles, or finds that there is none. `chosen` counts from 1. */
export function findHeader(sheet: Sheet, judge: RowJudge, chosen?: number): Header {
  if (sheet.hasHeader) return headerAt(sheet, 0);
  if (chosen !== undefined) return headerAt(sheet, Math.min(chosen, sheet.size) - 1);
  const rows = sampleRows(Math.min(sheet.size, TOP_ROWS)).filter((row) => sheet.filled[row] > 0);
  const fills = sampleRows(sheet.size, 200)
    .map((row) => sheet.filled[row])
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = fills[Math.floor(0.75 * fills.length)] ?? 0;
  const isPreamble = (row: number): boolean =>
    /^#\s*\S|:$|^sep=/.test(sheet.columns[0].at(row)) && sheet.filled[row] <= 2;
  const score = (row: number): number => {
    const cells = cellsOf(sheet, row);
    const standsApart = sheet.filled[row + 1] === 0 ? 0.25 : 0;
    return sheet.filled[row] + Math.min(2, cells.filter(soundsLikeHeader).length) * 0.4 - standsApart;
  };

  let best = -1;
  for (const row of rows) {
    if (isPreamble(row)) continue;
    const corner = Number(sheet.columns[0].at(row) === '' && sheet.columns.length === 2);
    const isWide = sheet.filled[row] + corner >= Math.min(usual, Math.max(2, usual / 2));
    if (judge.isData(row)) {
      // A line of the preamble, such as a year or a key to the codes, can look like data.
      const endsPreamble = rows.some(
        (next) =>
          next > row &&
          next < row + 12 &&
          sheet.filled[next] > sheet.filled[row] &&
          !judge.isData(next) &&
          cellsOf(sheet, next).filter(soundsLikeHeader).length > 1,
      );
      if ((isWide || best >= 0) && !endsPreamble) break;
    } else if (isWide) {
      const isLowerRow = best === row - 1 && best >= 0 && spans(cellsOf(sheet, best), cellsOf(sheet, row));
      if (best < 0 || isLowerRow || score(row) > score(best)) best = row;
    }
  }
  if (best >= 0) return headerAt(sheet, best);
  // With no header, rows above the first full one are titles unless they hold a rating.
  const first = rows.find((row) => !isPreamble(row) && judge.isData(row)) ?? rows[0];
  return { ...headerAt(sheet, -1), firstDataRow: first === rows[0] ? 0 : first };
}
