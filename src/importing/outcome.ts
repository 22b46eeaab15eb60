import { range } from 'd3-array';
import { InputError } from '../study/limits';
import { categoryScale } from '../study/order';
import type { Reading, TablePlace } from '../study/reading';
import type { Outcome, SheetSummary, TablePreview } from '../study/readingOutcome';
import type { Study } from '../study/study';
import { READING_PROBLEMS } from '../text/messages/reading';
import { applyToTables } from './apply/apply';
import type { Column } from './parse/column';
import type { ParsedFile } from './parse/parseFile';
import { cellsOf } from './parse/sheet';
import { countTable } from './propose/counts';
import { cellKey, naturally } from './tables/cells';
import { tableAt, type Table } from './tables/table';
import { SAMPLE, SHOWN, SIZE } from './thresholds';
import { RECOGNISERS } from './tools/recognisers';

function sheetsOf(files: ParsedFile[]): SheetSummary[] {
  return files.flatMap(({ name: fileName, sheets }, file) =>
    sheets.map(({ name, size, hidden }, sheet) => ({
      file,
      sheet,
      fileName,
      sheetName: name === fileName ? undefined : name,
      rows: size,
      hidden,
    })),
  );
}

/** Sheets with something in them. A hidden one is read only when the user picks it, or there is no other. */
export function visiblePlaces(files: ParsedFile[]): TablePlace[] {
  const filled = sheetsOf(files).filter(({ file, sheet }) => files[file].sheets[sheet].filled.some(Boolean));
  const visible = filled.filter(({ hidden }) => !hidden);
  return (visible.length > 0 ? visible : filled).map(({ file, sheet }) => ({ file, sheet }));
}

function tablesOf(files: ParsedFile[], reading: Reading): Table[] {
  const { counts, tool, tables } = reading;
  if (tables.some(({ file, sheet }) => !files[file]?.sheets[sheet]))
    throw new InputError(READING_PROBLEMS.changedColumns);
  if (counts) return [countTable(files, tables[0], counts)];
  const recogniser = RECOGNISERS.find((one) => one.tool === tool);
  if (!recogniser) return tables.map((place) => tableAt(files, place));
  const isRead = (place: TablePlace, other: TablePlace): boolean =>
    place.file === other.file && place.sheet === other.sheet;
  // Rayyan's articles lend their titles to the log.
  const unread =
    tool === 'rayyanLog'
      ? visiblePlaces(files).filter((place) => !tables.some((own) => isRead(own, place)))
      : [];
  const laidOut =
    recogniser.layOut(
      [...tables, ...unread].map((place) => tableAt(files, place)),
      files,
    ) ?? [];
  const found = tables.flatMap((place) => laidOut.find((table) => isRead(table.place, place)) ?? []);
  if (found.length < tables.length) throw new InputError(READING_PROBLEMS.changedColumns);
  return found;
}

function valuesIn(column: Column): string[] | undefined {
  if (!column.isCoded) return undefined;
  const [{ values }, counts] = [column.dictionary(), column.counts()];
  const used = values.filter((_, code) => counts[code] > 0);
  const distinct =
    used.length > SAMPLE.cells
      ? used
      : [...new Map(used.toReversed().map((value) => [cellKey(value), value])).values()];
  return distinct.length > SHOWN.values ? undefined : distinct.sort(naturally);
}

function previewOf(files: ParsedFile[], table: Table): TablePreview {
  const sheet = files[table.place.file].sheets[table.place.sheet];
  const short = (cells: string[]): string[] => cells.map((cell) => cell.slice(0, 4 * SIZE.labelLength));
  return {
    ...table.place,
    size: table.size,
    rows: range(Math.min(table.size, SHOWN.rows)).map((row) => ({
      line: table.lineOf(row),
      cells: short(cellsOf(table, row)),
    })),
    values: table.columns.map(valuesIn),
    top:
      table.known || sheet.hasHeader
        ? []
        : range(Math.min(sheet.size, SAMPLE.edgeRows)).map((row) => short(cellsOf(sheet, row))),
  };
}

/** What the study must record of where it came from. */
function withOrigin(study: Study, { tool, counts, repeats }: Reading): Study {
  const votes =
    tool === 'rayyanArticles'
      ? 'latestOnly'
      : tool === 'rayyanLog' && (repeats === 'first' || repeats === 'last')
        ? repeats
        : undefined;
  const variables = study.variables.map((variable) => ({
    ...variable,
    ...(tool === 'covidence' && { merges: [{ from: 'Maybe', into: 'Yes' }, ...(variable.merges ?? [])] }),
    ...(counts && categoryScale(variable).basis === 'unknown' && { orderGiven: true }),
  }));
  return { ...study, variables, ...(votes && { votes }) };
}

/** Applies a reading as it stands, and says what it did. */
export function outcomeOf(files: ParsedFile[], reading: Reading): Outcome {
  const outcome: Outcome = { sheets: sheetsOf(files), reading, previews: [], atOnce: false, others: [] };
  try {
    const tables = tablesOf(files, reading);
    outcome.previews = tables.map((table) => previewOf(files, table));
    Object.assign(outcome, applyToTables(tables, reading));
    if (!outcome.study) return outcome;
    outcome.study = withOrigin(outcome.study, reading);
    const { votes } = outcome.study;
    if (votes !== 'first' && votes !== 'last') return outcome;
    outcome.account?.notices.unshift({ about: votes === 'first' ? 'firstVotes' : 'lastVotes' });
    const other: Reading = { ...reading, repeats: votes === 'first' ? 'last' : 'first' };
    const { study } = applyToTables(tables, other);
    return study
      ? {
          ...outcome,
          otherVotes: { votes: votes === 'first' ? 'last' : 'first', study: withOrigin(study, other) },
        }
      : outcome;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const empty = ({ file, sheet, columns }: Reading['tables'][0]): TablePreview => ({
      file,
      sheet,
      headerRow: 0,
      headerRows: 1,
      lastRow: 0,
      size: 0,
      rows: [],
      values: columns.map(() => undefined),
      top: [],
    });
    return {
      ...outcome,
      previews: outcome.previews.length > 0 ? outcome.previews : reading.tables.map(empty),
      problem: error.message,
    };
  }
}
