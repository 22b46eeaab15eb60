import { describe, expect, it } from 'vitest';
import { categoryScale } from '../../src/study/order';
import type { Study } from '../../src/study/study';
import { csv, MadeUp } from './madeUp';
import { cohen, itemsOf, rowsOf } from './coefficients';
import { answered, openDoubts, read, studyOf, tableOf, tallyIn } from './read';

/** Two raters' columns, with `_` for a blank. */
function columns(first: string, second: string, header = 'A,B\n'): string {
  const others = second.split(' ');
  return (
    header +
    first
      .split(' ')
      .map((label, at) => `${label},${others[at]}`.replaceAll('_', ''))
      .join('\n')
  );
}

function kappa(study: Study, power = 0): number {
  const { values } = categoryScale(study.variables[0]);
  return cohen(itemsOf(rowsOf(study)), 0, 1, (a, b) =>
    a === b ? 0 : Math.abs(values[a] - values[b]) ** power,
  );
}

const using = (key, use) => (reading) => ({ ...reading, labels: new Map([[key, use]]) });

describe.each(['A,B\n', 'rater1,rater2\n', ''])(
  'known faults of other programs, under the header %j',
  (header) => {
    it.each([
      ['numbers sorted as text', '1 2 3 4 5 6 7 8 9 10', '2 1 4 3 6 5 8 7 10 9', 2, 0.9394],
      [
        'words sorted alphabetically',
        'low low low mid mid high high high',
        'low low mid mid high high high mid',
        1,
        0.5862,
      ],
      ['unused levels dropped', '1 1 2 2 5 5', '1 2 2 5 5 5', 2, 0.7321],
      ['a label that one rater never uses', 'a a b b c c', 'a a b b b b', 0, 0.5],
      ['one rater constant', 'y y y y n', 'y y y y y', 0, 0],
      ['blanks counted as agreement', 'y y n _ _ _ _ _', 'y n n _ _ _ _ _', 0, 0.4],
      ['Maybe handled silently', 'Y Y M M N N N N', 'Y M Y N N N N N', 0, 0.3684],
    ])('%s', async (_, first, second, power, expected) => {
      expect(kappa(await studyOf(columns(first, second, header)), power)).toBeCloseTo(expected, 4);
    });

    it('one category only', async () => {
      expect(tallyIn(await studyOf(columns('y y y y', 'y y y y', header)))).toEqual({ 'y|y': 4 });
    });

    it('labels matched by position', async () => {
      expect(
        kappa(await answered(columns('a a b b c c', 'b b c c d d', header), /all different/)),
      ).toBeCloseTo(-0.2857, 4);
    });

    it('a wild value', async () => {
      expect(openDoubts(await read(columns('1 2 3 1', '1 2 3000000000 2', header)))).toMatchObject([
        { labels: ['3000000000'] },
      ]);
    });

    it('unrated items left unreported', async () => {
      expect((await read(columns('y y _ _ _ _ _ n', 'y n _ _ _ _ _ n', header))).account.unrated).toBe(5);
    });
  },
);

