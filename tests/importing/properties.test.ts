import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/importing/parse/readInput';
import { readDelimited } from '../../src/importing/parse/delimited';
import { cellsOf, type Sheet } from '../../src/importing/parse/sheet';
import { restore } from '../../src/study/restore';
import { FORMAT } from '../../src/study/schema';
import { saveStudy } from '../../src/study/save';
import { workbook } from '../bench/importData';
import { SAMPLES } from './expected';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { file, fixture, read, studyOf, tallyIn, type Given } from './read';

/** FUZZ_RUNS=20000 gives a long run. */
const runs = (usual: number): fc.Parameters<unknown> => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
});

const SCALES = [
  ['Include', 'Exclude'],
  ['0', '1'],
  ['1', '2', '3', '4'],
  ['Rejeté', 'Éligible', 'À revoir'],
  ['猫', '犬', '鳥'],
  ['a, b', 'say "no"', '__proto__'],
  ['None', 'Mild', 'Severe'],
];
const NAMES = [
  ['Ann', 'Bo'],
  ['rater_1', 'rater_2'],
  ['KT', 'MW'],
  ['Оля', 'Иван'],
];

type Writer = (pairs: string[][], names: string[], write: (rows: Cell[][]) => string, made: MadeUp) => Given;

const longRows = (pairs: string[][], names: string[]): Cell[][] =>
  pairs.flatMap((pair, item) => pair.map((label, rater) => [`s${item}`, names[rater], label]));

const WRITERS: Record<string, Writer> = {
  'two columns': (pairs, names, write) => write([names, ...pairs]),
  'no header': (pairs, _, write) => write(pairs),
  wide: (pairs, names, write, made) =>
    write([
      ['id', names[0], 'title', names[1]],
      ...pairs.map(([a, b], item) => [item + 1, a, made.text(), b]),
    ]),
  long: (pairs, names, write, made) =>
    write([['item', 'rater', 'label'], ...made.shuffled(longRows(pairs, names))]),
  'raters in rows': (pairs, names, write) =>
    write([
      ['rater', ...pairs.map((_, item) => `item ${item + 1}`)],
      ...names.map((name, rater) => [name, ...pairs.map((pair) => pair[rater])]),
    ]),
  'a file each': (pairs, names, write, made) =>
    names.map((name, rater) =>
      file(
        `${name}.csv`,
        write([['id', 'decision'], ...made.shuffled(pairs.map((pair, item) => [item, pair[rater]]))]),
      ),
    ),
  'a table of counts': (pairs, _, write) => {
    const labels = [...new Set(pairs.flat())];
    const count = (first: string, second: string): number =>
      pairs.filter(([a, b]) => a === first && b === second).length;
    return write([
      ['', ...labels],
      ...labels.map((first) => [first, ...labels.map((second) => count(first, second))]),
    ]);
  },
  'JSON Lines': (pairs, names) =>
    longRows(pairs, names)
      .map(([item, rater, label]) => JSON.stringify({ item, rater, label }))
      .join('\n'),
  'a workbook': (pairs, names) => new File([workbook({ Data: [names, ...pairs] })], 'ratings.xlsx'),
};

describe('ratings written and read back give the same table', () => {
  it.each(Object.keys(WRITERS))('as %s', async (layout) => {
    const choices = [
      fc.constantFrom(...SCALES),
      fc.constantFrom(...NAMES),
      fc.constantFrom(',', ';', '\t'),
      fc.integer({ min: 12, max: 150 }),
      fc.nat(),
    ] as const;
    const property = fc.asyncProperty(...choices, async (scale, names, separator, items, seed) => {
      const made = new MadeUp(seed);
      // Each rater uses every label, so that there is nothing to ask.
      const pairs = made.shuffled([...made.ratings(items, scale), ...scale.map((label) => [label, label])]);
      const study = await studyOf(WRITERS[layout](pairs, names, (rows) => csv(rows, separator), made));
      const isSwapped = study.raters[0] === names[1];
      expect(tallyIn(study)).toEqual(tallyOf(isSwapped ? pairs.map((pair) => pair.toReversed()) : pairs));
    });
    await fc.assert(property, runs(40));
  });
});

const rowsOf = (sheet: Sheet): unknown[] =>
  Array.from({ length: sheet.size }, (_, row) => [sheet.lineOf(row), ...cellsOf(sheet, row)]);

