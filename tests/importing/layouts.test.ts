import { describe, expect, it } from 'vitest';
import { textAt } from '../../src/study/items';
import { toPatterns } from '../../src/study/patterns';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { answered, file, read, studyOf, tableOf, tallyIn, type Given } from './read';

const made = new MadeUp(2);
const pairs = made.ratings(40, ['Include', 'Exclude']);
const scores = made.ratings(40, [1, 2, 3, 4], 3);
const titles = pairs.map(() => made.text());
const NAMES = ['Ann', 'Bo', 'Cy'];

function long<T>(
  header: string,
  data: T[][],
  row: (rating: T, item: number, rater: number) => Cell[],
): string {
  return csv([
    header.split(','),
    ...made.shuffled(
      data.flatMap((ratings, item) => ratings.map((rating, rater) => row(rating, item, rater))),
    ),
  ]);
}

function perRater(
  header: string,
  row: (rating: string, item: number, rater: number) => Cell[],
  shuffle = true,
): File[] {
  return [0, 1].map((rater) => {
    const rows = pairs.map((pair, item) => row(pair[rater], item, rater));
    return file(
      `${NAMES[rater]}.csv`,
      csv([header.replaceAll('@', NAMES[rater]).split(','), ...(shuffle ? made.shuffled(rows) : rows)]),
    );
  });
}

const across = (data: Cell[][], rater: number): Cell[] => data.map((ratings) => ratings[rater]);

describe('gives the same ratings from', () => {
  it.each<[string, Given, Cell[][]]>([
    [
      'long rows with metadata',
      long('row_id,doc_id,title,year,annotator,team,label,seconds,created', pairs, (rating, item, rater) => [
        2 * item + rater,
        `d${item}`,
        titles[item],
        2000 + (item % 4),
        NAMES[rater],
        `T${rater}`,
        rating,
        made.pick([1.5, 2, 7]),
        '2024-05-01',
      ]),
      pairs,
    ],
    [
      'long rows in an unknown language',
      long('kohde,arvioija,arvio', scores, (rating, item, rater) => [item, NAMES[rater], rating]),
      scores,
    ],
    [
      'long rows with no header',
      long('', pairs, (rating, item, rater) => [item, NAMES[rater], rating]).trim(),
      pairs,
    ],
    [
      'long rows with numbers for everything',
      long('subject,rater,score', scores, (rating, item, rater) => [item + 1, rater + 1, rating]),
      scores,
    ],
    [
      'long rows whose item takes two columns',
      long('doc,sentence,coder,label', pairs, (rating, item, rater) => [
        Math.floor(item / 5),
        item % 5,
        NAMES[rater],
        rating,
      ]),
      pairs,
    ],
    [
      'long rows with a gold label',
      long('item,worker,answer,gold', pairs, (rating, item, rater) => [
        item,
        NAMES[rater],
        rating,
        pairs[item][0],
      ]),
      pairs,
    ],
    ['two long rows', csv([0, 1].map((rater) => across(pairs, rater))), pairs],
    ['two named rows', csv([0, 1].map((rater) => [NAMES[rater], ...across(pairs, rater)])), pairs],
    [
      'rows of numbers parted by spaces',
      [0, 1, 2].map((rater) => across(scores, rater).join(' ')).join('\n'),
      scores,
    ],
    [
      'rows under item numbers',
      csv([
        ['coder', ...scores.map((_, item) => item + 1)],
        ...NAMES.map((name, rater) => [name, ...across(scores, rater)]),
      ]),
      scores,
    ],
    [
      'a form with a row for each respondent',
      csv([
        ['Timestamp', 'Your name', ...titles],
        ...NAMES.map((name, rater) => [`2024/05/0${rater + 1} 10:00`, name, ...across(scores, rater)]),
      ]),
      scores,
    ],
    [
      'a REDCap survey',
      csv([
        [
          'record_id',
          'redcap_survey_identifier',
          'cases_timestamp',
          ...scores.map((_, item) => `v${item}`),
          'cases_complete',
        ],
        ...NAMES.map((_, rater) => [rater + 1, '', '2024-05-01 10:00', ...across(scores, rater), 2]),
      ]),
      scores,
    ],
    [
      'files with metadata',
      perRater('ID,Title,Year,Type,Decision,Notes', (rating, item) => [
        100 + item,
        titles[item],
        2000 + (item % 4),
        item % 3 ? 'article' : 'thesis',
        rating,
        made.pick(['', 'check']),
      ]),
      pairs,
    ],
    [
      'files whose headers name the rater',
      perRater('pmid,decision_@', (rating, item) => [9000 + item, rating]),
      pairs,
    ],
    [
      'files with a column named for the rater',
      perRater('Title,@', (rating, item, rater) => [
        rater ? titles[item].toUpperCase() : titles[item],
        rating,
      ]),
      pairs,
    ],
    [
      'files with a column for each rater, one filled',
      perRater('id,reviewer_1,reviewer_2', (rating, item, rater) => [
        item,
        ...(rater ? ['', rating] : [rating, '']),
      ]),
      pairs,
    ],
    [
      'files that name their rater in a column',
      perRater('id,reviewer,decision', (rating, item, rater) => [item, NAMES[rater], rating]),
      pairs,
    ],
    [
      'files sorted differently and numbered afresh',
      [0, 1].map((rater) =>
        file(
          `${rater}.csv`,
          csv([
            ['No', 'Title', 'Decision'],
            ...made
              .shuffled(pairs.map((pair, item) => [titles[item], pair[rater]]))
              .map((row, at) => [at + 1, ...row]),
          ]),
        ),
      ),
      pairs,
    ],
    ['files with no IDs', perRater('decision', (rating) => [rating], false), pairs],
    ['two pasted lists', [0, 1].map((rater) => across(pairs, rater).join('\n')), pairs],
    ['two lists pasted as lines', [0, 1].map((rater) => across(pairs, rater).join(', ')), pairs],
    [
      'batches of one table',
      [0, 20].map((from) =>
        file(
          `${from}.csv`,
          csv([['id', 'Ann', 'Bo'], ...pairs.slice(from, from + 20).map((pair, at) => [from + at, ...pair])]),
        ),
      ),
      pairs,
    ],
    [
      'JSON Lines',
      pairs
        .flatMap((pair, id) =>
          pair.map((label, rater) => JSON.stringify({ id, meta: { annotator: NAMES[rater] }, label })),
        )
        .join('\n'),
      pairs,
    ],
    [
      'JSON records',
      JSON.stringify({ data: pairs.map(([human, model], id) => ({ id, human, model })) }, null, 2),
      pairs,
    ],
    [
      'JSON with ratings nested in each item',
      JSON.stringify(
        pairs.map((pair, id) => ({
          id,
          ratings: pair.map((label, rater) => ({ rater: NAMES[rater], label })),
        })),
      ),
      pairs,
    ],
    [
      'JSON with a list of annotators’ labels',
      scores.map((labels, id) => JSON.stringify({ id, annotator_labels: labels })).join('\n'),
      scores,
    ],
    [
      'a list of frequencies',
      csv([
        ['', 'Ann', 'Bo', 'Freq'],
        ...Object.entries(tallyOf(pairs)).map(([pair, count], at) => [at + 1, ...pair.split('|'), count]),
      ]),
      pairs,
    ],
  ])('%s', async (_, given, expected) => {
    const study = await studyOf(given);
    expect(study.variables).toHaveLength(1);
    expect(tallyIn(study)).toEqual(tallyOf(expected));
  });
});

