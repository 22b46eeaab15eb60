import { describe, expect, it } from 'vitest';
import { parseFile } from '../../src/importing/parse/parseFile';
import { proposeReading } from '../../src/importing/read';
import { withEditsOf } from '../../src/state/importCarry';
import { pairTable } from '../../src/stats/ratings';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../../src/study/categoryEdits';
import { categoryRenamed } from '../../src/study/categoryNames';
import { withVariable } from '../../src/study/countEdits';
import { raterRenamed, swapped } from '../../src/study/raterEdits';

const studyOf = (text) =>
  proposeReading([parseFile({ name: 'a.csv', bytes: new TextEncoder().encode(text) })]).study;
const code = (study, label) => study.variables[0].categories.indexOf(label);

/** How many items have each pair of labels. */
function tally({ variables: [{ ratings, categories }] }) {
  const table = pairTable(ratings, categories.length, 0, 1);
  const cells = table.flatMap((row, i) =>
    row.map((count, j) => [`${categories[i]}|${categories[j]}`, count]),
  );
  return Object.fromEntries(cells.filter(([, count]) => count > 0));
}

const TEXT = 'Ann,Bo\noak,oak\nelm,elm\nash,ash\noak,elm\nash,oak\n';
const asRead = studyOf(TEXT);
const again = studyOf(`${TEXT}elm,ash\n`);

describe('a new reading of the same files keeps', () => {
  it('a merge, and the new name of what it made', () => {
    const merged = categoriesMerged(asRead, code(asRead, 'ash'), code(asRead, 'elm'));
    const carried = withEditsOf(categoryRenamed(merged, code(merged, 'elm'), 'other'), asRead, again);
    expect(tally(carried)).toEqual({ 'oak|oak': 1, 'other|other': 3, 'oak|other': 1, 'other|oak': 1 });
    expect(carried.variables[0].merges).toEqual([{ from: 'ash', into: 'other' }]);
  });

  it('two names that have changed places', () => {
    const [oak, elm] = [code(asRead, 'oak'), code(asRead, 'elm')];
    const edited = categoryRenamed(
      categoryRenamed(categoryRenamed(asRead, oak, 'x'), elm, 'oak'),
      oak,
      'elm',
    );
    expect(tally(withEditsOf(edited, asRead, again))).toEqual({ ...tally(edited), 'oak|ash': 1 });
  });

  it('a removed category', () => {
    const carried = withEditsOf(categoryRemoved(asRead, code(asRead, 'ash')), asRead, again);
    expect(tally(carried)).toEqual({ 'oak|oak': 1, 'elm|elm': 1, 'oak|elm': 1 });
  });

  it('the order, scores, positive category and pool tick', () => {
    const edited = withVariable(categoryMoved(asRead, 0, 2), {
      scores: [1, 2, 5],
      positive: 1,
      unticked: true,
    });
    const carried = withEditsOf(edited, asRead, again);
    const { categories } = edited.variables[0];
    expect(carried.variables[0]).toMatchObject({
      categories,
      orderGiven: true,
      scores: [1, 2, 5],
      positive: 1,
      unticked: true,
    });
    expect(tally(carried)).toEqual(tally(again));
  });

  it('a rater’s new name, and never gives it to the other rater', () => {
    expect(withEditsOf(raterRenamed(asRead, 1, 'Bodil'), asRead, again).raters).toEqual(['Ann', 'Bodil']);
    expect(withEditsOf(swapped(asRead, [0, 1]), asRead, again).raters).toEqual(['Ann', 'Bo']);
  });
});
