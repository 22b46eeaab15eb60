import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UnknownEncoding } from '../../src/importing/parse/text';
import { applyReading, proposeReading } from '../../src/importing/read';
import { InputError } from '../../src/study/limits';
import { ROLES } from '../../src/study/reading';
import { withRole } from '../../src/study/readingEdits';
import { restore } from '../../src/study/restore';
import { saveStudy } from '../../src/study/save';
import { FORMAT } from '../../src/study/schema';
import { questionText } from '../../src/text/reading/questions';
import { readingText, summaryClauses } from '../../src/text/reading/summary';
import { runs } from './madeUp';
import { filesOf, fixture, type Given } from './read';

const SAMPLES = JSON.parse(
  readFileSync(new URL('../fixtures/inputs/expected.json', import.meta.url), 'utf8'),
);

/** A study that the page's own check accepts, or a sentence on why there is none. */
function expectOutcome(outcome) {
  const { study, problem, account, reading, sheets, previews } = structuredClone(outcome);
  if (study) restore(JSON.parse(JSON.stringify({ format: FORMAT, study: saveStudy(study, true) })));
  expect(Boolean(study)).toBe(!problem);
  expect(previews).toHaveLength(reading.tables.length);
  const sentences = [
    problem,
    readingText(reading, sheets),
    ...summaryClauses(outcome),
    ...(account?.questions ?? []).map(({ doubt }) => questionText(doubt)),
  ];
  expect(sentences.join()).not.toMatch(/undefined|NaN/);
}

describe('gives a study or a reason', () => {
  /** Each number picks an answer, another reading or a column's role. */
  async function expectSound(given: Given, choices: number[] = []) {
    let files, outcome;
    try {
      files = await filesOf(given);
      outcome = proposeReading(files);
    } catch (error) {
      if (error instanceof InputError || error instanceof UnknownEncoding) return;
      throw error;
    }
    expectOutcome(outcome);
    for (const choice of choices) {
      const { reading, others, account } = outcome;
      const roles = reading.tables[0].columns.flatMap((_, at) =>
        ROLES.map((role) => withRole(reading, 0, [at], role)),
      );
      const answers = [
        ...others,
        ...(account?.questions ?? []).flatMap((question) => question.answers.map((answer) => answer.reading)),
      ];
      const next = choice % 2 === 0 && answers.length > 0 ? answers : roles;
      outcome = applyReading(files, next[(choice >> 1) % next.length]);
      expectOutcome(outcome);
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
        const [first, ...others] = files.map((name) => fixture(name));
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
