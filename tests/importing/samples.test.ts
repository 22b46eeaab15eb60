import { describe, expect, it } from 'vitest';
import { categoryScale } from '../../src/study/order';
import { toPatterns } from '../../src/study/patterns';
import type { Variable } from '../../src/study/study';
import { SAMPLES, type ExpectedVariable } from './expected';
import { answered, comparedItems, fixture, kappaOf, read, studyOf, tableOf } from './read';

/** Nominal alpha from its definition, by the coincidences of pairable values. */
function alphaOf({ ratings, categories }: Variable): number {
  const margins = categories.map(() => 0);
  let observed = 0;
  for (const { codes, count } of toPatterns(ratings).filter((pattern) => pattern.codes.length > 1)) {
    for (const code of codes) {
      margins[code] += count;
      observed += (count * codes.filter((other) => other !== code).length) / (codes.length - 1);
    }
  }
  const total = margins.reduce((sum, margin) => sum + margin);
  return 1 - ((total - 1) * observed) / margins.reduce((sum, margin) => sum + margin * (total - margin), 0);
}

function expectVariable(variable: Variable, expected: ExpectedVariable): void {
  const { values } = categoryScale(variable);
  const found = {
    name: variable.name,
    items: comparedItems(variable),
    cohen: kappaOf(tableOf(variable)),
    quadratic: kappaOf(tableOf(variable), (row, column) => (values[row] - values[column]) ** 2),
    alpha: alphaOf(variable),
    labels: variable.categories.toSorted(),
    order: variable.categories,
  };
  const wanted = Object.entries(expected)
    .filter(([key]) => key in found)
    .map(([key, value]) => [key, typeof value === 'number' ? expect.closeTo(value, 10) : value]);
  expect(found).toMatchObject(Object.fromEntries(wanted));
}

describe('sample files', () => {
  for (const { files, about, variables } of SAMPLES) {
    if (!variables) continue;
    it(`${files.join(' + ')}: ${about}`, async () => {
      const study = await studyOf(files.map(fixture));
      expect(study.variables).toHaveLength(variables.length);
      variables.forEach((expected, at) => expectVariable(study.variables[at], expected));
    });
  }

  it('gives the result of Rayyan’s last votes beside that of the first', async () => {
    const [{ files, lastVotes }] = SAMPLES.filter((sample) => sample.lastVotes);
    const { study, reading } = await read(files.map(fixture));
    expect([study?.votes, reading?.otherVotes?.votes]).toEqual(['first', 'last']);
    expectVariable(reading!.otherVotes!.study.variables[0], lastVotes!);
  });

  it('says that Rayyan’s articles hold only the latest votes, and asks for the log', async () => {
    const { study, reading } = await read(fixture('articles.csv'));
    expect(study?.votes).toBe('latestOnly');
    expect(reading?.warnings.join()).toContain('customizations_log.csv');
  });

  it('names a record with conflicting ratings, and offers first, last or drop', async () => {
    const files = ['repeat-1.csv', 'repeat-2.csv'].map(fixture);
    expect((await read(files)).question?.text).toMatch(/^Record 3 /);
    const tables = await Promise.all(
      [/first/, /last/, /Drop/].map(async (label) =>
        tableOf((await answered(files, label)).variables[0]).flat(),
      ),
    );
    expect(tables).toEqual([
      [3, 4, 2, 3],
      [2, 4, 3, 3],
      [2, 4, 2, 3],
    ]);
  });

  it('offers only to match the labels of raters who share none', async () => {
    const { study, question } = await read(fixture('different-codes.csv'));
    expect(study).toBeUndefined();
    expect(question).toMatchObject({ choices: [], matching: { targets: ['K', 'Z'] } });
  });

  it('names the line on which a quote opens and never closes', async () => {
    const { study, question } = await read(fixture('open-quote.csv'));
    expect(study).toBeUndefined();
    expect(question?.text).toContain('line 16');
  });
});
