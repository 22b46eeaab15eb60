import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { changeReading, changeTables, changeTextOptions } from '../../state/importRunner';
import { DIMENSIONS, type Reading, type TablePlace } from '../../study/reading';
import { withTable } from '../../study/readingEdits';
import type { Hints, Outcome, SheetSummary } from '../../study/readingOutcome';
import { sheetTitle } from '../../text/importScreen';
import type { FileFacts } from '../../worker/importJobs';
import { Disclosure } from '../kit/Disclosure';
import { Checkbox, NumberField, Select, TextField } from '../kit/fields';
import { Menu } from '../kit/Menu';
import { TickList } from './Choices';
import { EncodingSelect } from './FileQuestions';
import type { ScreenProps } from './screenProps';
import { DIMENSION_NAMES } from './TickedColumns';

const EACH: { value: Hints['each']; label: string }[] = [
  { value: 'rater', label: 'A rater' },
  { value: 'stage', label: 'A stage' },
  { value: 'variable', label: 'A variable' },
  { value: 'session', label: 'A session' },
  { value: 'group', label: 'A group of items' },
  { value: undefined, label: 'More of the same table' },
];

const SEPARATORS = Object.entries({
  ',': 'Commas',
  ';': 'Semicolons',
  '\t': 'Tabs',
  '|': 'Bars',
  ' ': 'Spaces',
}).map(([value, label]) => ({ value, label }));

const isAt = (place: TablePlace, { file, sheet }: TablePlace): boolean =>
  place.file === file && place.sheet === sheet;

const placesOf = ({ tables }: Reading): TablePlace[] =>
  tables.map(({ file, sheet, headerRow, headerRows, lastRow }) => ({
    file,
    sheet,
    headerRow,
    headerRows,
    lastRow,
  }));

function eachOf({ tables, stages }: Reading): Hints['each'] {
  const { rater, variable, session, group } = tables[0].names ?? {};
  if (group !== undefined) return stages ? 'stage' : 'group';
  return rater !== undefined
    ? 'rater'
    : variable !== undefined
      ? 'variable'
      : session !== undefined
        ? 'session'
        : undefined;
}

const sheetOf = ({ sheets }: Outcome, place: TablePlace): SheetSummary =>
  sheets.find((sheet) => isAt(sheet, place)) ?? sheets[0];

function replaceTable(reading: Reading, table: number, place: TablePlace): void {
  changeTables({ tables: placesOf(reading).with(table, place), each: eachOf(reading) });
}

/** Which files and sheets are read, which of them is in view, and where its header is. */
export function TableChoice({
  reading,
  outcome,
  table,
  onTable,
}: ScreenProps & { onTable: (table: number) => void }): ReactElement {
  const { sheets } = outcome;
  const places = placesOf(reading);
  const { file, sheet, headerRow, headerRows, top } = outcome.previews[table];
  const siblings = sheets.filter((one) => one.file === file);
  const tickSheets = (positions: number[], on: boolean): void => {
    const tables = sheets.flatMap((one, at) => {
      const place = places.find((read) => isAt(read, one));
      return (positions.includes(at) ? on : place) ? (place ?? { file: one.file, sheet: one.sheet }) : [];
    });
    if (tables.length > 0) changeTables({ tables, each: tables.length > 1 ? eachOf(reading) : undefined });
  };
  const setEach = (each: Hints['each']): void => {
    if (each) changeTables({ tables: places, each });
    else changeReading({ ...reading, tables: reading.tables.map((one) => ({ ...one, names: undefined })) });
  };
  const rowLabel = (row: number): string =>
    row === 0 ? 'No header' : `Row ${row}: ${(top[row - 1] ?? []).filter(Boolean).join(', ').slice(0, 28)}`;
  return (
    <div className="row reading-tables">
      {places.length === 1 ? (
        <h3>{sheetOf(outcome, places[0]).fileName}</h3>
      ) : (
        <>
          <Select
            label="In view"
            value={table}
            options={places.map((place, value) => ({ value, label: sheetTitle(sheetOf(outcome, place)) }))}
            onChange={onTable}
          />
          <Select label="Each file or sheet is" value={eachOf(reading)} options={EACH} onChange={setEach} />
        </>
      )}
      {siblings.length > 1 && (
        <Select
          label="Sheet"
          value={sheet}
          options={siblings
            .filter((one) => one.sheet === sheet || !places.some((place) => isAt(place, one)))
            .map((one) => ({ value: one.sheet, label: sheetTitle({ ...one, fileName: '' }) }))}
          onChange={(chosen) => replaceTable(reading, table, { file, sheet: chosen })}
        />
      )}
      {top.length > 0 && !reading.counts && (
        <Select
          label="Header"
          value={headerRow}
          options={[...new Set([...range(top.length + 1), headerRow])].map((value) => ({
            value,
            label: rowLabel(value),
          }))}
          onChange={(row) =>
            replaceTable(reading, table, {
              ...places[table],
              headerRow: row,
              headerRows: row > 1 ? headerRows : 1,
            })
          }
        />
      )}
      {sheets.length > 1 && (
        <Menu label="Files and sheets to read">
          {() => (
            <TickList
              names={sheets.map(sheetTitle)}
              isTicked={(at) => places.some((place) => isAt(place, sheets[at]))}
              onTick={tickSheets}
            />
          )}
        </Menu>
      )}
    </div>
  );
}

/** The rarer choices about the table in view and its file. */
export function TablePlacement({
  reading,
  outcome,
  table,
  facts,
}: ScreenProps & { facts: FileFacts }): ReactElement {
  const { headerRow, headerRows, lastRow, top } = outcome.previews[table];
  const { names = {} } = reading.tables[table];
  const move = (change: Partial<TablePlace>): void =>
    replaceTable(reading, table, { ...placesOf(reading)[table], headerRow, headerRows, ...change });
  const { id, text } = facts;
  return (
    <Disclosure title="More about this file">
      <div className="row">
        {DIMENSIONS.filter((dimension) => names[dimension] !== undefined).map((dimension) => (
          <TextField
            key={dimension}
            label={`${DIMENSION_NAMES[dimension]} name`}
            value={names[dimension] ?? ''}
            onChange={(name) =>
              changeReading(withTable(reading, table, { names: { ...names, [dimension]: name } }))
            }
          />
        ))}
        {top.length > 0 && !reading.counts && (
          <>
            <NumberField
              label="Header row"
              whole
              min={0}
              max={lastRow}
              value={headerRow}
              onChange={(row) => move({ headerRow: row, headerRows: 1 })}
            />
            <NumberField
              label="Last row"
              whole
              min={headerRow + 1}
              value={lastRow}
              onChange={(row) => move({ lastRow: row })}
            />
            {headerRow > 1 && (
              <Checkbox checked={headerRows === 2} onChange={(on) => move({ headerRows: on ? 2 : 1 })}>
                The row above is part of the header
              </Checkbox>
            )}
          </>
        )}
        {text && !text.encoding && <EncodingSelect facts={facts} />}
        {text?.separator !== undefined && (
          <>
            <Select
              label="Columns are parted by"
              value={text.separator}
              options={SEPARATORS}
              onChange={(separator) => changeTextOptions(id, { separator })}
            />
            <Checkbox
              checked={text.plainQuotes === true}
              onChange={(plainQuotes) => changeTextOptions(id, { plainQuotes })}
            >
              Quotation marks are ordinary text
            </Checkbox>
          </>
        )}
      </div>
    </Disclosure>
  );
}