describe('labels', () => {
  const screen = columns('Y Y M M N N N N', 'Y M Y N N N N N');

  it.each([
    ['Y', 0.75],
    ['N', 0.3333],
  ])('let Maybe count as %s on record', async (into, expected) => {
    const study = await studyOf(screen, using('m', { into }));
    expect(kappa(study)).toBeCloseTo(expected, 4);
    expect(study.variables[0].merges).toEqual([{ from: 'M', into }]);
  });

  it('are one when they differ in case, spacing, Unicode form, quotes or a full stop', async () => {
    const { variables } = await studyOf(
      csv([
        ['Ann', 'Bo'],
        ['Rejeté', 'rejete\u0301.'],
        ['Not  sure', '“not sure”'],
        ['Rejeté', 'Not  sure'],
      ]),
    );
    expect(tableOf(variables[0])).toEqual([
      [1, 0],
      [1, 1],
    ]);
  });

  it('tell missing codes and errors from None, 0 and false', async () => {
    const text = columns('None 0 false NA #N/A . None 0 false', 'None 0 false 0 0 #DIV/0! None 0 NULL');
    expect(tallyIn(await studyOf(text))).toEqual({ 'None|None': 2, '0|0': 2, 'false|false': 1 });
    expect(itemsOf(rowsOf(await studyOf(text, using('na', 'category'))))).toHaveLength(6);
  });

  it('flag a question mark, and suggest a merge of a typing slip without making it', async () => {
    const { study, account } = await read(
      columns('Include Exclude Exclude ? Include Include', 'Include Exlcude Exclude Exclude Include Exclude'),
    );
    expect(study?.variables[0].categories).toHaveLength(4);
    expect(account.questions.map(({ doubt }) => doubt)).toMatchObject([
      { about: 'maybeMissing', labels: ['?'] },
      { about: 'alikeLabels', label: 'Exlcude', into: 'Exclude' },
    ]);
  });

  it('that differ between the raters are matched first, with suggestions', async () => {
    const text = columns('Yes No Maybe Yes No No', 'Y N Maybe Y Y N');
    const outcome = await read(text);
    const { study } = outcome;
    expect(openDoubts(outcome)).toMatchObject([{ about: 'unmatchedLabels', rater: 'B' }]);
    expect(tableOf(study.variables[0])).toEqual([
      [2, 0, 1],
      [0, 1, 0],
      [0, 0, 2],
    ]);
  });

  it.each(['9', '-9', '99', '999'])('ask about a stray %s on a scale of 1 to 5', async (code) => {
    const study = await answered(columns('1 2 3 4 5 3 2', `1 2 3 4 5 ${code} 2`), /as missing/);
    expect(study.variables[0].categories).toEqual(['1', '2', '3', '4', '5']);
  });

  it('ask what a blank means beside one mark', async () => {
    expect(
      tableOf((await answered(columns('x x _ _ _ x', 'x _ _ _ x x'), /means “No”/)).variables[0]),
    ).toEqual([
      [2, 1],
      [1, 2],
    ]);
  });

  it.each([
    ['joy fear joy;fear joy fear', ['fear', 'joy'], true],
    [
      'Yes;surely No;surely Yes;maybe No;maybe Yes;surely',
      ['No;maybe', 'No;surely', 'Yes;maybe', 'Yes;surely'],
      false,
    ],
  ])('are parted only where the parts are labels: %s', async (cells, categories, areSets) => {
    const { study, atOnce } = await read(columns(cells, cells));
    expect([study.variables[0].categories, 'sets' in study.variables[0], atOnce]).toEqual([
      categories,
      areSets,
      !areSets,
    ]);
  });

  it.each([
    [['Strongly disagree', 'Disagree', 'Agree', 'Strongly agree']],
    [
      [
        'I have no problems walking',
        'I have slight problems walking',
        'I have severe problems walking',
        'I am unable to walk',
      ],
    ],
    [
      [
        'I am not anxious or depressed',
        'I am moderately anxious or depressed',
        'I am extremely anxious or depressed',
      ],
    ],
    [['None', 'Weak: one study', 'Moderate: some studies', 'Strong: many studies']],
    [['Grade 2', 'Grade 3', 'Grade 10']],
  ])('come in the order of their scale: %j', async (scale) => {
    const { variables } = await studyOf(csv([['Ann', 'Bo'], ...new MadeUp().ratings(40, scale)]));
    expect(variables[0].categories).toEqual(scale);
  });
});

describe('measurements', () => {
  it('are recognised, with decimal commas too', async () => {
    const study = await studyOf('1,5;2,5\n3,25;3,1\n10,4;9,9\n7,2;7,2\n5,3;6');
    expect(Array.from(study.variables[0].measurements!)).toEqual([
      1.5, 2.5, 3.1, 3.25, 5.3, 6, 7.2, 9.9, 10.4,
    ]);
    expect(tallyIn(study)).toEqual({ '1.5|2.5': 1, '3.25|3.1': 1, '10.4|9.9': 1, '7.2|7.2': 1, '5.3|6': 1 });
  });

  it('can be made of whole numbers, as in Shrout and Fleiss’s example', async () => {
    const text = 'Target,J1,J2,J3,J4\n1,9,2,5,8\n2,6,1,3,2\n3,8,4,6,8\n4,7,1,2,6\n5,10,5,6,9\n6,6,2,4,7';
    expect((await studyOf(text)).raters).toEqual(['J1', 'J2', 'J3', 'J4']);
    expect(
      tallyIn(await studyOf(text, (reading) => ({ ...reading, values: new Map([['', 'measurements']]) }))),
    ).toHaveProperty(['10|5|6|9'], 1);
  });

  it('ask whether 1,234 is over a thousand', async () => {
    const study = await answered('Ann\tBo\n987\t1,012\n1,234\t1,200\n640\t655\n812\t799', /thousands/);
    expect(tallyIn(study)).toHaveProperty(['987|1012'], 1);
  });

  it('in two lists keep their decimal commas', async () => {
    const study = await studyOf(['1,5\n2,05\n3,25\n4,1', '1,4\n2,1\n3,05\n4,1']);
    expect(tallyIn(study)).toEqual({ '1.5|1.4': 1, '2.05|2.1': 1, '3.25|3.05': 1, '4.1|4.1': 1 });
  });

  it('in rising order are not taken for row numbers', async () => {
    expect(
      tallyIn(await studyOf('Wright,Mini\n178,259\n267,260\n413,364\n494,512\n650,658\n656,626')),
    ).toHaveProperty(['494|512'], 1);
  });
});
