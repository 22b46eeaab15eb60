import { describe, expect, it } from 'vitest';
import { applyReading, proposeReading } from '../../src/importing/read';
import { textAt } from '../../src/study/items';
import {
  headerParts,
  withColumns,
  withHeaderSplit,
  withLabelUse,
  withRole,
} from '../../src/study/readingEdits';
import { summaryClauses } from '../../src/text/reading/summary';
import { csv, MadeUp, table, tallyOf } from './madeUp';
import { answered, file, filesOf, openDoubts, read, studyOf, tallyIn } from './read';

const made = new MadeUp(11);
const [first, second] = [0, 1].map(() => made.ratings(40, ['Include', 'Exclude']));
const three = made.ratings(40, ['Include', 'Exclude'], 3);
const wide = (name, rows, from = 0) =>
  file(
    name,
    table('id,Ann,Bo', rows, (row, at) => [`s${from + at}`, ...row]),
  );
const ofRater = (name, rows, rater, from = 0) =>
  file(
    name,
    table('id,vote', rows, (row, at) => [`s${from + at}`, row[rater]]),
  );

describe('the account', () => {
  const text = 'Pilot\nid,Ann,Bo,set\na,Yes,Yes,x\nb,No,,x\nc,NA,,x\nd,No,no,x\ne,Yes,No,y\nf,No,Yes,x';

  it('covers every row and rating', async () => {
    const files = await filesOf(text);
    const outcome = applyReading(
      files,
      withColumns(proposeReading(files).reading, 0, [3], (use) => ({ ...use, keep: ['X'] })),
    );
    expect(outcome.account).toMatchObject({
      ratedOnceList: [{ item: 'b', rater: 'Ann' }],
      raters: [
        { name: 'Ann', ratings: 4, missing: 1 },
        { name: 'Bo', ratings: 3, missing: 2 },
      ],
      example: {
        item: 'a',
        ratings: [
          { rater: 'Ann', label: 'Yes' },
          { rater: 'Bo', label: 'Yes' },
        ],
      },
      rowsLeftOut: [
        { why: 'aboveHeader', count: 1, lines: [1] },
        { why: 'filtered', count: 1, lines: [7] },
      ],
    });
    expect(summaryClauses(outcome).join('; ')).toBe(
      '5 items read; raters Ann and Bo; 3 rated by both; 1 rated once; 1 unrated; “NA” (1) read as missing; 1 row outside the row filter left out',
    );
  });

  it('keeps an item’s row number through a filter', async () => {
    const { items } = await studyOf(text, (reading) =>
      withColumns(withRole(reading, 0, [0], 'unused'), 0, [3], (use) => ({ ...use, keep: ['x'] })),
    );
    expect(textAt(items.ids, 4)).toBe('Row 8');
  });

  it('offers the column that ends the repeats', async () => {
    const files = await filesOf(table('site,no,Ann,Bo', first, (row, at) => ['AB'[at % 2], at >> 1, ...row]));
    const [{ answers, current }] = applyReading(
      files,
      withRole(proposeReading(files).reading, 0, [0], 'unused'),
    ).account.questions;
    expect([answers[0].effect, answers[current].effect]).toEqual([{ addToKey: 'site' }, { repeats: 'keep' }]);
    const mended = applyReading(files, answers[0].reading);
    expect([openDoubts(mended), tallyIn(mended.study)]).toEqual([[], tallyOf(first)]);
  });
});

describe('edits', () => {
  it.each([
    ['Follow-up duration (KT)', 'last', ['Follow-up duration', 'KT']],
    ['KT_risk_of_bias', 'first', ['KT', 'risk_of_bias']],
    ['KT_bias_t1', 'every', ['KT', 'bias', 't1']],
    ['type12', 'number', ['type', '12']],
  ])('split %s at the %s mark', (header, at, parts) => {
    expect(headerParts(header, at)).toEqual(parts);
  });

  it('can swap what the parts of the headers name', async () => {
    const text = table('a_x,a_y,b_x,b_y', first, (row, at) => [...row, ...second[at]]);
    const study = await studyOf(text, (reading) =>
      withHeaderSplit(reading, 0, [0, 1, 2, 3], { at: 'last', parts: ['rater', 'variable'] }),
    );
    expect([study.raters, tallyIn(study)]).toEqual([
      ['a', 'b'],
      tallyOf(first.map(([a], at) => [a, second[at][0]])),
    ]);
  });
});

