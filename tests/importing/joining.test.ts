import { describe, expect, it } from 'vitest';
import { textAt } from '../../src/study/items';
import { toPatterns } from '../../src/study/patterns';
import { csv, MadeUp, tallyOf, type Cell } from './madeUp';
import { answered, file, read, studyOf, tallyIn, type Given } from './read';

const made = new MadeUp(4);
const pairs = made.ratings(40, ['Include', 'Exclude']);
const titles = pairs.map(() => made.text());
const NAMES = ['Ann', 'Bo'];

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

describe('joins', () => {
  it.each<[string, Given, Cell[][]]>([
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
  ])('%s', async (_, given, expected) => {
    const study = await studyOf(given);
    expect(study.variables).toHaveLength(1);
    expect(tallyIn(study)).toEqual(tallyOf(expected));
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

  it('asks once whether ratings copied to each outcome row count once', async () => {
    const files = [0, 1].map((rater) =>
      csv([
        ['Study', 'Outcome', 'Decision'],
        ...pairs.flatMap((pair, item) =>
          ['pain', 'sleep'].map((outcome) => [`Smith ${item}`, outcome, pair[rater]]),
        ),
      ]),
    );
    expect(tallyIn(await answered(files, /once/))).toEqual(tallyOf(pairs));
  });

  it('says when rows are paired by position, and keeps a blank in its place', async () => {
    const { study, account } = await read(['\nYes\nNo\nNo\nYes\nNo', 'No\nYes\nNo\n\nYes\nYes']);
    expect(account.notices).toEqual([{ about: 'byPosition' }]);
    expect(tallyIn(study!)).toEqual({ 'Yes|Yes': 2, 'No|No': 1, 'No|Yes': 1 });
  });

  it.each<[string, Given, RegExp]>([
    ['lists of different lengths', ['Yes\nNo\nNo\nYes\nNo', 'Yes\nNo\nNo\nYes'], /5 and 4/],
    ['rows of different lengths', 'y,n,n,y,y,n,y\ny,n,y,y,y,n', /6 and 7/],
    [
      'files with no shared item',
      perRater('id,decision', (rating, item, rater) => [100 * rater + item, rating]),
      /No item was rated by two/,
    ],
  ])('refuses %s', async (_, given, message) => {
    expect((await read(given)).problem).toMatch(message);
  });
});

it('warns of row numbers whose titles disagree, and of one file opened twice', async () => {
  const retitled = perRater('id,title,decision', (rating, item) => [item + 1, made.text(), rating], false);
  expect(await read(retitled)).toMatchObject({
    atOnce: false,
    account: { notices: [{ about: 'titlesDiffer', count: 40 }] },
  });
  const [one] = perRater('id,decision', (rating, item) => [`S${item}`, rating]);
  expect(await read([one, one])).toMatchObject({
    atOnce: false,
    account: { notices: [{ about: 'identicalRaters' }] },
  });
});
