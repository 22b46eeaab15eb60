import { expect, test } from 'vitest';
import { disagreementsOf } from '../../src/analysis/disagreements';
import { openPart } from '../../src/analysis/part';
import { disagreementCsv } from '../../src/report/disagreementCsv';
import { packText } from '../../src/study/items';
import { peopleAnd, rowsOf, sessionStudy, setStudy, studyOf, variablesStudy } from '../support/ratings';

/** Each row of these studies is one item. */
const withItems = (study) => ({
  ...study,
  variables: study.variables.map((one) => ({
    ...one,
    rowOfItem: Uint32Array.from(one.ratings.count.keys()),
  })),
});
const itemsOf = (study, cell?) => disagreementsOf({ study, part: openPart(study), cell });
const linesOf = (csv) => csv.slice(1).trimEnd().split('\r\n');
const listed = (study) =>
  linesOf(disagreementCsv({ study: withItems(study), items: itemsOf(withItems(study)) }));
const all = (study) => linesOf(disagreementCsv({ study: withItems(study) }));

test('disagreements are listed most disputed first, filtered by cell, and saved with formulas neutralised', () => {
  const [minus, e, at] = ['-1', 'é', '@b'];
  const rows = [
    [minus, minus, e],
    [minus, minus, minus],
    [minus, e, at],
    [minus, minus, e],
  ];
  const study = withItems({
    ...studyOf(rows, { categories: [minus, e, at] }),
    raters: ['A', 'B', 'C'],
    items: { ids: packText(['a', 'b', '=1\n+2', 'd']) },
  });
  expect(Array.from(itemsOf(study, { pair: [2, 0], row: 1, column: 0 }))).toEqual([0, 3]);
  expect(disagreementCsv({ study, items: itemsOf(study) })).toBe(
    `\uFEFFID,A,B,C,Consensus\r\n"'=1\n+2",-1,é,"'@b",\r\na,-1,-1,é,\r\nd,-1,-1,é,\r\n`,
  );
});

test('the list for all variables goes item by item', () => {
  expect(all(variablesStudy([rowsOf('11 23'), rowsOf('12 32')]))).toEqual([
    'Variable,Item,Rater A,Rater B,Consensus',
    'V2,1,1,2,',
    'V1,2,2,3,',
    'V2,2,3,2,',
  ]);
});

test('a stage lists its own items and raters, and the whole study every stage', () => {
  const study = studyOf(rowsOf('12_ 11_ 1_2 2_2'), { areStages: true, group: [0, 0, 1, 1], openGroup: 1 });
  expect(listed(study)).toEqual(['Item,Stage,Rater A,Rater C,Consensus', '3,Stage 2,1,2,']);
  expect(all(study)).toEqual([
    'Item,Stage,Rater A,Rater B,Rater C,Consensus',
    '1,Stage 1,1,2,,',
    '3,Stage 2,1,,2,',
  ]);
});

test('a session sets the raters side by side, and a reader their sessions', () => {
  const study = (options?) => sessionStudy(rowsOf('1122 1211'), 2, options);
  expect(listed(study())).toEqual(['Item,Session,Rater A,Rater B,Consensus', '1,Session 1,1,2,']);
  expect(listed(study({ openRater: 0 }))).toEqual([
    'Item,Rater,Session 1,Session 2,Consensus',
    '2,Rater A,1,2,',
  ]);
  expect(all(study()).slice(1)).toEqual(['1,Session 1,1,2,', '1,Session 2,1,2,', '2,Session 2,2,1,']);
});

test('sets show the labels that differ, and one label its own disagreements', () => {
  const study = (options?) =>
    setStudy(
      [
        [
          [0, 1],
          [0, 2],
        ],
        [[0], []],
        [[1], [1]],
      ],
      ['Cost', 'Trust', 'Access'],
      options,
    );
  expect(listed(study())).toEqual([
    'Item,Labels that differ,Rater A,Rater B,Consensus',
    '1,Trust; Access,Cost; Trust,Cost; Access,',
    '2,Cost,Cost,(none),',
  ]);
  expect(listed(study({ openLabel: 0 })).slice(1)).toEqual(['2,Yes,No,']);
});

test('the people’s list leaves out a model’s misses, and a model’s puts its worst first', () => {
  const study = (options?) =>
    withItems(studyOf(rowsOf('121 112 111'), { ...options, kinds: peopleAnd(2, 'model') }));
  expect(Array.from(itemsOf(study()))).toEqual([0]);
  expect(Array.from(itemsOf(study({ openRater: 2 })))).toEqual([1, 0]);
});