describe('an earlier reading', () => {
  const text = (rows) => table('id,Ann,Bo,Cy', rows, (row, at) => [at, ...row]);
  const earlierFor = async (given) =>
    withLabelUse(withRole((await read(given)).reading, 0, [3], 'unused'), ['exclude'], { into: 'No' });

  it('is proposed again for the same headers', async () => {
    const { study, reused, atOnce } = await read(text(three.slice(5)), {
      earlier: await earlierFor(text(three)),
    });
    expect([reused, atOnce, study.raters, study.variables[0].categories]).toEqual([
      true,
      false,
      ['Ann', 'Bo'],
      ['No', 'Include'],
    ]);
  });

  it('has no bearing on other headers', async () => {
    const { study, atOnce } = await read(wide('other.csv', first), {
      earlier: await earlierFor(text(three)),
    });
    expect([atOnce, tallyIn(study)]).toEqual([true, tallyOf(first)]);
  });

  it('takes the raters’ names from the new files', async () => {
    const { reading } = await read(['ann', 'bo'].map((name, at) => ofRater(`${name}.csv`, first, at)));
    const { study } = await read(
      ['cy', 'di', 'ed'].map((name, at) => ofRater(`${name}.csv`, three, at)),
      { earlier: reading },
    );
    expect([study.raters, tallyIn(study)]).toEqual([['cy', 'di', 'ed'], tallyOf(three)]);
  });

  it('takes a file as one more rater', async () => {
    const pair = wide(
      'pair.csv',
      three.map((row) => row.slice(0, 2)),
    );
    const { study } = await read([pair, ofRater('cy.csv', three, 2)], {
      earlier: (await read(pair)).reading,
      each: 'rater',
    });
    expect([study.raters, tallyIn(study)]).toEqual([['Ann', 'Bo', 'cy'], tallyOf(three)]);
  });

  it('takes a file as one more stage', async () => {
    const files = [wide('may.csv', first), wide('june.csv', second, 30)];
    const { study } = await read(files, { earlier: (await read(files[0])).reading, each: 'stage' });
    expect(study.groups).toMatchObject({ labels: ['may', 'june'], areStages: true });
    expect([tallyIn(study, 0, 0), tallyIn(study, 0, 1)]).toEqual([tallyOf(first), tallyOf(second)]);
    expect(Math.max(...study.variables[0].ratings.recurring)).toBe(10);
  });
});

