import { describe, expect, it } from 'vitest';
import { toPatterns } from '../../src/study/patterns';
import { csv, MadeUp } from './madeUp';
import { answered, read, studyOf, tableOf, tallyIn } from './read';

const scores = new MadeUp().ratings(40, [1, 2, 3, 4], 3);

describe('counts', () => {
  it.each([
    '20\t10\n5\t165',
    '20 10\n5 165',
    '[[20, 10], [5, 165]]',
    'Bo,0,1\nAnn,,\n0,20,10\n1,5,165',
    '20,10,30\n5,165,170\n25,175,200',
    'Table 2. Agreement\n\n,Yes,No,Total\nYes,20,10,30\nNo,5,165,170\nTotal,25,175,200\nNote: made-up data.',
    'Ann \\ Bo;No;Yes\nYes;10;20\nNo;165;5',
    '\t\tBo\n\t\tYes\tNo\nAnn\tYes\t20\t10\n\tNo\t5\t165',
    ',Bo yes,Bo no\nAnn yes,20 (10%),10 (5%)\nAnn no,5 (2.5%),165 (82.5%)',
    '    Yes  No\nYes  20  10\nNo    5 165',
  ])('are read from %j', async (text) => {
    expect(tableOf((await studyOf(text)).variables[0])).toEqual([
      [20, 10],
      [5, 165],
    ]);
  });

  it.each([
    [',Yes,No,Total\nYes,20,10,31\nNo,5,165,170\nTotal,25,175,200', 'totals'],
    [',Yes,No\nYes,20,about 10\nNo,5,165', '“about 10”'],
    ['20,-3\n5,165', '“-3”'],
    ['0.4,0.1\n0.1,0.4', '“0.4”'],
  ])('with a fault are refused, never taken for ratings: %j', async (text, cause) => {
    expect((await read(text)).problem).toContain(cause);
  });

  it('with other labels across than down wait to be matched by position', async () => {
    expect(tableOf((await answered(',Pos,Neg\nYes,20,10\nNo,5,165', /same order/)).variables[0])).toEqual([
      [20, 10],
      [5, 165],
    ]);
  });

  it('on one line wait for their order', async () => {
    expect(tableOf((await answered('20 165 10 5', /both no 165/)).variables[0])).toEqual([
      [20, 10],
      [5, 165],
    ]);
  });

  it('in an unlabelled square may be read as ratings instead', async () => {
    expect(tallyIn(await answered('1,1,2\n2,2,2\n1,2,1', /as ratings/))).toEqual({
      '1|1|2': 1,
      '2|2|2': 1,
      '1|2|1': 1,
    });
  });

  it('of raters in each category are recognised, with two raters on offer', async () => {
    const text = '3 0\n0 3\n2 1\n1 2';
    const study = await studyOf(text);
    expect(study.unnamedRaters).toBe(true);
    expect(toPatterns(study.variables[0].ratings).map(({ codes }) => codes.join(''))).toEqual([
      '000',
      '111',
      '001',
      '011',
    ]);
    const [{ change }] = (await read(text)).reading!.offers;
    expect(tallyIn(await studyOf(text, { ...change, labelsConfirmed: true }))).toEqual({
      '3|0': 1,
      '0|3': 1,
      '2|1': 1,
      '1|2': 1,
    });
  });

  it('of raters may come with IDs, totals and a category that nobody chose', async () => {
    const rows = scores.map((ratings, item) => [
      `P${item}`,
      ...[1, 2, 3, 4, 5].map((level) => ratings.filter((one) => one === level).length),
      3,
    ]);
    const { variables } = await studyOf(
      csv([['Patient', 'Depression', 'Anxiety', 'Psychosis', 'Other', 'Well', 'Total'], ...rows]),
    );
    expect(variables[0].categories).toEqual(['Depression', 'Anxiety', 'Psychosis', 'Other', 'Well']);
    const patterns = toPatterns(variables[0].ratings);
    expect(Array.from(variables[0].rowOfItem!, (row) => patterns[row].codes.map((code) => code + 1))).toEqual(
      scores.map((ratings) => ratings.toSorted((a, b) => a - b)),
    );
  });
});
