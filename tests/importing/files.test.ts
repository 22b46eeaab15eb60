import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { textAt } from '../../src/study/items';
import { LIMITS } from '../../src/study/limits';
import { abstractsCsv, longCsv, wideCsv, workbook } from '../bench/importData';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { answered, fixture, openDoubts, read, studyOf, tallyIn, type Given } from './read';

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

  it('can be read a sheet at a time', async () => {
    expect(tallyIn(await answered(book(sheets), /^Screening:/))).toEqual(tallyOf(pairs));
    expect(tallyIn((await read(book(sheets), { tables: [{ file: 0, sheet: 1 }] })).study)).toEqual(
      tallyOf(pairs.slice(0, 12)),
    );
  });

  it('take like sheets for stages', async () => {
    const revised = [['id', 'r1', 'r2'], ...rows.map(([id, first]) => [id, first, first])];
    const rounds = book({ 'Round 2': revised, 'Round 1': sheets.Screening });
    expect(tallyIn(await studyOf(rounds), 0, 1)).toEqual(tallyOf(pairs));
  });

  it('open at a pilot’s ratings, beside a long list of records', async () => {
    const records = Array.from({ length: 3000 }, (_, at) => [at, 2000 + (at % 20), 'JBC'[at % 3]]);
    const pilot = new MadeUp(4).ratings(100, ['Include', 'Exclude']);
    const given = book({ Records: [['id', 'Year', 'Type'], ...records], Pilot: [['Uta', 'Jo'], ...pilot] });
    expect(tallyIn(await studyOf(given))).toEqual(tallyOf(pilot));
  });

  it('offer both when either the sheets or the columns could be the raters', async () => {
    const sheet = [['id', 'Ann', 'Bo'], ...rows];
    expect((await answered(book({ First: sheet, Second: sheet }), /raters Ann and Bo/)).raters).toEqual([
      'Ann',
      'Bo',
    ]);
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
});

it('says that a file holds only spans', async () => {
  const tasks = [{ annotations: [{ result: [{ value: { start: 0, end: 4, labels: ['PER'] } }] }] }];
  expect((await read(JSON.stringify(tasks))).problem).toContain('spans');
});

describe('limits, just under and just over', () => {
  const count = (size: number): number[] => Array.from({ length: size }, (_, at) => at);
  it.each<[string, number, (size: number) => Given, string]>([
    [
      'categories',
      LIMITS.categories,
      (size) => csv([['r1', 'r2'], ...count(2 * size).map((at) => [`c${at % size}`, `c${at % size}`])]),
      '500',
    ],
    [
      'raters',
      LIMITS.raters,
      (size) =>
        csv([['item', 'rater', 'label'], ...count(2 * size).map((at) => [at >> 1, `w${at % size}`, at % 3])]),
      '5,000',
    ],
    ['the total count', LIMITS.totalCount, (size) => `${size - 3},1\n1,1`, '1,000,000,000,000'],
  ])('of %s', async (_, limit, make, named) => {
    expect((await read(make(limit))).study).toBeDefined();
    expect((await read(make(limit + 1))).problem).toContain(`limit of ${named}`);
  });
});

describe('large files', () => {
  it('show a repeated ID before any result', async () => {
    const outcome = await read(`${wideCsv(30_000)}77,Maybe,Maybe\n`);
    expect(openDoubts(outcome)).toMatchObject([{ about: 'repeats', item: '77' }]);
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
    const { study, account } = await read(longCsv(20_000, 2000));
    const { raters, variables } = study;
    expect([raters.length, account.compared]).toEqual([2000, 4000]);
    expect(variables[0].ratings.code.length).toBeLessThanOrEqual(20_000);
  });
});
