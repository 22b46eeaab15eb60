import { describe, expect, it } from 'vitest';
import { withColumns, withRole } from '../../src/study/readingEdits';
import { questionText } from '../../src/text/reading/questions';
import { csv, MadeUp, table, tallyOf, type Cell } from './madeUp';
import { answered, openDoubts, read, studyOf, tallyIn } from './read';

const made = new MadeUp();
const pairs = made.ratings(60, ['Include', 'Exclude', 'Maybe']);
const yesNo = made.ratings(60, ['Yes', 'No']);
const binary = made.ratings(60, [0, 1]);
const scores = made.ratings(60, [1, 2, 3, 4, 5]);
const triples = made.ratings(60, ['cat', 'dog', 'bird'], 3);
const plain = table('id,Ann,Bo', pairs, (pair, at) => [at + 1, ...pair]);
const body = csv(pairs);

describe('finds the raters’ columns', () => {
  it.each<[string, string, Cell[][]]>([
    [
      'among 70 columns of metadata, far apart',
      table(
        `Key,Item Type,Publication Year,Author,Title,KT,Open Access,Peer reviewed,Volume,Issue,Language,${Array.from({ length: 57 }, (_, at) => `Extra field ${at}`).join()},MW,Date Added`,
        pairs,
        ([a, b], at) => [
          `K${at}X`,
          'journalArticle',
          made.pick([2019, 2020, 2021]),
          made.text(2),
          made.text(),
          a,
          made.pick(['Yes', 'No']),
          made.pick(['Yes', 'No']),
          made.pick([1, 2, 3]),
          made.pick([1, 2, 3]),
          'en',
          ...Array.from({ length: 57 }, (_, extra) => (extra % 9 ? '' : made.text(6))),
          b,
          '2024-01-02',
        ],
      ),
      pairs,
    ],
    [
      'beside flags with the same labels',
      table('id,has_pdf,reviewer_1,reviewer_2,is_duplicate', yesNo, (pair, at) => [
        at,
        made.pick(['Yes', 'No']),
        ...pair,
        made.pick(['Yes', 'No']),
      ]),
      yesNo,
    ],
    [
      'under names, beside a flag with the same labels',
      table('id,Ann,Bo,full text available', yesNo, (pair, at) => [at, ...pair, made.pick(['Yes', 'No'])]),
      yesNo,
    ],
    [
      'beside a column of matches',
      table('Ann,Bo,Agree', binary, ([a, b]) => [a, b, Number(a === b)]),
      binary,
    ],
    [
      'beside the decision they reached',
      table('Title,Ann,Bo,Decision', pairs, ([a, b]) => [made.text(), a, b, a]),
      pairs,
    ],
    [
      'beside their revised ratings',
      table('id,r1,r2,r1_revised,r2_revised', pairs, ([a, b], at) => [at, a, b, a, a]),
      pairs,
    ],
    [
      'beside their notes and reasons',
      table('id,R1 decision,R1 reason,R1 notes,R2 decision,R2 reason,R2 notes', pairs, ([a, b], at) => [
        at,
        a,
        made.pick(['', 'population', 'design']),
        made.pick(['', 'check']),
        b,
        made.pick(['', 'population', 'design']),
        '',
      ]),
      pairs,
    ],
    [
      'beside a third who only settles ties',
      table('id,Reviewer 1,Reviewer 2,Reviewer 3', pairs, ([a, b], at) => [at, a, b, a === b ? '' : b]),
      pairs,
    ],
    ['under one header twice', table('id,decision,decision', pairs, (pair, at) => [at, ...pair]), pairs],
    ['under numbers', table('item,1,2', scores, (pair, at) => [at + 1, ...pair]), scores],
    ['under pandas’ numbers', table(',0,1', binary, (pair, at) => [at, ...pair]), binary],
    [
      'in Polish',
      table('Lp.,Tytuł,Kasia,Marek,Rok', yesNo, ([a, b], at) => [
        at + 1,
        made.text(),
        a,
        b,
        made.pick([2001, 2002]),
      ]),
      yesNo,
    ],
    [
      'beside a fact that the export holds twice',
      table('jana,Subject Categories,Research Areas,tom', binary, ([a, b], at) => [
        a,
        ...Array<string>(2).fill(['Nursing', 'Oncology'][at % 2]),
        b,
      ]),
      binary,
    ],
    [
      'beside the arm of a trial',
      table('id,group,ann,bo', binary, (pair, at) => [at, at % 2, ...pair]),
      binary,
    ],
    [
      'beside a count of citations',
      table('Title,Source title,Cited by,Ann,Bo', pairs, (pair, at) => [
        made.text(),
        `Journal ${at % 5}`,
        at % 13,
        ...pair,
      ]),
      pairs,
    ],
    [
      'when the last study is by Cohen',
      table('Study,Ann,Bo', pairs, (pair, at) => [`${at < 59 ? 'Smith' : 'Cohen'} ${1960 + at}`, ...pair]),
      pairs,
    ],
    ['in Chinese', table('编号,甲,乙', pairs, (pair, at) => [`A${at}`, ...pair]), pairs],
    [
      'as patient and proxy',
      table('id,age,sex,patient,proxy', scores, (pair, at) => [at, 60 + (at % 30), 1 + (at % 2), ...pair]),
      scores,
    ],
    [
      'as a model and a gold label',
      table('text,gold,prediction', pairs, (pair) => [made.text(), ...pair]),
      pairs,
    ],
    [
      'as people and a model',
      table('id,annotator_1,annotator_2,gpt-4o', triples, (three, at) => [at, ...three]),
      triples,
    ],
    [
      'as a person and two models',
      table('id,human,gpt_4,gpt_5', triples, (three, at) => [at, ...three]),
      triples,
    ],
    [
      'when two share a surname',
      table('id,Ann Smith,Bob Smith,Cy Jones', triples, (three, at) => [at, ...three]),
      triples,
    ],
    ['with IDs and no header', csv(scores.map((pair, at) => [at + 1, ...pair])), scores],
    ['with text IDs and no header', csv(pairs.map((pair, at) => [`S${at}`, ...pair])), pairs],
    [
      'when R wrote row names',
      `"Ann" "Bo"\n${pairs.map(([a, b], at) => `"${at + 1}" "${a}" "${b}"`).join('\n')}`,
      pairs,
    ],
  ])('%s', async (_, text, expected) => {
    const study = await studyOf(text);
    expect(study.variables).toHaveLength(1);
    expect(tallyIn(study)).toEqual(tallyOf(expected));
  });
});

