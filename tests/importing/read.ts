import { readFileSync } from 'node:fs';
import { parse } from '../../src/importing/parse/parse';
import { applyReading, proposeReading } from '../../src/importing/read';
import { pairTable } from '../../src/stats/ratings';
import { InputError } from '../../src/study/limits';
import type { Hints, Outcome } from '../../src/study/readingOutcome';
import type { Study, Variable } from '../../src/study/study';
import { answerText } from '../../src/text/reading/questions';
import { readingText } from '../../src/text/reading/summary';
import { rowsOf } from './coefficients';

/** Pasted text, or files. */
export type Given = string | File | (string | File)[];

const FIXTURES = new URL('../fixtures/', import.meta.url);

export const fixture = (name: string, folder = 'inputs'): File =>
  new File([readFileSync(new URL(`${folder}/${name}`, FIXTURES))], name);
export const file = (name: string, text: string): File => new File([text], name);

export async function filesOf(given: Given) {
  const files = [given]
    .flat()
    .map((one, at) => (typeof one === 'string' ? file(`Pasted text ${at + 1}`, one) : one));
  // The screen asks for this one's encoding.
  const options = (name) => (name === 'excel-europe.csv' ? { encoding: 'windows-1252' } : {});
  const parsed = files.map(async (one) =>
    parse(one.name, new Uint8Array(await one.arrayBuffer()), options(one.name)),
  );
  return (await Promise.all(parsed)).flat();
}

/** The best proposal. A refusal comes back as a problem, at whichever step it arises. */
export async function read(given: Given, hints?: Hints): Promise<Partial<Outcome>> {
  try {
    return proposeReading(await filesOf(given), hints);
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

function studyIn({ study, problem }: Partial<Outcome>): Study {
  if (!study) throw new Error(`No study: ${problem}`);
  return study;
}

/** The study once the proposal is accepted, after any edit of it. */
export async function studyOf(given: Given, edit?): Promise<Study> {
  const files = await filesOf(given);
  const proposed = proposeReading(files);
  return studyIn(edit ? applyReading(files, edit(proposed.reading)) : proposed);
}

/** The study after at most one click, on the answer or reading whose text matches. */
export async function answered(given: Given, label: RegExp): Promise<Study> {
  const files = await filesOf(given);
  const { account, others, sheets, reading: best } = proposeReading(files);
  const choices = [
    ...(account?.questions ?? []).flatMap(({ doubt, answers }) =>
      answers.map(({ effect, reading }) => ({ text: answerText(effect, doubt), reading })),
    ),
    ...[best, ...others].map((reading) => ({ text: readingText(reading, sheets), reading })),
  ];
  const choice = choices.find(({ text }) => label.test(text));
  if (!choice) throw new Error(`No ${label} among: ${choices.map(({ text }) => text).join(' | ')}`);
  return studyIn(applyReading(files, choice.reading));
}

export const openDoubts = ({ account }: Partial<Outcome>) =>
  (account?.questions ?? []).filter(({ open }) => open).map(({ doubt }) => doubt);

export function tableOf({ ratings, categories }: Variable, first = 0, second = 1): number[][] {
  return pairTable(ratings, categories.length, first, second);
}

/** The study's ratings of one variable, in the form that `tallyOf` gives for the data that went in. */
export function tallyIn(study: Study, variable = 0, group?: number): Record<string, number> {
  const { categories, measurements } = study.variables[variable];
  const counts = new Map<string, number>();
  for (const { codes, count } of rowsOf(study, variable, { group })) {
    if (codes.filter((code) => code !== undefined).length < 2 || count === 0) continue;
    const labels = codes.map((code) => (measurements ?? categories)[code] ?? '').join('|');
    counts.set(labels, (counts.get(labels) ?? 0) + count);
  }
  return Object.fromEntries(counts);
}