describe('cutting the input anywhere changes nothing', () => {
  const cutsOf = (size: number, places: number[]): number[][] =>
    [0, ...places.map((place) => place % (size + 1)).sort((a, b) => a - b)].map((from, at, all) => [
      from,
      all[at + 1] ?? size,
    ]);

  it('in its bytes', async () => {
    const text = 'id,título,Ann,Bo\r\n1,"a ""b""\r\nc",猫,é\r2,😀,é,猫\n3,"x, y",é,"é"\r\n';
    const whole = new TextEncoder().encode(text);
    const rows = [
      [1, 'id', 'título', 'Ann', 'Bo'],
      [2, '1', 'a "b"\nc', '猫', 'é'],
      [4, '2', '😀', 'é', '猫'],
      [5, '3', 'x, y', 'é', 'é'],
    ];
    const property = fc.asyncProperty(fc.array(fc.nat(), { maxLength: 40, size: 'max' }), async (places) => {
      const content = new Blob([whole]);
      content.stream = () =>
        ReadableStream.from(cutsOf(whole.length, places).map(([from, to]) => whole.slice(from, to)));
      const found = await readInput({ id: '1', name: 'cut.csv', content }, {});
      expect('sheet' in found && rowsOf(found.sheet)).toEqual(rows);
    });
    await fc.assert(property, runs(100));
  });

  it('in its text, broken quotes included', async () => {
    const parse = (pieces: string[]): Promise<unknown> =>
      readDelimited('cut.csv', pieces, { separator: ',' }).then(rowsOf, (error: Error) => error.message);
    const texts = fc
      .array(fc.constantFrom('a', 'é', ',', ',', '\n', '"', '""', ' '), { maxLength: 30, size: 'max' })
      .map((parts) => parts.join(''));
    const property = fc.asyncProperty(texts, fc.array(fc.nat()), async (text, places) => {
      expect(await parse(cutsOf(text.length, places).map(([from, to]) => text.slice(from, to)))).toEqual(
        await parse([text]),
      );
    });
    await fc.assert(property, runs(500));
  });
});

describe('any input gives a sound study, a question or a message', () => {
  async function expectSound(given: Given, choices: number[] = []): Promise<void> {
    let options = {};
    for (const choice of [...choices, 0]) {
      const { study, question, problem, reading } = await read(given, options);
      expect([study, question, problem].filter(Boolean)).toHaveLength(1);
      // `restore` is the page's own check of a study.
      if (study) restore(JSON.parse(JSON.stringify({ format: FORMAT, study: saveStudy(study, true) })));
      const layouts = ['wide', 'long', 'raterRows', 'table', 'categoryCounts'].map((layout) => ({
        layout,
        columns: undefined,
      }));
      const changes = question?.choices.length
        ? question.choices.map(({ change }) => change)
        : [...(reading?.offers ?? []).map(({ change }) => change), ...layouts];
      options = { ...options, ...changes[choice % changes.length] };
    }
  }
  const choices = fc.array(fc.nat(), { maxLength: 3 });

  it('for arbitrary bytes', async () => {
    const names = fc.constantFrom('a.csv', 'a.json', 'a.xlsx', 'a.zip');
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 300, size: 'max' }), names, (bytes, name) =>
        expectSound(new File([bytes as Uint8Array<ArrayBuffer>], name)),
      ),
      runs(200),
    );
  });

  it('for arbitrary JSON', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.json(), { minLength: 1 }), (values) =>
        expectSound([`[${values.join()}]`]),
      ),
      runs(200),
    );
  });

  it('for arbitrary tables, whatever is then chosen', async () => {
    const cell = fc.constantFrom(
      '',
      '',
      '0',
      '1',
      '2',
      '99',
      '1.5',
      'Yes',
      'no',
      'NA',
      'id',
      'rater',
      'r1',
      'r2',
      'Total',
      'count',
      '"',
      '1--1',
      '1--2',
      '__proto__',
    );
    const table = fc
      .integer({ min: 1, max: 5 })
      .chain((width) =>
        fc.array(fc.array(cell, { minLength: Math.max(1, width - 1), maxLength: width }), { maxLength: 12 }),
      );
    const texts = fc.array(
      table.map((rows) => rows.map((row) => row.join()).join('\n')),
      { minLength: 1, maxLength: 2 },
    );
    await fc.assert(fc.asyncProperty(texts, choices, expectSound), runs(500));
  });

  it('for the sample files with bytes changed or cut off', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 10, 34, 44, 48, 255)), { maxLength: 5 });
    const property = fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      edits,
      fc.nat(),
      choices,
      async ({ files }, changes, end, chosen) => {
        const [first, ...others] = files.map(fixture);
        const bytes = new Uint8Array(await first.arrayBuffer());
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        await expectSound(
          [new File([bytes.subarray(0, end % (3 * bytes.length))], first.name), ...others],
          chosen,
        );
      },
    );
    await fc.assert(property, runs(150));
  });
});
