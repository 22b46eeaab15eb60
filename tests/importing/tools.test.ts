import { describe, expect, it } from 'vitest';
import { csv } from './madeUp';
import { read, studyOf, tallyIn } from './read';

describe('Rayyan’s log', () => {
  const vote = (user: number, article: number, value: string, key = 'included'): (string | number)[] => [
    '2026-03-02T09:00:00Z',
    user,
    `r${user}@example.org`,
    article,
    key,
    value,
  ];
  const log = csv([
    ['created_at', 'user_id', 'user_email', 'article_id', 'key', 'value'],
    ...[1, 2].flatMap((user) => [
      vote(user, 7, '1'),
      vote(user, 8, '-1.0'),
      vote(user, 7, String(2 * user - 3), 'included__SYSTEM__STAGE__2'),
    ]),
    vote(0, 7, '-1'),
    vote(1, 9, 'unheard of'),
  ]);

  it('gives each stage without the system’s votes, and reports a vote it does not know', async () => {
    const { study, account } = await read(log);
    expect(tallyIn(study, 0, 0)).toEqual({ 'Include|Include': 1, 'Exclude|Exclude': 1 });
    expect(tallyIn(study, 0, 1)).toEqual({ 'Exclude|Include': 1 });
    expect(account.notices).toContainEqual({ about: 'unknownVotes', count: 1, example: 'unheard of' });
  });

  it('is refused once a spreadsheet has rewritten its dates', async () => {
    expect((await read(log.replaceAll('2026-03-02T', '02/03/2026 '))).problem).toContain('02/03/2026');
  });
});

it('Covidence’s rows keep each pair’s counts apart', async () => {
  const header = ['Reviewer A', 'Reviewer B', 'A Yes, B Yes', 'A Yes, B No', 'A No, B Yes', 'A No, B No'];
  const study = await studyOf(
    csv([header, ['Ann', 'Bo', 5, 0, 1, 20], ['Cy', 'Ann', 2, 3, 0, 9], ['Total', '', 7, 3, 1, 29]]),
  );
  expect(tallyIn(study)).toEqual({
    'Yes|Yes|': 5,
    'No|Yes|': 1,
    'No|No|': 20,
    'Yes||Yes': 2,
    'No||Yes': 3,
    'No||No': 9,
  });
  expect(study.variables[0].merges).toEqual([{ from: 'Maybe', into: 'Yes' }]);
});

it('Label Studio’s JSON names annotators by object too, and skips what was cancelled', async () => {
  const annotation = (name: string, choice: string, cancelled = false): object => ({
    completed_by: { id: name.length, email: `${name}@example.org` },
    was_cancelled: cancelled,
    result: [{ from_name: 'tone', value: { choices: [choice] } }],
  });
  const tasks = [
    [annotation('ann', 'warm'), annotation('bo', 'warm')],
    [annotation('ann', 'cold'), annotation('bo', 'warm', true), annotation('bo', 'cold')],
    [],
  ].map((annotations, id) => ({ id, data: { text: `Post ${id}` }, annotations }));
  const study = await studyOf(JSON.stringify(tasks));
  expect([study.raters, tallyIn(study)]).toEqual([['ann', 'bo'], { 'warm|warm': 1, 'cold|cold': 1 }]);
});

it.each([
  ['included', '(1)'],
  ['included', '1-'],
  ['included.', '-1'],
  ['ｉｎｃｌｕｄｅｄ', '-1'],
])('counts a Rayyan vote re-saved as %s, %s', async (key, value) => {
  const votes = [
    [1, 1, 'included', '1'],
    [2, 1, 'included', '1'],
    [1, 2, 'included', '1'],
    [2, 2, key, value],
  ];
  const log = csv([
    ['created_at', 'user_id', 'article_id', 'key', 'value'],
    ...votes.map((vote) => ['2026-03-02T09:00:00Z', ...vote]),
  ]);
  expect(tallyIn(await studyOf(log))).toEqual({ 'Include|Include': 1, 'Include|Exclude': 1 });
});
