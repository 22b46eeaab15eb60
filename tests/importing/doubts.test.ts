import { describe, expect, it } from 'vitest';
import { summaryClauses } from '../../src/text/reading/summary';
import { csv, MadeUp, table, tallyOf, type Cell } from './madeUp';
import { answered, file, openDoubts, read, studyOf, tallyIn } from './read';

const made = new MadeUp(5);
const yesNo = made.ratings(150, ['Yes', 'No']);
const second = made.ratings(150, ['Yes', 'No']);
const votes = made.ratings(150, ['Include', 'Exclude', 'Maybe']);
const scores = made.ratings(150, [1, 2, 3, 4, 5]);
const three = made.ratings(150, ['Yes', 'No'], 3);
const flag = (): string => made.pick(['Yes', 'No']);
const settled = ([one, other]: string[]): string[] => Array<string>(2).fill(made.pick([one, other]));
const why = (vote: string): string => (vote === 'Exclude' ? made.pick(['design', 'population']) : '');

describe('shows the reading before taking a column for a rater, or leaving one out', () => {
  it.each<[string, string, RegExp, Cell[][]]>([
    [
      'an unfamiliar yes/no fact',
      table('Volltext,Uta,Jo', yesNo, (pair) => [flag(), ...pair]),
      /^Raters Uta and Jo$/,
      yesNo,
    ],
    [
      'facts named like initials',
      table('RCT,KT,MW,PDF', yesNo, (pair) => [flag(), ...pair, flag()]),
      /^Raters KT and MW$/,
      yesNo,
    ],
    [
      'a fact that goes with the ratings',
      table('Uta,Jo,Randomised', yesNo, (pair) => [...pair, made.pick([pair[0], flag()])]),
      /^Raters Uta and Jo$/,
      yesNo,
    ],
    [
      'sixty facts between the raters',
      table(
        `Priya,${Array.from({ length: 60 }, (_, at) => `Criterion ${at}`).join()},Chen`,
        yesNo,
        ([a, b]) => [a, ...Array.from({ length: 60 }, flag), b],
      ),
      /^Raters Priya and Chen$/,
      yesNo,
    ],
    [
      'a fact named like a rater',
      table('Human,Reviewer 1,Reviewer 2', yesNo, (pair) => [flag(), ...pair]),
      /^Raters Reviewer 1 and/,
      yesNo,
    ],
    [
      'a third rater named unlike the others',
      table('Rater 1,Rater 2,Wei', three, (row) => row),
      /Wei/,
      three,
    ],
    [
      'a consensus in the first column',
      table('Lopullinen,Aino,Eero', votes, (pair) => [settled(pair)[0], ...pair]),
      /^Raters Aino and Eero$/,
      votes,
    ],
    [
      'the mean of two raters',
      table('Aino,Eero,Keskiarvo', scores, ([a, b]) => [a, b, (a + b) / 2]),
      /^Raters Aino and Eero$/,
      scores,
    ],
    [
      'a third reviewer of conflicts and Maybes',
      table('Reviewer 1,Reviewer 2,Reviewer 3', votes, ([a, b]) => [a, b, a !== b || a === 'Maybe' ? b : '']),
      /^Raters Reviewer 1 and Reviewer 2$/,
      votes,
    ],
    [
      'revised ratings under the raters’ names',
      table('Aino,Eero,Aino uusi,Eero uusi', votes, (pair) => [...pair, ...settled(pair)]),
      /^Raters Aino and Eero/,
      votes,
    ],
    [
      'two stages under the raters’ names',
      table('Uta,Jo,Uta FT,Jo FT', yesNo, (pair, at) => [...pair, ...second[at]]),
      /^Raters Uta and Jo$/,
      yesNo,
    ],
  ])('%s', async (_, text, answer, expected) => {
    expect((await read(text)).atOnce).toBe(false);
    expect(tallyIn(await answered(text, answer))).toEqual(tallyOf(expected));
  });
});

