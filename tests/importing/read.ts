import { readFileSync } from 'node:fs';
import { Importer } from '../../src/importing/importer';
import { unpack } from '../../src/importing/parse/archive';
import { InputError } from '../../src/study/limits';
import { pairTable } from '../../src/stats/ratings';
import { toPatterns } from '../../src/study/patterns';
import type { Input, Outcome } from '../../src/study/reading';
import type { ImportOptions } from '../../src/study/readingOptions';
import type { Study, Variable } from '../../src/study/study';

/** Pasted text, or files. */
export type Given = string | File | (string | File)[];

const FIXTURES = new URL('../fixtures/inputs/', import.meta.url);

export const fixture = (name: string): File => new File([readFileSync(new URL(name, FIXTURES))], name);
export const file = (name: string, text: string): File => new File([text], name);

export async function inputsOf(given: Given): Promise<Input[]> {
  const files = [given].flat().map((one) => (typeof one === 'string' ? file('Pasted text', one) : one));
  const inputs = files.map(async (one, at) => {
    const parts = /\.(xlsx|zip)$/.test(one.name) ? await unpack(one) : [{ name: one.name, content: one }];
    return parts.map((part, sheet) => ({ ...part, id: `${at}:${sheet}` }));
  });
  return (await Promise.all(inputs)).flat();
}

/** Refusals come back as a problem, at whichever step they arise. */
export async function read(given: Given, options: ImportOptions = {}): Promise<Outcome> {
  try {
    return await new Importer().read({ inputs: await inputsOf(given), options });
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

export async function studyOf(given: Given, options?: ImportOptions): Promise<Study> {
  const { study, question, problem } = await read(given, options);
  if (!study) throw new Error(`No study: ${question?.text ?? problem}`);
  return study;
}

/** Reads again with the choice whose label matches, from the question or else from the offers. */
export async function answered(given: Given, label: RegExp): Promise<Study> {
  const { question, reading } = await read(given);
  const choices = question?.choices ?? reading?.offers ?? [];
  const choice = choices.find((one) => label.test(one.label));
  if (!choice) throw new Error(`No ${label} among: ${choices.map((one) => one.label).join('; ')}`);
  return studyOf(given, choice.change);
}

export function tableOf({ ratings, categories }: Variable, first = 0, second = 1): number[][] {
  return pairTable(ratings, categories.length, first, second);
}

/** Cohen's kappa from its definition, with disagreement weights, so that these tests lean on no statistics code. */
export function kappaOf(
  table: number[][],
  distance = (row: number, column: number) => Number(row !== column),
): number {
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const rows = table.map(sum);
  const columns = table.map((_, column) => sum(table.map((cells) => cells[column])));
  const weighted = (cell: (row: number, column: number) => number): number =>
    sum(table.flatMap((cells, row) => cells.map((_, column) => cell(row, column) * distance(row, column))));
  return (
    1 -
    weighted((row, column) => table[row][column]) /
      weighted((row, column) => (rows[row] * columns[column]) / sum(rows))
  );
}

/** Items with two or more ratings. */
export function comparedItems({ ratings: { start, count } }: Variable): number {
  return count.reduce((sum, items, row) => sum + (start[row + 1] - start[row] > 1 ? items : 0), 0);
}

/** The study's ratings of one variable, in the form that `tallyOf` gives for the data that went in. */
export function tallyIn(study: Study, variable = 0): Record<string, number> {
  const { ratings, categories, measurements } = study.variables[variable];
  const counts = new Map<string, number>();
  for (const { raters, codes, count } of toPatterns(ratings)) {
    if (codes.length < 2 || count === 0) continue;
    const labels = study.raters.map(
      (_, rater) => (measurements ?? categories)[codes[raters.indexOf(rater)]] ?? '',
    );
    counts.set(labels.join('|'), (counts.get(labels.join('|')) ?? 0) + count);
  }
  return Object.fromEntries(counts);
}
