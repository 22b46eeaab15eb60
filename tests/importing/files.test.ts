import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { Importer } from '../../src/importing/importer';
import { textAt } from '../../src/study/items';
import { LIMITS } from '../../src/study/limits';
import { importJobs } from '../../src/worker/importJobs';
import { abstractsCsv, longCsv, wideCsv, workbook } from '../bench/importData';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { answered, comparedItems, file, fixture, inputsOf, read, studyOf, tallyIn } from './read';

const pairs = new MadeUp(3).ratings(30, ['Include', 'Exclude']);
const rows = pairs.map((pair, at) => [at + 1, ...pair]);
const book = (sheets: Record<string, Cell[][]>): File => new File([workbook(sheets)], 'book.xlsx');
const zip = (entries: Record<string, Uint8Array>): File => new File([zipSync(entries)], 'export.zip');

describe('workbooks', () => {
  const sheets = {
    Codebook: [
      ['Code', 'Meaning'],
      ['Include', 'Goes to full text'],
      ['Exclude', 'Does not'],
    ],
    Pilot: [['id', 'r1', 'r2'], ...rows.slice(0, 12)],
    Screening: [['id', 'r1', 'r2'], ...rows],
  };

  it('open at the sheet with the most ratings, or the one chosen', async () => {
    expect(tallyIn(await studyOf(book(sheets)))).toEqual(tallyOf(pairs));
    expect(tallyIn(await studyOf(book(sheets), { sheet: 'Pilot' }))).toEqual(tallyOf(pairs.slice(0, 12)));
  });

  it('ask which round is wanted, when two sheets are alike', async () => {
    const revised = [['id', 'r1', 'r2'], ...rows.map(([id, first]) => [id, first, first])];
    const rounds = book({ 'Round 2': revised, 'Round 1': sheets.Screening });
    expect(tallyIn(await answered(rounds, /Round 1/))).toEqual(tallyOf(pairs));
  });

  it('open at a pilot’s ratings, beside a long list of records', async () => {
    const records = Array.from({ length: 3000 }, (_, at) => [at, 2000 + (at % 20), 'JBC'[at % 3]]);
    const pilot = new MadeUp(4).ratings(100, ['Include', 'Exclude']);
    const given = book({ Records: [['id', 'Year', 'Type'], ...records], Pilot: [['Uta', 'Jo'], ...pilot] });
    expect(tallyIn(await studyOf(given))).toEqual(tallyOf(pilot));
  });

  it('ask when either the sheets or the columns could be the raters', async () => {
    const sheet = [['id', 'Ann', 'Bo'], ...rows];
    expect((await answered(book({ First: sheet, Second: sheet }), /columns/)).raters).toEqual(['Ann', 'Bo']);
  });

  it('may hold a chart sheet', async () => {
    const parts = unzipSync(workbook({ Data: [['id', 'Ann', 'Bo'], ...rows], Chart: [] }));
    const path = 'xl/_rels/workbook.xml.rels';
    parts[path] = strToU8(
      strFromU8(parts[path]).replace(
        'worksheet" Target="worksheets/sheet1',
        'chartsheet" Target="chartsheets/sheet1',
      ),
    );
    expect(
      tallyIn(await studyOf(zip({ ...parts, 'xl/chartsheets/sheet1.xml': strToU8('<chartsheet/>') }))),
    ).toEqual(tallyOf(pairs));
  });

  it('are refused when a stray cell lies too far out', async () => {
    const stray = strToU8(
      '<worksheet><sheetData><row r="1048576"><c r="ZZ1048576"><v>1</v></c></row></sheetData></worksheet>',
    );
    expect(
      (await read(zip({ ...unzipSync(workbook({ Data: [] })), 'xl/worksheets/sheet0.xml': stray }))).problem,
    ).toContain('ZZ1048576');
  });

  it('may have a sheet for each rater, and one for their consensus', async () => {
    const of = (rater: number): Cell[][] => [
      ['id', 'decision'],
      ...pairs.map((pair, at) => [at, pair[rater]]),
    ];
    const study = await studyOf(book({ Ann: of(0), Bo: of(1), Consensus: of(0) }));
    expect([study.raters, tallyIn(study)]).toEqual([['Ann', 'Bo'], tallyOf(pairs)]);
  });

  it('give formulas’ stored values, errors as missing, and nothing from a tally at the side', async () => {
    const side = [
      ['Include', 14],
      ['Exclude', 16],
    ];
    const formulas = rows.map(([id, a, b], at) => [
      id,
      `<t="str"><f>X1</f><v>${a}</v>`,
      at === 0 ? '<t="e"><f>X1</f><v>#N/A</v>' : b,
      '',
      ...(side[at] ?? []),
    ]);
    expect(tallyIn(await studyOf(book({ Data: [['id', 'Ann', 'Bo', '', 'Summary'], ...formulas] })))).toEqual(
      tallyOf(pairs.slice(1)),
    );
  });
});

