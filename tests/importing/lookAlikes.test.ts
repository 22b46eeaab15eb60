import { describe, expect, it } from 'vitest';
import { csv, MadeUp, table, tallyOf } from './madeUp';
import { file, read, studyOf, tallyIn } from './read';

// Made-up files whose cells also allow a wrong reading.

const made = new MadeUp(11);
const pairs = made.ratings(60, ['Yes', 'No']);
const TEAM = ['Ann', 'Bo', 'Cy', 'Di'];
const MODELS = ['north', 'south', 'east', 'west'];

describe('a wide table', () => {
  it('with a block of headers for each reviewer has a variable for each header', async () => {
    const criteria = made.ratings(60, ['Yes', 'No']);
    const header = 'id,reviewer,In scope?,Adults?,Include?,New reviewer,In scope?,Adults?,Include?';
    const study = await studyOf(
      table(header, pairs, (ratings, at) => [
        at + 1,
        ...[0, 1].flatMap((slot) => [
          TEAM[(at + slot) % 4],
          criteria[at][slot],
          criteria[59 - at][slot],
          ratings[slot],
        ]),
      ]),
    );
    expect(study.raters).toEqual(TEAM);
    expect(study.variables.map(({ name }) => name)).toEqual(['In scope?', 'Adults?', 'Include?']);
  });

  it.each([
    ['baited,choice,choice_reli', ['choice', 'choice_reli']],
    ['baited,side_MK,side_JS', ['side_MK', 'side_JS']],
  ])('%s leaves out the fact that shares the scale', async (header, raters) => {
    const study = await studyOf(table(header, pairs, (ratings) => [made.pick(['Yes', 'No']), ...ratings]));
    expect(study.raters).toEqual(raters);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  });

  it('with two letters and four numbers has the letters as raters', async () => {
    const codes = [
      [0, 1],
      [0, 0, 0, 1],
      [0, 1, 1, 1],
      [0, 0, 0, 0, 0, 1],
    ].map((scale) => made.ratings(60, scale));
    const study = await studyOf(
      table('C1,C2,C3,C4,D1,D2,D3,D4', pairs, (_, at) =>
        [0, 1].flatMap((rater) => codes.map((code) => code[at][rater])),
      ),
    );
    expect(study.raters).toEqual(['C', 'D']);
    expect(tallyIn(study, 1)).toEqual(tallyOf(codes[1]));
  });

  it('of counts is known although the items have different numbers of raters', async () => {
    const labels = ['joy', 'anger', 'fear'];
    const votes = made.ratings(60, labels, 7).map((all, at) => all.slice(at % 3));
    const counts = table(labels.join(), votes, (own) =>
      labels.map((label) => own.filter((vote) => vote === label).length),
    );
    const { study, atOnce } = await read(counts);
    expect([atOnce, study.unnamedRaters]).toEqual([false, true]);
    expect(tallyIn(study)).toEqual(
      tallyOf(
        votes.map((own) => [
          ...own.toSorted((a, b) => labels.indexOf(a) - labels.indexOf(b)),
          ...Array(7 - own.length).fill(''),
        ]),
      ),
    );
  });

  it('gives the unit in the raters’ headers to the measurements', async () => {
    const study = await studyOf(
      table('Lesion,Mira (mm),Jon (mm)', pairs, (_, at) => [`L${at}`, at / 4 + 0.5, at / 4 + 0.6]),
    );
    expect([study.raters, study.variables[0].unit]).toEqual([['Mira', 'Jon'], 'mm']);
  });
});

it('long questions in a survey are items, whatever they say of doctors and models', async () => {
  const answers = made.ratings(8, ['Fly', 'Wait', 'Stay'], 10);
  const questions = answers.map((_, at) => `Case ${at + 1}: the doctor calls about ${made.text(20)}`);
  const study = await studyOf(
    csv([
      ['Survey Timestamp', 'IP address', 'ResponseId', ...questions],
      ...answers[0].map((_, rater) => [
        `2024-03-1${rater}`,
        `10.0.${rater}.4`,
        `R_${rater}x`,
        ...answers.map((own) => own[rater]),
      ]),
    ]),
  );
  expect(study.raters[0]).toBe('R_0x');
  expect(tallyIn(study)).toEqual(tallyOf(answers));
});