describe('reads a table as people save or type it', () => {
  it.each([
    ['under titles and a key', `Pilot screen\nReviewer:,Ann\n\n${plain}`],
    ['under a title of two cells', `Pilot screen,2026\n\nAnn,Bo\n${body}`],
    ['under a title and no header', `Pilot screen of abstracts\n${body}`],
    ['under Excel’s separator line', `sep=;\n${plain.replaceAll(',', ';')}`],
    ['above totals', `${plain}\nTotal,31,29`],
    ['above a summary', `${plain}\n\n,Include,20\n,Exclude,25\n,Kappa,0.61`],
    ['above a note', `Ann,Bo\n${body}\nExported on 2 May`],
    ['above a note with a comma', `Ann,Bo\n${body}\n\nChecked by Cy, 2 May`],
    ['with the header printed again', `Ann,Bo\n${csv(pairs.slice(0, 30))}\nAnn,Bo\n${csv(pairs.slice(30))}`],
    [
      'with mixed line ends and blank lines',
      plain
        .split('\n')
        .map((line, at) => line + ['\n', '\r\n', '\r', '\n\n'][at % 4])
        .join(''),
    ],
    ['with spaces after the commas', plain.replaceAll(',', ', ')],
    ['with a comma after each line', plain.replaceAll('\n', ',\n')],
    ['set in from the corner', `,,,\n,${plain.replaceAll('\n', '\n,')}`],
    ['parted by spaces', `Ann   Bo\n${body.replaceAll(',', '  ')}`],
    [
      'as Markdown',
      `| id | Ann | Bo |\n|---|---|---|\n${pairs.map(([a, b], at) => `| ${at} | ${a} | ${b} |`).join('\n')}`,
    ],
    [
      'with a bare quotation mark from the clipboard',
      `title\tAnn\tBo\n${pairs.map((pair, at) => [at === 5 ? '"Quoted" start' : made.text(), ...pair].join('\t')).join('\n')}`,
    ],
  ])('%s', async (_, text) => {
    const study = await studyOf(text);
    expect(study.variables[0].categories).toEqual(['Exclude', 'Maybe', 'Include']);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  });
});