describe('zips', () => {
  it('from Rayyan give first votes, with titles from the articles', async () => {
    const names = ['articles.csv', 'customizations_log.csv'];
    const entries = await Promise.all(
      names.map(async (name) => [`review/${name}`, new Uint8Array(await fixture(name).arrayBuffer())]),
    );
    const study = await studyOf(zip(Object.fromEntries(entries)));
    expect(tallyIn(study)).toEqual(tallyIn(await studyOf(fixture(names[1]))));
    const item = Array.from(study.items!.ids!.end.keys()).find(
      (at) => textAt(study.items!.ids!, at) === '77000',
    )!;
    expect(textAt(study.items!.titles!, item)).toBe('Effect care sleep nurse pain pain');
  });

  /** A zip of one entry whose directory claims this unpacked size. */
  function claiming(size: number, content: Uint8Array): File {
    const bytes = zipSync({ 'a.csv': content });
    const view = new DataView(bytes.buffer);
    view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
    return new File([bytes], 'bomb.zip');
  }

  // Deflate packs at most 1,032 bytes into one, so a believable claim needs half a megabyte that does not pack.
  const bulky = strToU8(abstractsCsv(4000));

  it('open at the limit, and are refused unopened past it', async () => {
    expect(comparedItems((await studyOf(claiming(LIMITS.unpackedBytes, bulky))).variables[0])).toBe(4000);
    expect((await read(claiming(LIMITS.unpackedBytes + 1, bulky))).problem).toContain('500 MB');
  });

  it('never unpack to more than they claim', async () => {
    const [{ content }] = await inputsOf(claiming(100, bulky));
    expect(content.size).toBe(100);
  });
});

describe('files that cannot be read say what they are', () => {
  it.each<[File, RegExp]>([
    [file('data.sav', '$FL2@(#) SPSS'), /SPSS/],
    [file('refs.txt', 'TY  - JOUR\nTI  - A title\nER  - '), /references/],
    [
      new File(
        [Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, ...new Uint8Array(500)])],
        'old.xls',
      ),
      /\.xls format/,
    ],
    [file('broken.xlsx', 'PK\x03\x04 cut short'), /damaged/],
    [file('cut.json', '[{"id": 1,'), /not valid JSON/],
    [file('lines.jsonl', '{"a":1}\n{"a":2}\n{"a":'), /Line 3/],
    [
      file(
        'spans.json',
        JSON.stringify([{ annotations: [{ result: [{ value: { start: 0, end: 4, labels: ['PER'] } }] }] }]),
      ),
      /spans/,
    ],
    [file('empty.csv', ''), /empty/],
  ])('%#', async (given, message) => {
    expect((await read(given)).problem).toMatch(message);
  });
});

describe('limits, just under and just over', () => {
  const count = (size: number): number[] => Array.from({ length: size }, (_, at) => at);
  const ofSize = (size: number): File =>
    Object.defineProperty(file('big.csv', csv(pairs)), 'size', { value: size });
  it.each<[string, number, (size: number) => File | string, string]>([
    [
      'categories',
      LIMITS.categories,
      (size) => csv([['r1', 'r2'], ...count(2 * size).map((at) => [`c${at % size}`, `c${at % size}`])]),
      '500',
    ],
    [
      'columns',
      LIMITS.columns,
      (size) =>
        csv([
          ['r1', 'r2', ...count(size - 2).map((at) => `x${at}`)],
          ...pairs.map((pair) => [...pair, ...count(size - 2).map(() => '')]),
        ]),
      '2,000',
    ],
    [
      'raters',
      LIMITS.raters,
      (size) =>
        csv([['item', 'rater', 'label'], ...count(2 * size).map((at) => [at >> 1, `w${at % size}`, at % 3])]),
      '5,000',
    ],
    ['the total count', LIMITS.totalCount, (size) => `${size - 3},1\n1,1`, '1,000,000,000,000'],
    ['bytes', LIMITS.fileBytes, ofSize, '500 MB'],
    [
      'rows',
      LIMITS.rows,
      (size) => `a,b\n${'0,1\n1,1\n1,0\n0,0\n'.repeat(size / 4)}${'1,1\n'.repeat(size % 4)}`,
      '10,000,000',
    ],
  ])('of %s', async (_, limit, make, named) => {
    expect((await read(make(limit))).study).toBeDefined();
    expect((await read(make(limit + 1))).problem).toContain(`limit of ${named}`);
  });
});

describe('large files', () => {
  it('are parsed once, until the separator changes', async () => {
    const inputs = await inputsOf(csv(rows));
    const stream = vi.spyOn(inputs[0].content, 'stream');
    const importer = new Importer();
    for (const options of [{}, { headerRow: 1 }, { filter: { column: 1, value: 'Include' } }])
      await importer.read({ inputs, options });
    expect(stream).toHaveBeenCalledTimes(1);
    await importer.read({ inputs, options: { separator: ';' } });
    expect(stream).toHaveBeenCalledTimes(2);
  });

  it('give a result first, and find a repeated ID after', async () => {
    const request = { inputs: await inputsOf(`${wideCsv(210_000)}77,Maybe,Maybe\n`), options: {} };
    const { study, reading } = await importJobs.read(request, () => {});
    expect([comparedItems(study!.variables[0]), reading?.checkPending]).toEqual([210_001, true]);
    expect((await importJobs.check(request)).question?.text).toMatch(/^Record 77 /);
  });

  it('keep every ID and title beside long abstracts', async () => {
    const text = abstractsCsv(15_000);
    const { items } = await studyOf(text);
    const [id, title] = text
      .trimEnd()
      .slice(text.trimEnd().lastIndexOf('\n') + 1)
      .split(',');
    expect([textAt(items!.ids!, 14_999), textAt(items!.titles!, 14_999)]).toEqual([id, title]);
  });

  it('hold only the ratings given, however many raters there are', async () => {
    const { raters, variables } = await studyOf(longCsv(20_000, 2000));
    expect([raters.length, comparedItems(variables[0])]).toEqual([2000, 4000]);
    expect(variables[0].ratings.code.length).toBeLessThanOrEqual(20_000);
  });
});