describe('proposes', () => {
  it('a people’s file beside a models’ file, each as rater, item and label', async () => {
    const json = (names, rows) =>
      JSON.stringify(
        Object.fromEntries(
          names.map((name, rater) => [
            name,
            Object.fromEntries(rows.map((row, at) => [`i${at}`, row[rater]])),
          ]),
        ),
      );
    const study = await studyOf([
      file('human_annotations.json', json(['w1', 'w2', 'w3'], three)),
      file('llm_annotations.json', json(['gpt-4o', 'phi'], first)),
    ]);
    expect(study.kinds).toEqual(['person', 'person', 'person', 'model', 'model']);
    expect(tallyIn(study)).toEqual(tallyOf(three.map((row, at) => [...row, ...first[at]])));
  });

  it('a join of two lists that stand side by side in different orders', async () => {
    const right = made.shuffled(first.map(([, vote], at) => [`s${at}`, vote]));
    const { study, atOnce } = await read(
      table('Study,Ann,Study,Bo', first, ([vote], at) => [`s${at}`, vote, ...right[at]]),
    );
    expect([atOnce, tallyIn(study)]).toEqual([false, tallyOf(first)]);
  });

  it('to leave out a last row of means that has no ID', async () => {
    const scores = made.ratings(30, [41.5, 47.25, 52, 58.5, 60.75, 66, 71.5]);
    const { study, atOnce } = await read(
      `${table('id,Ann,Bo', scores, (row, at) => [at + 1, ...row])}\n,55.1,56.2`,
    );
    expect([atOnce, tallyIn(study)]).toEqual([false, tallyOf(scores)]);
  });

  it.each([' mm', '%'])('numbers that all end in %j as measurements', async (unit) => {
    const rows = first.map((_, at) => [10 + 2 * at, 11 + 2 * at - (at % 3)]);
    const study = await studyOf(table('Obs1,Obs2', rows, (row) => row.map((value) => value + unit)));
    expect([study.variables[0].measurements[0], tallyIn(study)]).toEqual([10, tallyOf(rows)]);
  });

  it('codes that seldom repeat as ratings, under raters’ names', async () => {
    const rows = first.map((_, at) => [`F${at}`, `F${at % 4 ? at : 100 + at}`]);
    expect(tallyIn(await studyOf(table('coder A,coder B', rows, (row) => row)))).toEqual(tallyOf(rows));
  });

  it.each([
    [
      'a second header further down',
      `Ann,Bo\n${csv(first)}\n\nCy,Di\n${csv(made.ratings(60, ['Include', 'Exclude']))}`,
    ],
    ['a first row that may be a header', `A,B\n${csv(made.ratings(40, ['A', 'B']))}`],
  ])('and shows its reading of %s', async (_, text) => {
    expect((await read(text)).atOnce).toBe(false);
  });

  it('stages from what a column lists, and patients with several teeth as clusters', async () => {
    const rounds = await studyOf(
      table('id,Lot,Ann,Bo', first, (row, at) => [at, `Round ${1 + Number(at > 19)}`, ...row]),
    );
    expect(rounds.groups).toMatchObject({ labels: ['Round 1', 'Round 2'], areStages: true });
    const teeth = await read(
      table('patient,tooth,Ann,Bo', first, (row, at) => [`P${at >> 2}`, 11 + (at % 4), ...row]),
    );
    expect(teeth.account).toMatchObject({ items: 40, clusters: 10 });
  });

  it('one rater for all of that rater’s batches', async () => {
    const files = [first, second].flatMap((rows, batch) =>
      ['ann', 'bo'].map((name, rater) => ofRater(`batch${batch}_${name}.csv`, rows, rater, 100 * batch)),
    );
    const { study, atOnce } = await read(files);
    expect([atOnce, study.raters, tallyIn(study)]).toEqual([
      false,
      ['ann', 'bo'],
      tallyOf([...first, ...second]),
    ]);
  });

  it('a second session for the one reader who read twice', async () => {
    const study = await studyOf(table('id,obs1,obs2,obs1_repeat', three, (row, at) => [at, ...row]));
    expect([study.raters, tallyIn(study)]).toEqual([
      ['obs1', 'obs2'],
      tallyOf(three.map(([a, b, again]) => [a, again, b, ''])),
    ]);
  });

  it('that an empty cell among sets means no labels, with not rated on offer', async () => {
    const text = csv([
      ['Ann', 'Bo'],
      ['a;b', 'b'],
      ['', 'a'],
      ['b;a', ''],
      ['a', 'a'],
      ['b', 'a;b'],
    ]);
    const setsOf = ({ variables: [{ sets }] }) => sets.map(String).sort();
    expect([setsOf(await studyOf(text)), setsOf(await answered(text, /not rated/))]).toEqual([
      ['', '0', '0,1', '1'],
      ['0', '0,1', '1'],
    ]);
  });

  it('every level of a shared scale for each of its variables, but 0 and 1 apart from 0 to 4', async () => {
    const scales = [
      ['Low', 'Unclear', 'High'],
      ['Low', 'High'],
      [0, 1],
      [0, 1, 2, 3, 4],
    ].map((scale) => made.ratings(60, scale));
    const { variables } = await studyOf(
      table('a_KT,a_MW,b_KT,b_MW,c_KT,c_MW,d_KT,d_MW', scales[0], (_, at) =>
        scales.flatMap((rows) => rows[at]),
      ),
    );
    expect(variables.map(({ categories }) => categories.join())).toEqual([
      'Low,Unclear,High',
      'Low,Unclear,High',
      '0,1',
      '0,1,2,3,4',
    ]);
  });
});
