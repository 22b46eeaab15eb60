import { describe, expect, it } from 'vitest';
import { csv, MadeUp, table, tallyOf, type Cell } from './madeUp';
import { answered, file, openDoubts, read, studyOf, tallyIn, type Given } from './read';

const made = new MadeUp(9);
const votes = made.ratings(80, ['Include', 'Exclude']);
const others = made.ratings(80, ['Include', 'Exclude']);
const scores = made.ratings(80, [1, 2, 3, 4, 5]);
const title = (at: number): string => `Made-up title number ${at} on care at home`;
const TIME = '2026-03-02T09:00:00Z';

function long<T>(
  header: string,
  data: T[][],
  row: (rating: T, rater: number, item: number) => Cell[],
): string {
  return csv([
    header.split(','),
    ...data.flatMap((ratings, item) => ratings.map((one, rater) => row(one, rater, item))),
  ]);
}

/** A file for each rater, each in an order of its own. */
function files(
  header: string,
  row: (vote: string, rater: number, item: number) => Cell[],
  numbered = false,
): File[] {
  return ['ann', 'bo'].map((name, rater) => {
    const rows = made.shuffled(votes.map((pair, item) => row(pair[rater], rater, item)));
    return file(
      `${name}.csv`,
      table(header.replace('$', name), rows, (cells, at) => (numbered ? [at + 1, ...cells] : cells)),
    );
  });
}

const rayyanNote = ([a, b]: string[]): string =>
  `Export Date: 2 May | RAYYAN-INCLUSION: {"Ann"=>"${a}", "Bo"=>"${b}"}`;

