import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readDelimited } from '../../../src/importing/parse/delimited';
import { UnknownEncoding } from '../../../src/importing/parse/text';
import { LIMITS } from '../../../src/study/limits';
import { parseOne, rowsIn, rowsOf } from './parsed';

const ENCODINGS = {
  'UTF-8': (text) => [Buffer.from(text)],
  'UTF-16': (text) => [Buffer.from(`\uFEFF${text}`, 'utf16le')],
  'UTF-16, whatever was chosen,': (text) => [
    Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    { encoding: 'gbk' },
  ],
  'Windows-1252, once chosen,': (text) => [Buffer.from(text, 'latin1'), { encoding: 'windows-1252' }],
};

describe.each(Object.entries(ENCODINGS))('%s keeps its letters', (_, save) => {
  it.each([
    'Écarté;Gardé',
    'schön;schon',
    'Não;Sim',
    'Ñu;año',
    'côté;côte',
    'Tæt på;Fjern',
    'Jürgen;Heike',
    'è;é',
  ])('%s', async (pair) => {
    expect(await rowsIn(...save(`Ann;Bo\r\n${pair}\r\n`))).toEqual([['Ann', 'Bo'], pair.split(';')]);
  });

  it('when they come after a megabyte of ASCII', async () => {
    const rows = await rowsIn(...save(`${'ok;ok\r\n'.repeat(150_000)}Não;Nós\r\n`));
    expect([rows.length, rows.at(-1)]).toEqual([150_001, ['Não', 'Nós']]);
  });
});

it('bytes that are not UTF-8 are never guessed at, however late they come', async () => {
  await expect(rowsIn(Buffer.from(`${'a;b\n'.repeat(50_000)}è;é`, 'latin1'))).rejects.toThrow(
    UnknownEncoding,
  );
});

it('a replacement character that is part of the text is no fault', async () => {
  expect(await rowsIn('a,b\n\uFFFD,é')).toEqual([
    ['a', 'b'],
    ['\uFFFD', 'é'],
  ]);
});

it('text gives the same rows wherever it is cut', () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'é', ',', '"', '\n', ' '), maxLength: 5 })
    .map((text) => `x${text}x`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), fc.nat(), (rows, position) => {
      const text = Papa.unparse(rows, { newline: '\n' });
      const cut = position % text.length;
      expect(rowsOf(readDelimited('a', [text.slice(0, cut), text.slice(cut)], { separator: ',' }))).toEqual(
        rows,
      );
    }),
    { seed: 1 },
  );
});

it('line numbers count the line breaks inside cells', async () => {
  const [sheet] = (await parseOne('a.csv', 'a,b\n"one\ntwo",x\nc,d')).sheets;
  expect([0, 1, 2].map(sheet.lineOf)).toEqual([1, 2, 4]);
});

it('a quotation mark that never closes is named by its line, and can be read as text', async () => {
  const text = 'a,b\nx,y\n"open,y\nx,x\n';
  await expect(rowsIn(text)).rejects.toThrow('line 3');
  expect((await rowsIn(text, { plainQuotes: true }))[2]).toEqual(['"open', 'y']);
});

it.each([
  [
    'records',
    '[{"id":1,"a":{"b":true}},{"id":2,"c":["x","y"]}]',
    [
      ['id', 'a.b', 'c'],
      ['1', 'true', ''],
      ['2', '', 'x; y'],
    ],
  ],
  ['JSON Lines', '{"id":1}\n{"id":2}\n', [['id'], ['1'], ['2']]],
  [
    'item → label',
    '{"i1":"x","i2":"y"}',
    [
      ['id', 'label'],
      ['i1', 'x'],
      ['i2', 'y'],
    ],
  ],
  [
    'rater → item → label',
    '{"Ann":{"i1":"x","i2":"y","i3":"x"},"Bo":{"i3":"y","i1":"x"}}',
    [
      ['key', 'Ann', 'Bo'],
      ['i1', 'x', 'x'],
      ['i2', 'y', ''],
      ['i3', 'x', 'y'],
    ],
  ],
  [
    'one model → item → label',
    '{"judge":{"i1":"x","i2":"y"}}',
    [
      ['key', 'judge'],
      ['i1', 'x'],
      ['i2', 'y'],
    ],
  ],
])('JSON of %s becomes a table', async (_, text, rows) => {
  expect(await rowsIn(text)).toEqual(rows);
});

it.each([
  ['columns', LIMITS.columns, (size) => `${'a,'.repeat(size - 1)}a\n`.repeat(3), '2,000'],
  ['rows', LIMITS.rows, (size) => `a,b\n${'0,1\n'.repeat(size)}`, '10,000,000'],
])('a file is read at the limit of %s, and refused past it', async (_, limit, make, named) => {
  expect((await parseOne('a.csv', make(limit))).sheets).toHaveLength(1);
  await expect(parseOne('a.csv', make(limit + 1))).rejects.toThrow(`limit of ${named}`);
});
