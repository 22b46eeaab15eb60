import { expect, test } from 'vitest';
import { parse } from '../../src/importing/parse/parse';
import { applyReading, proposeReading } from '../../src/importing/read';
import { codeOf } from '../../src/stats/ratings';
import { randomSource } from '../coverage/simulate';

const valuesOf = ({ variables: [{ ratings, rowOfItem, measurements }] }) =>
  Array.from(rowOfItem, (row) => [0, 1].map((rater) => measurements[codeOf(ratings, row, rater)] ?? null));

test('thousands of distinct measurements are read as written, and a stray code and a word are asked about', async () => {
  const { normal } = randomSource(8);
  const rows = Array.from({ length: 6000 }, () => [0, 1].map(() => Number((5 * normal()).toFixed(4)) + 0));
  rows[10][0] = 999;
  const cells = rows.map((row) => row.map((value) => String(value).replace('.', ',')));
  [cells[20][1], cells[30][0], cells[40][1]] = ['NA', 'refused', ''];
  [rows[20][1], rows[30][0], rows[40][1]] = [null, null, null];
  const text = ['id;KT;MW', ...cells.map((row, item) => `P${item};${row.join(';')}`)].join('\n');
  const files = await parse('lengths.csv', new TextEncoder().encode(text));
  const { study, account, reading } = proposeReading(files);
  expect(valuesOf(study)).toEqual(rows);
  const doubts = account.questions.map(({ doubt }) => [doubt.about, doubt.labels]);
  expect(doubts).toContainEqual(['farCodes', ['999']]);
  expect(doubts).toContainEqual(['notNumbers', ['refused']]);

  const dropped = [999, rows.find(([value]) => Math.abs(value) < 1)[0]];
  const labels = new Map(dropped.map((value) => [String(value), 'missing']));
  expect(valuesOf(applyReading(files, { ...reading, labels }).study)).toEqual(
    rows.map((row) => row.map((value) => (dropped.includes(value) ? null : value))),
  );
});
