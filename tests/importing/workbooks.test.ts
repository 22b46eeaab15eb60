import { writeXlsx } from 'hucre';
import { describe, expect, it } from 'vitest';
import { csv, MadeUp, table, tallyOf } from './madeUp';
import { file, read, studyOf, tallyIn } from './read';

// Made-up working files, with what researchers and survey programs put around the ratings.

const made = new MadeUp(23);
const pairs = made.ratings(60, ['Include', 'Exclude']);
const titles = pairs.map(() => made.text());
const book = async (name, ...sheets) => new File([await writeXlsx({ sheets })], name);
const namesOf = ({ variables }) => variables.map(({ name }) => name);

describe('a workbook', () => {
  const header = ['ID', 'Title', 'KT', 'MW'];
  const rows = pairs.map((ratings, at) => [at + 1, titles[at], ...ratings]);

  it.each([
    [
      'Kappa',
      [
        ['', 'Include', 'Exclude'],
        ['Include', 20, 5],
        ['Exclude', 4, 31],
      ],
    ],
    ['Disagreements', [header, ...rows.filter((row) => row[2] !== row[3])]],
  ])('is read from its ratings, and not its sheet %s', async (name, extra) => {
    const study = await studyOf(
      await book('log.xlsx', { name: 'All', rows: [header, ...rows] }, { name, rows: extra }),
    );
    expect(study.raters).toEqual(['KT', 'MW']);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  });

  it('may have cells merged over both rows of its header', async () => {
    const merges = [
      ...[0, 1, 2, 7].map((column) => ({ startRow: 0, endRow: 1, startCol: column, endCol: column })),
      ...[3, 5].map((column) => ({ startRow: 0, endRow: 0, startCol: column, endCol: column + 1 })),
    ];
    const designs = made.ratings(60, ['trial', 'cohort']);
    const study = await studyOf(
      await book('log.xlsx', {
        name: 'Log',
        merges,
        rows: [
          ['Source', 'Title', 'Language', 'Ann', null, 'Bo', null, 'Checked'],
          [null, null, null, 'Decision', 'Design', 'Decision', 'Design', null],
          ...pairs.map(([a, b], at) => [
            'Embase',
            titles[at],
            'English',
            a,
            designs[at][0],
            b,
            designs[at][1],
            'done',
          ]),
        ],
      }),
    );
    expect(study.raters).toEqual(['Ann', 'Bo']);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  });

  it('does not count a title merged across the table as a rating', async () => {
    const merges = [{ startRow: 31, endRow: 31, startCol: 0, endCol: 3 }];
    const parted = [header, ...rows.toSpliced(30, 0, ['Grey literature'])];
    expect(tallyIn(await studyOf(await book('log.xlsx', { name: 'All', rows: parted, merges })))).toEqual(
      tallyOf(pairs),
    );
  });

  it('saved as text keeps the few names in the lower row of its header', async () => {
    const study = await studyOf(
      csv([
        ['ID', 'Title', 'Source', 'Language', 'Decision', ''],
        ['', '', '', '', 'Ann', 'Bo'],
        ...pairs.map((ratings, at) => [at + 1, titles[at], 'Embase', 'English', ...ratings]),
      ]),
    );
    expect(study.raters).toEqual(['Decision · Ann', 'Decision · Bo']);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  });

  it('for each rater may have stages with different columns', async () => {
    const own = (rater) => pairs.map((ratings, at) => [titles[at], ratings[rater]]);
    const books = ['AB', 'CD'].map((name, rater) =>
      book(
        `${name}.xlsx`,
        { name: 'Abstracts', rows: [['Title', 'Decision'], ...own(rater)] },
        { name: 'Full text', rows: [['Title', 'Decision', 'Notes'], ...own(rater).slice(0, 20)] },
      ),
    );
    const study = await studyOf(await Promise.all(books));
    expect(study.raters).toEqual(['AB', 'CD']);
    expect(tallyIn(study, 0, 0)).toEqual(tallyOf(pairs));
    expect(tallyIn(study, 0, 1)).toEqual(tallyOf(pairs.slice(0, 20)));
  });
});

it('takes the files that share their items for the raters of one part', async () => {
  const files = ['lena', 'omar'].flatMap((name, rater) =>
    ['health', 'sports', 'travel'].map((topic, part) =>
      file(
        `${name}_${topic}.csv`,
        csv([
          ['text', 'label'],
          ...pairs.map((ratings, at) => [titles[at], ratings[rater]]).slice(20 * part, 20 * part + 20),
        ]),
      ),
    ),
  );
  const study = await studyOf(files);
  expect(study.raters).toEqual(['lena', 'omar']);
  expect(tallyIn(study)).toEqual(tallyOf(pairs));
});

it('never adds a rating to the row number that pairs two files', async () => {
  const codes = [
    [0, 1],
    [0, 1, 2],
    [0, 0, 0, 0, 1],
  ].map((scale) => made.ratings(60, scale));
  codes.push(pairs.map((_, at) => [at % 2, at < 3 ? 1 - (at % 2) : at % 2]));
  const files = ['Maria', 'Tom'].map((name, rater) =>
    file(
      `${name}.csv`,
      table('ID,Humour,Tone,Anger,Fear', pairs, (_, at) => [at + 1, ...codes.map((own) => own[at][rater])]),
    ),
  );
  const study = await studyOf(files);
  expect(namesOf(study)).toEqual(['Humour', 'Tone', 'Anger', 'Fear']);
  expect(tallyIn(study, 3)).toEqual(tallyOf(codes[3]));
});

