import { describe, expect, it } from 'vitest';
import { toPatterns } from '../../src/study/patterns';
import { withRole } from '../../src/study/readingEdits';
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
    ',No (Bo),Yes (Bo)\nYes (Ann),10,20\nNo (Ann),165,5',
    '1\t0\n0\t10\t20\n1\t165\t5',
    ',Total,No,Yes\nYes,30,10,20\nNo,170,165,5',
    '| | R2: No | R2: Yes |\n|---|---|---|\n| **R1: Yes** | 10 | 20 |\n| **R1: No** | 165 | 5 |',
    ',Yes,No\nYes,20,10\nNo,5,165\n\nKappa,0.68,',
    'Yes,No\n20,10\n5,165',
    'Yes,20,10\nNo,5,165',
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

  it('with other labels across than down wait to be matched', async () => {
    expect(tableOf((await answered(',Pos,Neg\nYes,20,10\nNo,5,165', /“Pos” is “Yes”/)).variables[0])).toEqual(
      [
        [20, 10],
        [5, 165],
      ],
    );
  });

  it.each([
    [',N,Y\nYes,10,20\nNo,165,5', /“N” is “No”/],
    [',Neg,Pos\nYes,10,20\nNo,165,5', /“Neg” is “No”/],
  ])('with other labels across, in another order, are matched by meaning: %j', async (text, answer) => {
    expect(tallyIn(await answered(text, answer))).toEqual({
      'Yes|Yes': 20,
      'Yes|No': 10,
      'No|Yes': 5,
      'No|No': 165,
    });
  });

  it('with one label spelt differently across wait for it to be matched', async () => {
    const text = ',b,a,c,Unsure\na,1,9,0,0\nb,8,0,0,0\nc,0,0,7,0\nUnclear,0,0,0,5';
    expect(tallyIn(await answered(text, /“Unsure” is “Unclear”/))).toEqual({
      'a|a': 9,
      'a|b': 1,
      'b|b': 8,
      'c|c': 7,
      'Unclear|Unclear': 5,
    });
    expect((await answered(text, /all different/)).variables[0].categories).toHaveLength(5);
  });

  it('may be listed cell by cell under any name', async () => {
    const study = await studyOf('Aino,Eero,Lkm\nYes,Yes,20\nYes,No,10\nNo,Yes,5\nNo,No,165');
    expect(tallyIn(study)).toEqual({ 'Yes|Yes': 20, 'Yes|No': 10, 'No|Yes': 5, 'No|No': 165 });
  });

  it('on one line wait for their order', async () => {
    expect(tableOf((await answered('20 165 10 5', /agreements first/)).variables[0])).toEqual([
      [20, 10],
      [5, 165],
    ]);
  });

  it('in an unlabelled square may be read as ratings instead', async () => {
    expect(tallyIn(await answered('1,1,2\n2,2,2\n1,2,1', /^Raters/))).toEqual({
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
    expect(
      tallyIn(
        await studyOf(text, (reading) => ({ ...withRole(reading, 0, [0, 1], 'rating'), labelsDiffer: true })),
      ),
    ).toEqual({
      '3|0': 1,
      '0|3': 1,
      '2|1': 1,
      '1|2': 1,
    });
  });

  it('are not seen in raters who always agree on 0 or 1', async () => {
    const text = `Ann,Bo\n${'0,0\n'.repeat(3)}${'1,1\n'.repeat(11)}`;
    expect(tallyIn(await studyOf(text))).toEqual({ '0|0': 3, '1|1': 11 });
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