describe('long rows', () => {
  it('may name the variable in a column', async () => {
    const data = [pairs, made.ratings(40, ['Low', 'High'])];
    const rows = data.flatMap((items, at) =>
      items.flatMap((pair, item) =>
        pair.map((rating, rater) => [item, NAMES[rater], ['eligible', 'bias'][at], rating]),
      ),
    );
    const study = await studyOf(csv([['study', 'reviewer', 'domain', 'value'], ...rows]));
    expect(study.variables.map(({ name }, at) => [name, tallyIn(study, at)])).toEqual([
      ['eligible', tallyOf(data[0])],
      ['bias', tallyOf(data[1])],
    ]);
  });

  it('never keep an e-mail address as a rater’s name', async () => {
    const study = await studyOf(
      long('item,rater,label', pairs, (rating, item, rater) => [item, `ann@${rater}.example.org`, rating]),
    );
    expect(study.raters).toEqual(['ann', 'ann (2)']);
  });
});

describe('joining files', () => {
  it('keeps each item’s ID, title and ratings together', async () => {
    const { items, variables } = await studyOf(
      perRater('id,title,decision', (rating, item) => [item, titles[item], rating]),
    );
    const { ratings, rowOfItem, categories } = variables[0];
    const patterns = toPatterns(ratings);
    const found = Array.from(rowOfItem!, (row, item) => [
      Number(textAt(items!.ids!, item)),
      textAt(items!.titles!, item),
      patterns[row].codes.map((code) => categories[code]),
    ]);
    expect(found.sort((a, b) => Number(a[0]) - Number(b[0]))).toEqual(
      pairs.map((pair, item) => [item, titles[item], pair]),
    );
  });

  it('says when rows are paired by position, and keeps a blank in its place', async () => {
    const { study, reading } = await read(['\nYes\nNo\nNo\nYes\nNo', 'No\nYes\nNo\n\nYes\nYes']);
    expect(reading?.clauses).toContain('paired by row position');
    expect(tallyIn(study!)).toEqual({ 'Yes|Yes': 2, 'No|No': 1, 'No|Yes': 1 });
  });

  it.each<[string, Given, RegExp]>([
    ['lists of different lengths', ['Yes\nNo\nNo\nYes\nNo', 'Yes\nNo\nNo\nYes'], /5 and 4/],
    [
      'files with no shared item',
      perRater('id,decision', (rating, item, rater) => [100 * rater + item, rating]),
      /share no item/,
    ],
    [
      'row numbers whose titles disagree',
      perRater('id,title,decision', (rating, item) => [item + 1, made.text(), rating], false),
      /different texts/,
    ],
  ])('refuses %s', async (_, given, message) => {
    expect((await read(given)).problem).toMatch(message);
  });
});

describe('counts', () => {
  it.each([
    '20\t10\n5\t165',
    '20 10\n5 165',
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

  it('with totals that are wrong are refused', async () => {
    expect((await read(',Yes,No,Total\nYes,20,10,31\nNo,5,165,170\nTotal,25,175,200')).problem).toMatch(
      /totals/,
    );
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