describe('asks before any number', () => {
  it('when a third column in an unknown language may be the agreed decision', async () => {
    const text = table('nro,Aino,Eero,Lopullinen', pairs, ([a, b], at) => [at, a, b, made.pick([a, b])]);
    expect(tallyIn(await studyOf(text))).toEqual(tallyOf(pairs));
  });

  it('when a study’s ratings repeat on each of its outcome rows', async () => {
    const rows = pairs.flatMap((pair, at) =>
      ['pain', 'sleep', 'falls'].slice(at % 3).map((outcome) => [`Smith ${at}`, outcome, ...pair]),
    );
    const text = csv([['row_id', 'Study', 'Outcome', 'r1', 'r2'], ...rows.map((row, at) => [at, ...row])]);
    expect(tallyIn(await answered(text, /once/))).toEqual(tallyOf(pairs));
    expect(tallyIn(await answered(text, /item of its own/))).toEqual(
      tallyOf(rows.map((row) => row.slice(2))),
    );
  });

  it.each([
    ['too many', '7,Include,Include,Exclude', /Line 8 .* 4 cells/],
    ['too few', '7,Include', /Line 8 .* 2 cells/],
  ])('when a row has %s cells', async (_, line, message) => {
    const text = plain.split('\n').with(7, line).join('\n');
    expect(questionText(openDoubts(await read(text))[0])).toMatch(message);
    expect(tallyIn(await answered(text, /Leave/))).toEqual(tallyOf(pairs.toSpliced(6, 1)));
  });

  it('for the second rater, when there is one', async () => {
    const { needsSecondRater } = await read(
      table('id,title,year,decision', pairs, ([a], at) => [at, made.text(), 2020 + (at % 3), a]),
    );
    expect(needsSecondRater).toBe(true);
  });
});

describe('follows the user’s choices', () => {
  const text = table('id,site,stage,Ann,Bo', pairs, (pair, at) => [
    at,
    `Home ${at % 6}`,
    at < 20 ? 'pilot' : 'full',
    ...pair,
  ]);

  it('of a row filter', async () => {
    expect(
      tallyIn(
        await studyOf(text, (reading) =>
          withColumns(reading, 0, [2], ({ header }) => ({ header, role: 'unused', keep: ['PILOT'] })),
        ),
      ),
    ).toEqual(tallyOf(pairs.slice(0, 20)));
  });

  it('of cluster and group columns', async () => {
    const {
      variables: [{ ratings, rowOfItem }],
      clusterName,
      groups,
    } = await studyOf(text, (reading) => ({ ...withRole(reading, 0, [1], 'cluster'), stages: false }));
    expect([clusterName, groups]).toEqual(['site', { name: 'stage', labels: ['pilot', 'full'] }]);
    const found = Array.from(rowOfItem!, (row) => [ratings.cluster![row], ratings.group![row]]);
    expect(found).toEqual(pairs.map((_, at) => [at % 6, Number(at >= 20)]));
  });
});

it.each([',score,score', '-,-,'])('skips the line of units %s under the header', async (units) => {
  const rows = Array.from({ length: 40 }, (_, at) => `${at + 1},${at % 2},${at < 4 ? 0 : at % 2}`);
  const study = await studyOf(['id,a,b', units, ...rows].join('\n'));
  expect(study.variables[0].categories).toEqual(['0', '1']);
  expect(tallyIn(study)).toEqual({ '0|0': 20, '1|0': 2, '1|1': 18 });
});