describe('made-up rows under the headers of real exports', () => {
  it.each<[string, Given, Cell[][]]>([
    [
      'Rayyan’s log, with a reviewer’s own label “Included”',
      long(
        'created_at,user_id,user_email,article_id,key,value',
        votes.map((pair) => ['', '', ...pair]),
        (vote, at, item) => [
          TIME,
          1 + (at % 2),
          `r${at % 2}@example.org`,
          item,
          vote ? 'included' : '"Included"',
          vote === 'Exclude' ? -1 : 1,
        ],
      ),
      votes,
    ],
    [
      'Rayyan’s articles, with a bar on every row',
      table('key,title,notes', votes, (pair, at) => [`rayyan-${at}`, title(at), rayyanNote(pair)]),
      votes,
    ],
    [
      'Rayyan’s articles, with few of them screened',
      csv([
        ['key', 'notes'],
        ...Array.from({ length: 9000 }, (_, at) => [
          `rayyan-${at}`,
          at > 0 && at < 17 ? rayyanNote(votes[at]) : '',
        ]),
      ]),
      votes.slice(1, 17),
    ],
    [
      'two ASReview exports side by side',
      table('record_id,asreview_label,asreview_label_bo', votes, (pair, at) => [at, ...pair]),
      votes,
    ],
    [
      'Label Studio’s stars',
      long('annotation_id,annotator,id,quality', scores, (score, rater, item) => [
        2 * item + rater,
        rater + 1,
        item,
        `[{"rating":${score}}]`,
      ]),
      scores,
    ],
    [
      'Label Studio, with a copy of the tasks for each annotator',
      long('annotation_id,annotator,id,stance,text', votes, (vote, rater, item) => [
        2 * item + rater,
        rater + 1,
        item + 500 * rater,
        vote,
        title(item),
      ]),
      votes,
    ],
    [
      'Mechanical Turk, with a semicolon on every row',
      long(
        'HITId,RequesterAnnotation,WorkerId,AssignmentStatus,Answer.stance',
        votes,
        (vote, rater, item) => [
          `H${item}`,
          'BatchId:1;',
          `W${rater}`,
          made.pick(['Approved', 'Submitted']),
          vote,
        ],
      ),
      votes,
    ],
    [
      'REDCap’s repeating forms',
      long(
        'record_id,redcap_repeat_instance,rater,grade,review_complete',
        scores.map((pair) => ['', ...pair]),
        (score, at, item) => (at ? [item, at, at, score, 2] : [item, '', '', '', '']),
      ),
      scores,
    ],
    [
      'a long table with each rater’s confidence',
      long('item,coder,confidence,theme', votes, (vote, rater, item) => [
        item,
        'AB'[rater],
        made.pick([1, 2, 3]),
        vote,
      ]),
      votes,
    ],
    [
      'a long table whose items take three columns to name',
      long('doc_id,page_no,line_no,annotator,score', scores, (score, rater, item) => [
        item >> 3,
        (item >> 1) % 4,
        item % 2,
        'AB'[rater],
        score,
      ]),
      scores,
    ],
    [
      'a key to the codes under the header',
      csv([
        ['id', 'Ann', 'Bo'],
        ['', '1=low 5=high', '1=low 5=high'],
        ...scores.map((pair, at) => [at + 1, ...pair]),
      ]),
      scores,
    ],
    [
      'JSON of labels by ID',
      [0, 1].map((rater) =>
        JSON.stringify(Object.fromEntries(votes.map((pair, at) => [`d${at}`, pair[rater]]))),
      ),
      votes,
    ],
    [
      'pandas’ JSON of columns',
      JSON.stringify({
        ann: Object.fromEntries(votes.map(([a], at) => [at, a])),
        bo: Object.fromEntries(votes.map(([, b], at) => [at, b])),
      }),
      votes,
    ],
    [
      'lists whose names are labels too',
      'A = a a b b c c\nB = a a b b b b',
      ['aa', 'aa', 'bb', 'bb', 'cb', 'cb'].map((pair) => pair.split('')),
    ],
    [
      'files numbered afresh after sorting',
      files('No,Study,label', (vote, _, item) => [`Ash ${1900 + item}`, vote], true),
      votes,
    ],
    ['files with an index', files(',post,label', (vote, _, item) => [`post ${item}`, vote], true), votes],
    [
      'files of which one lost its zeros',
      files('ID,label', (vote, rater, item) => [String(item).padStart(3 * rater, '0'), vote]),
      votes,
    ],
    [
      'files of which one links its DOIs',
      files('DOI,label', (vote, rater, item) => [`${rater ? 'https://doi.org/' : ''}10.1000/x${item}`, vote]),
      votes,
    ],
    [
      'files of which one ends titles in a full stop',
      files('Title,label', (vote, rater, item) => [title(item) + '.'.repeat(rater), vote]),
      votes,
    ],
    [
      'files with a fact in common, and a column under each rater’s name',
      files('id,Found,$', (vote, _, item) => [item, item % 3 ? 'Yes' : 'No', vote]),
      votes,
    ],
  ])('%s', async (_, given, expected) => {
    const study = await studyOf(given);
    expect(study.variables).toHaveLength(1);
    expect(tallyIn(study)).toEqual(tallyOf(expected));
  });

  it.each([
    [
      'merged cells that name each study once',
      long('Study,Reviewer,D1,D2', votes, (vote, rater, item) => [
        rater ? '' : `Ash ${1900 + item}`,
        ['KT', 'MW'][rater],
        vote,
        others[item][rater],
      ]),
    ],
    [
      'two rounds of coding',
      long(
        'id,coder,round,code',
        votes.map((pair, at) => [...pair, ...others[at]]),
        (vote, at, item) => [item, 'AB'[at % 2], 1 + (at >> 1), vote],
      ),
    ],
  ])('%s', async (_, text) => {
    const study = await studyOf(text);
    const later = study.groups ? tallyIn(study, 0, 1) : tallyIn(study, 1);
    expect([tallyIn(study, 0, study.groups && 0), later]).toEqual([tallyOf(votes), tallyOf(others)]);
  });

  it('a survey of vignettes, each followed by the rater’s confidence', async () => {
    const answers = made.ratings(12, ['Fly now', 'Fly later', 'Stay'], 16);
    const questions = answers.flatMap((_, at) => [
      `Question ${at}: ${made.text(30)}`,
      `How confident are you? ${'Scale of ten. '.repeat(4)}`,
    ]);
    const text = csv([
      ['Record ID', 'Where do you work? (choice=North)', 'Where do you work? (choice=South)', ...questions],
      ...answers[0].map((_, rater) => [
        rater + 1,
        ...[0, 1].map(() => made.pick(['Checked', 'Unchecked'])),
        ...answers.flatMap((row) => [row[rater], made.pick([6, 8, 10])]),
      ]),
    ]);
    expect(tallyIn(await answered(text, /Each row/))).toEqual(tallyOf(answers));
  });
});

describe('shows the reading of files', () => {
  it('when the second is the first with a column added', async () => {
    const given = [1, 2].map((raters) =>
      table(['id', 'Ann', 'Bo'].slice(0, raters + 1).join(), votes, (pair, at) => [
        at,
        ...pair.slice(0, raters),
      ]),
    );
    expect((await read(given)).atOnce).toBe(false);
  });

  it('without IDs, whose rows are in different orders', async () => {
    const given = files('word,tag', (vote, _, item) => [`w${item % 40}`, vote]);
    expect(openDoubts(await read(given))).toMatchObject([{ about: 'repeats' }]);
  });
});

it.each([
  'Strongly disagree,Disagree,Somewhat disagree,Neutral,Somewhat agree,Agree,Strongly agree',
  'Strongly disagree,Somewhat disagree,Neither agree nor disagree,Somewhat agree,Strongly agree',
  'Low risk,Moderate risk,Serious risk,Critical risk',
])('knows the order of %s', async (scale) => {
  const { variables } = await studyOf(table('Uta,Jo', made.ratings(80, scale.split(',')), (pair) => pair));
  expect(variables[0].categories.join()).toBe(scale);
});
