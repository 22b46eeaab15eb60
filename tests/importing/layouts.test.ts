import { describe, expect, it } from 'vitest';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { file, studyOf, tallyIn, type Given } from './read';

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
      'named lists',
      [0, 1].map((rater) => `${NAMES[rater]}: ${across(pairs, rater).join(', ')}`).join('\n'),
      pairs,
    ],
    [
      'lists from a program',
      [0, 1]
        .map((rater) => `r${rater} <- c(${JSON.stringify(across(pairs, rater)).slice(1, -1)})`)
        .join('\n'),
      pairs,
    ],
    [
      'a survey with fields of its own',
      csv([
        ['Status', 'Progress', 'ResponseId', ...scores.map((_, item) => `Q${item + 1}`)],
        ...NAMES.map((name, rater) => [1, 100, `R_${name}`, ...across(scores, rater)]),
      ]),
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
