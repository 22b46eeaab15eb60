import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDelimited } from '../../src/importing/parse/delimited';
import { cellsOf } from '../../src/importing/parse/sheet';
import { runs } from './madeUp';

function rowsIn(pieces: string[]) {
  try {
    const sheet = readDelimited('cut.csv', pieces, { separator: ',' });
    return Array.from({ length: sheet.size }, (_, row) => [sheet.lineOf(row), ...cellsOf(sheet, row)]);
  } catch (error) {
    return error.message;
  }
}

it('cutting a text anywhere changes nothing, broken quotes included', () => {
  expect(rowsIn(['a,"b\n', 'c"\nd,', 'e'])).toEqual([
    [1, 'a', 'b\nc'],
    [3, 'd', 'e'],
  ]);
  const texts = fc
    .array(fc.constantFrom('a', 'é', ',', ',', '\n', '"', '""', ' '), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(''));
  const property = fc.property(texts, fc.array(fc.nat()), (text, places) => {
    const cuts = [0, ...places.map((place) => place % (text.length + 1)).sort((a, b) => a - b)];
    expect(rowsIn(cuts.map((from, at) => text.slice(from, cuts[at + 1])))).toEqual(rowsIn([text]));
  });
  fc.assert(property, runs(500));
});
