import { max, range, sum } from 'd3-array';
import { readCountTable, type CountTable } from '../../study/countTable';
import { InputError } from '../../study/limits';
import type { ColumnUse, CountBlock, Reading, TablePlace } from '../../study/reading';
import { defaultCategoryName, defaultRaterName } from '../../study/study';
import { countIn } from '../../study/tableLayout';
import { READING_NAMES, READING_PROBLEMS } from '../../text/messages/reading';
import type { ParsedFile } from '../parse/parseFile';
import type { Sheet } from '../parse/sheet';
import { tableOfRows, type Table } from '../tables/table';
import { POINTS, SAMPLE, SHARE, SIZE } from '../thresholds';
import type { Proposal } from './layout';

const DEFAULT_RATERS = [0, 1].map(defaultRaterName);

function cellsIn({ columns }: Sheet, { top, left, bottom, right }: CountBlock): string[][] {
  return range(top, bottom + 1).map((row) => columns.slice(left, right + 1).map((column) => column.at(row)));
}

function countsIn(sheet: Sheet, block: CountBlock): CountTable | undefined {
  const cells = cellsIn(sheet, block);
  if (!block.order) return readCountTable(cells) ?? readCountTable(cells, true);
  const four = cells
    .flat()
    .filter(Boolean)
    .map((cell) => countIn(cell));
  const [a, b, c, d] = block.order === 'byRow' ? four : [four[0], four[2], four[3], four[1]];
  return {
    labels: [READING_NAMES.yes, READING_NAMES.no],
    counts: [
      [a, b],
      [c, d],
    ],
  };
}

/** A table of counts with a row for each of its cells, which is then read as any other table is. */
export function countTable(files: ParsedFile[], place: TablePlace, block: CountBlock): Table {
  const { name, sheets } = files[place.file];
  const table = countsIn(sheets[place.sheet], block);
  if (!table) throw new InputError(READING_PROBLEMS.notCountTable);
  const { counts, labels = counts.map((_, at) => defaultCategoryName(at)), raters = DEFAULT_RATERS } = table;
  const [onlyDown = [], onlyAcross = []] = table.unmatched ?? [];
  const rows = labels.flatMap((down, row) =>
    labels.flatMap((across, column) =>
      onlyAcross.includes(down) || onlyDown.includes(across)
        ? []
        : [[down, across, String(counts[row][column])]],
    ),
  );
  const source = { fileName: name, place: { ...place, headerRow: 0, headerRows: 1 as const, lastRow: 0 } };
  return {
    ...tableOfRows(source, [[raters[0]], [raters[1]], [READING_NAMES.count]], rows),
    categories: labels,
  };
}

/** The parts of a block that empty rows or columns keep apart. */
function blocksIn(sheet: Sheet, block: CountBlock, across = false, wasCut = true): CountBlock[] {
  const cells = cellsIn(sheet, block);
  const isFilled = across
    ? cells[0].map((_, at) => cells.some((row) => row[at]))
    : cells.map((row) => row.some(Boolean));
  const starts = range(isFilled.length).filter((at) => isFilled[at] && !isFilled[at - 1]);
  return starts.flatMap((start) => {
    const end = [...isFilled, false].indexOf(false, start) - 1;
    const part = across
      ? { ...block, left: block.left + start, right: block.left + end }
      : { ...block, top: block.top + start, bottom: block.top + end };
    return starts.length > 1 || wasCut ? blocksIn(sheet, part, !across, starts.length > 1) : [part];
  });
}

function readingOf(
  { file, sheet }: TablePlace,
  counts: CountBlock,
  raters: string[] = DEFAULT_RATERS,
): Reading {
  const columns = raters.map((rater): ColumnUse => ({ header: rater, role: 'rating', names: { rater } }));
  return {
    counts,
    tables: [{ file, sheet, columns: [...columns, { header: READING_NAMES.count, role: 'count' }] }],
  };
}

function proposalFor(sheet: Sheet, place: TablePlace, block: CountBlock): Proposal[] {
  try {
    const table = countsIn(sheet, block);
    if (!table) return [];
    const { counts, labels, unmatched, raters } = table;
    // Items down and raters across also make a block of numbers with other labels on each side.
    const sharesNone = unmatched && unmatched[0].length + unmatched[1].length === labels?.length;
    if (sharesNone && (unmatched[0].length !== unmatched[1].length || unmatched[0].length > SIZE.evidence))
      return [];
    // Under "Time 1, Time 2", the IDs 1, 2, 3, … look like the labels of a long table with two columns.
    const narrow = Math.min(block.right - block.left, block.bottom - block.top);
    if (!block.order && counts.length > 2 * narrow + 2) return [];
    const couldBeRatings =
      (!!labels && counts.length > narrow + 1) ||
      (!labels && counts.length > 2 && (max(counts.flat()) ?? 0) < SIZE.shortScale);
    const base = sharesNone ? POINTS.tallies - unmatched[0].length * POINTS.hint : POINTS.recognised;
    return [
      {
        reading: readingOf(place, block, raters),
        score: base + POINTS.hint * Math.log10(1 + sum(counts.flat())),
        atOnce: !block.order && !unmatched && !couldBeRatings,
      },
    ];
  } catch (error) {
    // A table with a fault is proposed too, so that the fault is what the user sees.
    if (error instanceof InputError) return [{ reading: readingOf(place, block), score: POINTS.recognised }];
    throw error;
  }
}

function proposalsIn(sheet: Sheet, place: TablePlace): Proposal[] {
  if (sheet.size > SAMPLE.countRows || sheet.columns.length > SAMPLE.countRows || sheet.hasHeader) return [];
  const whole = { top: 0, left: 0, bottom: sheet.size - 1, right: sheet.columns.length - 1 };
  const four = sum(sheet.filled) === 4 && sheet.filled.includes(4) && cellsIn(sheet, whole).flat();
  if (four && four.every((cell) => !Number.isNaN(countIn(cell))))
    return (['byRow', 'agreementsFirst'] as const).flatMap((order) =>
      proposalFor(sheet, place, { ...whole, order }),
    );
  const blocks = blocksIn(sheet, whole);
  const parts =
    blocks.length > 1 && blocks.length < SAMPLE.edgeRows
      ? blocks.flatMap((block) => proposalFor(sheet, place, block))
      : [];
  const all = parts.length > 1 ? [] : proposalFor(sheet, place, whole);
  return all.length > 0 ? all : parts.map((part) => ({ ...part, atOnce: false }));
}

/** Small tables that sum up the ratings beside them, or on another sheet, are only other readings. */
export function countProposals(files: ParsedFile[], places: TablePlace[]): Proposal[] {
  const sheetAt = ({ file, sheet }: TablePlace): Sheet => files[file].sheets[sheet];
  const proposals = places.flatMap((place) => proposalsIn(sheetAt(place), place));
  if (proposals.length === 0) return [];
  const cells = sum(proposals, ({ reading: { tables, counts } }) =>
    counts ? cellsIn(sheetAt(tables[0]), counts).flat().filter(Boolean).length : 0,
  );
  const areMain = cells > SHARE.some * sum(places, (place) => sum(sheetAt(place).filled));
  return areMain ? proposals : proposals.map(({ reading }) => ({ reading, score: POINTS.long }));
}