it('pairs files with no IDs by position, and not by their ratings', async () => {
  const facts = pairs.map((_, at) => [
    2015 + (at % 5),
    ['Times', 'Post', 'Sun'][at % 3],
    1 + Math.floor(at / 15),
  ]);
  const tones = facts.map(([, , tone], at) => [tone, at % 20 === 7 ? 5 : tone]);
  const files = ['Maria', 'Tom'].map((name, rater) =>
    file(
      `${name}.csv`,
      table('Year,Outlet,Tone,Decision', pairs, (ratings, at) => [
        ...facts[at].slice(0, 2),
        tones[at][rater],
        ratings[rater],
      ]),
    ),
  );
  const study = await studyOf(files);
  expect(namesOf(study)).toEqual(['Tone', 'Decision']);
  expect(tallyIn(study, 1)).toEqual(tallyOf(pairs));
});

it('takes a column of perfect agreement for the ratings, and not the notes beside it', async () => {
  const files = ['Maria', 'Tom'].map((name, rater) =>
    file(
      `${name}.csv`,
      table('ID,Humour,Notes', pairs, ([label], at) => [
        at + 1,
        label,
        at === rater ? made.text(2) : at === rater + 9 ? made.text(3) : '',
      ]),
    ),
  );
  expect(namesOf(await studyOf(files))).toEqual(['Humour']);
});

describe('a survey export', () => {
  const answers = made.ratings(12, ['low', 'medium', 'high'], 3);
  const rows = [0, 1, 2].map((rater) => [
    `2024-05-0${rater + 1}`,
    `R_${rater}x`,
    ...answers.map((own) => own[rater]),
  ]);

  it('from Qualtrics has its questions under the header', async () => {
    const header = ['StartDate', 'ResponseId', ...answers.map((_, at) => `Q${at + 1}`), 'Finished'];
    const questions = ['Start Date', 'Response ID', ...answers.map(() => made.text()), 'Finished'];
    const ids = header.map((name) => `{"ImportId":"${name}"}`);
    for (const headings of [[questions], [questions, ids]])
      expect(
        tallyIn(await studyOf(csv([header, ...headings, ...rows.map((row) => [...row, 'True'])]))),
      ).toEqual(tallyOf(answers));
  });

  it('that asks the same questions of each item has a variable for each', async () => {
    const header = ['Timestamp', 'Rater', ...answers.map((_, at) => ['Warmth', 'Clarity'][at % 2])];
    const study = await studyOf(csv([header, ...rows]));
    expect(namesOf(study)).toEqual(['Warmth', 'Clarity']);
    expect(tallyIn(study, 1)).toEqual(tallyOf(answers.filter((_, at) => at % 2 === 1)));
  });
});

describe('a second variable', () => {
  it.each([
    ['id,relevant_x,relevant_y,topic_x,topic_y', 'topic', made.ratings(60, ['cost', 'trust', 'access'])],
    [
      'id,relevant_1,relevant_2,code_1,code_2',
      'code',
      pairs.map(() => made.text(4)).map((code, at) => [code, at % 5 ? code : made.text(4)]),
    ],
  ])('is kept in %s', async (header, name, codes) => {
    const study = await studyOf(table(header, pairs, (ratings, at) => [at + 1, ...ratings, ...codes[at]]));
    expect(namesOf(study)).toEqual(['relevant', name]);
    expect(tallyIn(study, 1)).toEqual(tallyOf(codes));
  });

  it('is not made of a REDCap form’s status', async () => {
    const [size, shape] = [made.ratings(30, [0, 1, 2]), made.ratings(30, [0, 1, 2])];
    const rows = size.flatMap((own, at) =>
      ['Ann', 'Bo'].map((name, rater) => [at + 1, name, own[rater], shape[at][rater], 2]),
    );
    const study = await studyOf(csv([['record_id', 'reader', 'size', 'shape', 'scan_complete'], ...rows]));
    expect(namesOf(study)).toEqual(['size', 'shape']);
  });

  it('is not made of a list that holds one value', async () => {
    const records = made.ratings(40, ['good', 'bad'], 3).map((votes, id) =>
      JSON.stringify({
        id,
        'label.responses': votes,
        'label.responses.status': votes.map(() => 'submitted'),
      }),
    );
    expect(namesOf(await studyOf(file('records.jsonl', records.join('\n'))))).toEqual(['label.responses']);
  });

  it('is not made of a further place for a numbered code', async () => {
    const rows = titles.flatMap((_, at) =>
      ['Ann', 'Bo'].map((name) => [at + 1, name, made.pick([1, 2, 3]), made.pick(['', '', 4, 5])]),
    );
    const { variables } = await studyOf(csv([['id', 'coder', 'code1', 'code2'], ...rows]));
    expect(variables.map(({ sets }) => sets !== undefined)).toEqual([true]);
  });
});

it('does not say that numbers which start again differ in every row', async () => {
  const { reading } = await read(
    table('title,KT,MW,year', pairs, (ratings, at) => [titles[at], ...ratings, 2000 + (at % 20)]),
  );
  expect(reading.tables[0].columns[3].why).toBe('noPartner');
});