it('the two systems that were compared are part of the item', async () => {
  const votes = made.ratings(90, ['first', 'second', 'tie']);
  const rows = votes.flatMap((own, at) => {
    const [question, pair] = [Math.floor(at / 3), at % 3];
    const systems = [MODELS[(question + pair) % 4], MODELS[(question + pair + 1) % 4]];
    return own
      .slice(0, pair === 0 ? 2 : 1)
      .map((vote, slot) => [question, ...systems, vote, TEAM[(question + slot + (pair === 2 ? 2 : 0)) % 4]]);
  });
  const { study, account } = await read(
    csv([['question_id', 'system_a', 'system_b', 'winner', 'judge'], ...rows]),
  );
  expect(study.variables).toHaveLength(1);
  expect([account.compared, account.ratedOnce]).toEqual([30, 60]);
});

it('an unfinished file does not say no to the rest', async () => {
  const coded = (name, rater, done) =>
    file(
      name,
      table('id,on topic,label', pairs, (ratings, at) => [
        `x${at}`,
        ...(at < done ? [1, ratings[rater]] : ['', '']),
      ]),
    );
  const study = await studyOf([coded('ann.csv', 0, 60), coded('bo.csv', 1, 30)]);
  expect(tallyIn(study)).toEqual({ '1|1': 30 });
});

it.each([[['group1_1', 'group1_2', 'group2_1', 'group2_2']], [['Q1', 'Q2', 'Q3', 'Q4', 'Q5']]])(
  'people called %s are raters beside a file of models',
  async (people) => {
    const ratings = made.ratings(40, [0, 1, 2], people.length + 2);
    const json = (names, from) =>
      JSON.stringify(
        Object.fromEntries(
          names.map((name, at) => [
            name,
            Object.fromEntries(ratings.map((own, item) => [`img${item}__a`, own[from + at]])),
          ]),
        ),
      );
    const study = await studyOf([
      file('human_annotations.json', json(people, 0)),
      file('llm_annotations.json', json(['big', 'small'], people.length)),
    ]);
    expect(study.kinds).toEqual([...people.map(() => 'person'), 'model', 'model']);
    expect(tallyIn(study)).toEqual(tallyOf(ratings));
  },
);

it('the longest list in a JSON object holds the items', async () => {
  const json = { criteria: [{ name: 'tone' }], instances: pairs.map(([ann, bo], id) => ({ id, ann, bo })) };
  expect(tallyIn(await studyOf(file('data.json', JSON.stringify(json))))).toEqual(tallyOf(pairs));
});

it.each(['Answer.tone.Yes,Answer.tone.No', 'Answer.Yes.on,Answer.No.on'])(
  'Mechanical Turk’s radio buttons %s are one rating',
  async (answers) => {
    const rows = pairs.flatMap((ratings, at) =>
      ratings.map((rating, rater) => [
        `H${at}`,
        `W${rater}`,
        String(rating === 'Yes'),
        String(rating === 'No'),
      ]),
    );
    const study = await studyOf(csv([['HITId', 'WorkerId', ...answers.split(',')], ...rows]));
    expect(study.variables).toHaveLength(1);
    expect(tallyIn(study)).toEqual(tallyOf(pairs));
  },
);

it.each([
  [
    'systems that were scored',
    csv([
      ['doc', 'system', 'score'],
      ...pairs.flatMap((own, at) => own.map((score, system) => [`d${at}`, MODELS[system], score])),
    ]),
  ],
  [
    'two facts beside the raters’ times',
    table('trial,left,right,onset_KT,onset_MW', pairs, (own, at) => [
      at + 1,
      ...own,
      `00:01:${10 + (at % 50)}`,
      `00:01:${11 + (at % 40)}`,
    ]),
  ],
])('%s do not pass for raters unasked', async (_, text) => {
  expect((await read(text)).atOnce).toBe(false);
});

it('columns that name models are not their ratings', async () => {
  const systems = made.ratings(60, ['llama', 'qwen', 'mistral']);
  const study = await studyOf(
    table('model_a,model_b,Ann,judge', pairs, (own, at) => [...systems[at], ...own]),
  );
  expect(study.raters).toEqual(['Ann', 'judge']);
});

it('participants may outnumber the stimuli', async () => {
  const ratings = made.ratings(6, [1, 2, 3, 4, 5], 30);
  const rows = ratings.flatMap((own, at) => own.map((rating, person) => [person + 1, `img${at}`, rating]));
  expect(tallyIn(await studyOf(csv([['participant', 'stimulus', 'rating'], ...rows])))).toEqual(
    tallyOf(ratings),
  );
});

it('an ID that starts again in each cluster is shown with it', async () => {
  const { account } = await read(
    table('patient,tooth,Ann,Bo', pairs, (own, at) => [`P${Math.floor(at / 3)}`, 11 + (at % 3), ...own]),
  );
  expect(account.example.item).toMatch(/^P0\W+11$/);
});
