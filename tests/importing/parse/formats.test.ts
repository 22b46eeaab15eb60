import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { describe, expect, it } from 'vitest';
import { parse } from '../../../src/importing/parse/parse';
import { unpack } from '../../../src/importing/parse/unpack';
import { LIMITS } from '../../../src/study/limits';
import { abstractsCsv, workbook } from '../../bench/importData';
import { parseFixture, parseOne, rowsOf } from './parsed';

const ROWS = [
  ['Ann', 'Bo'],
  ['Yes', 'No'],
];
const withSheetXml = (xml) =>
  zipSync({
    ...unzipSync(workbook({ Data: [] })),
    'xl/worksheets/sheet0.xml': strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`),
  });

describe.each(['xlsx', 'xls', 'ods'])('a workbook that LibreOffice saved as .%s', (format) => {
  it('has merged cells filled in, stored values, and every row in its place', async () => {
    const [sheet] = (await parseFixture(`book.${format}`)).sheets;
    expect(rowsOf(sheet)).toEqual([
      ['Site', 'Ann', 'Bo', 'Score'],
      ['Łódź', 'Yes', 'No', '0.3'],
      ['Łódź', 'Yes', 'Yes', '2'],
      ['', '', '', ''],
      ['Oslo', 'No', '0', '-1.5'],
    ]);
    expect(sheet.lineOf(4)).toBe(5);
  });

  it('marks its hidden sheet, and leaves out its empty one', async () => {
    const { sheets, warning } = await parseFixture(`book.${format}`);
    expect(sheets.map(({ name, hidden }) => [name, hidden])).toEqual([
      ['Décisions', false],
      ['Old', true],
    ]);
    expect(warning).toBeUndefined();
  });
});

it('a workbook with a password says so', async () => {
  const xlsx = await writeXlsx({
    sheets: [{ name: 'Data', rows: ROWS }],
    encryption: { password: 'made-up', spinCount: 1 },
  });
  for (const parsed of [
    () => parseOne('a.xlsx', xlsx),
    () => parseFixture('password.xls'),
    () => parseFixture('password.ods'),
  ])
    await expect(parsed()).rejects.toThrow('protected by a password');
});

describe('an .xlsx workbook', () => {
  it.each(['chartsheet', 'dialogsheet'])('may hold a %s', async (kind) => {
    const parts = unzipSync(workbook({ Data: ROWS, Other: [] }));
    const path = 'xl/_rels/workbook.xml.rels';
    const relations = strFromU8(parts[path]).replace(
      'worksheet" Target="worksheets/sheet1',
      `${kind}" Target="${kind}s/sheet1`,
    );
    const bytes = zipSync({
      ...parts,
      [path]: strToU8(relations),
      [`xl/${kind}s/sheet1.xml`]: strToU8(`<${kind}/>`),
    });
    expect((await parseOne('a.xlsx', bytes)).sheets.map(rowsOf)).toEqual([ROWS]);
  });

  it('is refused when a stray value lies too far out, but not for formatting there', async () => {
    const near = '<row r="1"><c r="A1"><v>1</v></c></row>';
    const far = (cell) => withSheetXml(`${near}<row r="1048576">${cell}</row>`);
    await expect(parseOne('a.xlsx', far('<c r="ZZ1048576"><v>1</v></c>'))).rejects.toThrow('Cell ZZ1048576');
    expect(rowsOf((await parseOne('a.xlsx', far('<c r="ZZ1048576" s="1"/>'))).sheets[0])).toEqual([['1']]);
  });

  it('names the first formula that has no stored value', async () => {
    const formula = '<c r="B2"><f>A1</f><v></v></c>';
    const beside = withSheetXml(`<row r="2"><c r="A2"><v>1</v></c>${formula}</row>`);
    expect((await parseOne('a.xlsx', beside)).warning).toContain(
      'no stored values, from cell B2 of sheet Data',
    );
    await expect(parseOne('a.xlsx', withSheetXml(`<row r="2">${formula}</row>`))).rejects.toThrow(
      'no stored values',
    );
  });
});

it.each(['snappy', 'gzip', 'zstd'])(
  'Parquet packed with %s keeps large whole numbers, gaps and lists',
  async (kind) => {
    expect(rowsOf((await parseFixture(`${kind}.parquet`)).sheets[0])).toEqual([
      ['id', 'label', 'codes', 'ok', 'day'],
      ['9007199254740993', 'Yes', 'a; b', 'TRUE', '2024-01-31'],
      ['2', '', '', 'FALSE', '2024-01-31'],
      ['3', 'No', 'c', '', '2024-01-31'],
    ]);
  },
);

describe('a zip', () => {
  it('gives its tables and workbooks, and not its notes', async () => {
    const text = strToU8('Ann,Bo\nYes,No');
    const bytes = zipSync({
      'a.csv': text,
      'b.xlsx': workbook({ Data: ROWS }),
      'README.txt': text,
      '__MACOSX/a.csv': text,
    });
    expect((await parse('all.zip', bytes)).map(({ name, sheets }) => [name, rowsOf(sheets[0])])).toEqual([
      ['a.csv', ROWS],
      ['b.xlsx', ROWS],
    ]);
  });

  // Deflate packs at most 1,032 bytes into one, so a believable claim needs half a megabyte that does not pack.
  const bulky = strToU8(abstractsCsv(4000));

  /** A zip of one entry whose directory claims this unpacked size. */
  function claiming(size) {
    const bytes = zipSync({ 'a.csv': bulky });
    const view = new DataView(bytes.buffer);
    view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
    return { name: 'large.zip', bytes };
  }

  it('opens at the limit, and is refused unopened past it', async () => {
    expect((await unpack(claiming(LIMITS.unpackedBytes)))[0].bytes).toHaveLength(bulky.length);
    await expect(unpack(claiming(LIMITS.unpackedBytes + 1))).rejects.toThrow('500 MB');
  });

  it('never unpacks to more than it claims', async () => {
    expect((await unpack(claiming(100)))[0].bytes).toHaveLength(100);
  });
});

it.each([
  ['data.sav', '$FL2@(#) SPSS', /SPSS/],
  ['refs.txt', 'TY  - JOUR\nTI  - A title\nER  - ', /references/],
  ['table', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10], /is a picture/],
  ['photo.JPG', [0xff, 0xd8, 0xff, 0xe0], /is a picture/],
  ['paper.docx', zipSync({ '[Content_Types].xml': strToU8('<Types/>') }), /text document/],
  ['photos.zip', zipSync({ 'a.png': new Uint8Array(9) }), /zip with no CSV/],
  ['old.xls', [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, ...new Uint8Array(500)], /damaged/],
  ['broken.xlsx', 'PK\x03\x04\0\0\0 cut short', /damaged/],
  ['program', new Uint8Array(500), /binary/],
  ['cut.json', '[{"id": 1,', /not valid JSON/],
  ['lines.jsonl', '{"a":1}\n{"a":2}\n{"a":', /Line 3/],
  ['empty.csv', ' \n', /empty/],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(parseOne(name, content)).rejects.toThrow(cause);
});