describe('proposes the raters', () => {
  it.each<[string, string, Cell[][]]>([
    ['for three raters under their names', table('Khaled,Mildred,Wei', three, (row) => row), three],
    [
      'beside columns worked out from the raters’',
      table('Reviewer 1,Reviewer 2,Reviewers agree,Both reviewers', yesNo, ([a, b]) => [
        a,
        b,
        a === b ? 'Yes' : 'No',
        a === b ? a : 'No',
      ]),
      yesNo,
    ],
    [
      'beside each rater’s confidence',
      table('Sam,Confidence,Lee,Confidence', votes, ([a, b], at) => [a, scores[at][0], b, scores[at][1]]),
      votes,
    ],
    [
      'for marks called “Note”',
      table('copie,Note correcteur 1,Note correcteur 2', scores, (pair, at) => [at, ...pair]),
      scores,
    ],
    [
      'for one rater on two occasions',
      table('id,Time 1,Time 2', scores, (pair, at) => [at, ...pair]),
      scores,
    ],
    [
      'for titles and abstracts screened apart',
      table('Title_KT,Title_MW,Abstract_KT,Abstract_MW', yesNo, (pair, at) => [...pair, ...second[at]]),
      yesNo,
    ],
  ])('%s', async (_, text, expected) => {
    expect(tallyIn(await studyOf(text))).toEqual(tallyOf(expected));
  });

  it('for two codes that are both rare', async () => {
    const codes = [0, 1].map(() => made.ratings(300, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]));
    const study = await studyOf(
      table('cost_AB,cost_CD,fear_AB,fear_CD', codes[0], (pair, at) => [...pair, ...codes[1][at]]),
    );
    expect([tallyIn(study, 0), tallyIn(study, 1)]).toEqual(codes.map(tallyOf));
  });
});

it('a remark that follows each rater’s column is not taken for the ratings', async () => {
  const text = table('Uta,Grund,Jo,Grund', votes, ([a, b]) => [a, why(a), b, why(b)]);
  const study = await studyOf(text);
  expect(tallyIn(study)).toEqual(tallyOf(votes));
});

describe('a consensus listed among the raters is left out, and named', () => {
  const names = ['Ann', 'Bo', 'Consensus'];
  const rows = votes.map(([a, b]) => [a, b, a]);
  const long = csv([
    ['study', 'reviewer', 'vote'],
    ...rows.flatMap((row, at) => row.map((vote, by) => [at, names[by], vote])),
  ]);
  const files = (all: string[]): File[] =>
    all.map((name, by) =>
      file(
        `${name}.csv`,
        table('id,vote', rows, (row, at) => [at, row[by]]),
      ),
    );

  it.each([
    ['in a long table', long],
    ['among files', files(names)],
    [
      'among rows',
      csv([
        ['Rater', ...rows.map((_, at) => `Case ${at}`)],
        ...names.map((name, by) => [name, ...rows.map((row) => row[by])]),
      ]),
    ],
  ])('%s', async (_, given) => {
    const outcome = await read(given);
    expect(tallyIn(outcome.study)).toEqual(tallyOf(votes));
    expect(summaryClauses(outcome).join()).toContain('“Consensus” left out');
  });

  it('unless the user counts it, or it is one rater’s only file', async () => {
    expect(tallyIn(await studyOf(long, (reading) => ({ ...reading, raters: undefined })))).toEqual(
      tallyOf(rows),
    );
    expect(tallyIn(await studyOf(files(['ann', 'bo_updated', 'cy'])))).toEqual(tallyOf(rows));
  });
});

it('a label that one rater alone uses often is pointed out', async () => {
  const text = table('Ann,Bo', yesNo, ([a, b], at) => [a, at < 60 ? b : 'not screened']);
  expect(openDoubts(await read(text))).toMatchObject([
    { about: 'ownLabel', rater: 'Bo', labels: ['not screened'], count: 90 },
  ]);
  expect(tallyIn(await answered(text, /as missing/))).toEqual(tallyOf(yesNo.slice(0, 60)));
});
