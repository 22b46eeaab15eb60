import { cross, group, range } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyReading } from '../../src/importing/read';
import { textAt } from '../../src/study/items';
import { workbook } from '../bench/importData';
import { csv, MadeUp, runs, tallyOf, type Cell } from './madeUp';
import { file, filesOf, read, studyOf, tallyIn, type Given } from './read';

const SCALES = [
  ['Include', 'Exclude'],
  ['0', '1'],
  ['1', '2', '3', '4'],
  ['Rejeté', 'Éligible', 'À revoir'],
  ['猫', '犬', '鳥'],
  ['a, b', 'say "no"', '__proto__'],
  ['None', 'Mild', 'Severe'],
];
const NAMES = [
  ['Ann', 'Bo'],
  ['rater_1', 'rater_2'],
  ['KT', 'MW'],
  ['Оля', 'Иван'],
];

type Writer = (pairs: string[][], names: string[], write: (rows: Cell[][]) => string, made: MadeUp) => Given;

const longRows = (pairs: string[][], names: string[]): Cell[][] =>
  pairs.flatMap((pair, item) => pair.map((label, rater) => [`s${item}`, names[rater], label]));

const WRITERS: Record<string, Writer> = {
  'two columns': (pairs, names, write) => write([names, ...pairs]),
  'no header': (pairs, _, write) => write(pairs),
  wide: (pairs, names, write, made) =>
    write([
      ['id', names[0], 'title', names[1]],
      ...pairs.map(([a, b], item) => [item + 1, a, made.text(), b]),
    ]),
  long: (pairs, names, write, made) =>
    write([['item', 'rater', 'label'], ...made.shuffled(longRows(pairs, names))]),
  'raters in rows': (pairs, names, write) =>
    write([
      ['rater', ...pairs.map((_, item) => `item ${item + 1}`)],
      ...names.map((name, rater) => [name, ...pairs.map((pair) => pair[rater])]),
    ]),
  'a file each': (pairs, names, write, made) =>
    names.map((name, rater) =>
      file(
        `${name}.csv`,
        write([['id', 'decision'], ...made.shuffled(pairs.map((pair, item) => [item, pair[rater]]))]),
      ),
    ),
  'a table of counts': (pairs, _, write) => {
    const labels = [...new Set(pairs.flat())];
    const count = (first: string, second: string): number =>
      pairs.filter(([a, b]) => a === first && b === second).length;
    return write([
      ['', ...labels],
      ...labels.map((first) => [first, ...labels.map((second) => count(first, second))]),
    ]);
  },
  'JSON Lines': (pairs, names) =>
    longRows(pairs, names)
      .map(([item, rater, label]) => JSON.stringify({ item, rater, label }))
      .join('\n'),
  'a workbook': (pairs, names) => new File([workbook({ Data: [names, ...pairs] })], 'ratings.xlsx'),
};

describe('ratings written and read back give the same table', () => {
  it.each(Object.keys(WRITERS))('as %s', async (layout) => {
    const choices = [
      fc.constantFrom(...SCALES),
      fc.constantFrom(...NAMES),
      fc.constantFrom(',', ';', '\t'),
      fc.integer({ min: 12, max: 150 }),
      fc.nat(),
    ] as const;
    const property = fc.asyncProperty(...choices, async (scale, names, separator, items, seed) => {
      const made = new MadeUp(seed);
      // Each rater uses every label, so that there is nothing to ask.
      const pairs = made.shuffled([...made.ratings(items, scale), ...scale.map((label) => [label, label])]);
      const study = await studyOf(WRITERS[layout](pairs, names, (rows) => csv(rows, separator), made));
      const isSwapped = study.raters[0] === names[1];
      expect(tallyIn(study)).toEqual(tallyOf(isSwapped ? pairs.map((pair) => pair.toReversed()) : pairs));
    });
    await fc.assert(property, runs(40));
  });
});

const DIMENSIONS = ['item', 'rater', 'variable', 'session', 'group'];

/** Each dimension goes to the file's name, the header or a column. */
function write(ratings, places, made) {
  const placed = (place) => DIMENSIONS.filter((dimension) => places[dimension] === place);
  const namesOf = (rating, place) =>
    Object.fromEntries(placed(place).map((dimension) => [dimension, rating[dimension]]));
  const splitBy = (some, place) => [
    ...group(some, (rating) => JSON.stringify(namesOf(rating, place))).values(),
  ];
  const parts = splitBy(ratings, 'file').map((own, at) => {
    const columns = made.shuffled(splitBy(own, 'header'));
    const rows = made
      .shuffled(splitBy(own, 'column'))
      .map((row) => [
        ...Object.values(namesOf(row[0], 'column')),
        ...columns.map((column) => row.find((rating) => column.includes(rating))?.label ?? ''),
      ]);
    const uses = [
      ...placed('column').map((role) => ({ header: role, role })),
      ...columns.map(([first], column) => ({
        header: `h${column}`,
        role: 'rating',
        names: namesOf(first, 'header'),
      })),
    ];
    const table = {
      file: at,
      sheet: 0,
      headerRow: 1,
      lastRow: rows.length + 1,
      names: namesOf(own[0], 'file'),
      columns: uses,
    };
    return {
      table,
      text: csv([[...uses.map(({ header }) => header), 'spare'], ...rows.map((row) => [...row, 'x'])]),
    };
  });
  return {
    files: parts.map(({ text }, at) => file(`${at}.csv`, text)),
    tables: parts.map(({ table }) => ({
      ...table,
      columns: [...table.columns, { header: 'spare', role: 'unused' }],
    })),
  };
}

function ratingsIn({ variables, raters, sessions, groups, items }) {
  return variables.flatMap(({ name, categories, ratings, rowOfItem }) =>
    Array.from(rowOfItem).flatMap((row, item) =>
      range(ratings.start[row], ratings.start[row + 1]).map((at) =>
        [
          textAt(items.ids, item),
          raters[ratings.rater[at]],
          name,
          sessions?.[ratings.session[at]] ?? 'session0',
          groups.labels[ratings.group[row]],
          categories[ratings.code[at]],
        ].join(),
      ),
    ),
  );
}

it('any study, written in any shape and read with its true reading, comes back the same', async () => {
  const place = fc.constantFrom('file', 'header', 'column');
  const places = fc.record({
    item: fc.constantFrom('header', 'column'),
    rater: place,
    variable: place,
    session: place,
    group: place,
  });
  const size = (min, max) => fc.integer({ min, max });
  const sizes = fc.tuple(size(3, 8), size(2, 4), size(1, 3), size(1, 2), size(1, 2));
  const property = fc.asyncProperty(
    places,
    sizes,
    fc.constantFrom(...SCALES),
    fc.nat(),
    async (chosen, counts, scale, seed) => {
      const made = new MadeUp(seed);
      const all = cross(
        ...DIMENSIONS.map((dimension, at) => range(counts[at]).map((number) => dimension + number)),
      );
      const ratings = all
        .filter(([item]) => item === 'item0' || made.pick([true, true, true, false]))
        .map((names) => ({
          ...Object.fromEntries(DIMENSIONS.map((dimension, at) => [dimension, names[at]])),
          label: made.pick(scale),
        }));
      const { files, tables } = write(ratings, chosen, made);
      const reading = { tables, stages: true, labelsDiffer: true, labels: new Map([['', 'missing']]) };
      const { study, problem } = applyReading(await filesOf(files), reading);
      expect(problem).toBeUndefined();
      expect(ratingsIn(study).sort()).toEqual(ratings.map((rating) => Object.values(rating).join()).sort());
    },
  );
  await fc.assert(property, runs(150));
});

describe('a result that comes at once never turns into another that comes at once', () => {
  const WORDS =
    'id rater label final time notes Page item score gold model year stage Ann x1 x2 count title site'.split(
      ' ',
    );
  const idsOf = (pairs) => pairs.map((_, at) => `s${at}`);
  const SHAPES = {
    wide: (pairs, made) => [
      [
        ['id', 'title', 'year', 'Ann', 'Bo'],
        ...pairs.map((pair, at) => [at + 1, made.text(), made.pick([2001, 2002]), ...pair]),
      ],
    ],
    long: (pairs) => [[['item', 'rater', 'label'], ...longRows(pairs, ['Ann', 'Bo'])]],
    files: (pairs, made) =>
      [0, 1].map((rater) => [
        ['id', 'label'],
        ...made.shuffled(idsOf(pairs).map((id, at) => [id, pairs[at][rater]])),
      ]),
  };
  const rolesOf = ({ reading }) =>
    reading.tables.map(({ columns }) =>
      columns.map(({ role }) => (role === 'rating' || role === 'rater' ? role : '')),
    );

  it.each(Object.keys(SHAPES))(
    '%s, when its headers are renamed or one rater’s ratings are shuffled',
    async (shape) => {
      let compared = 0;
      const words = fc.shuffledSubarray(WORDS, { minLength: 5 });
      const property = fc.asyncProperty(
        fc.constantFrom(...SCALES),
        words,
        fc.boolean(),
        fc.nat(),
        async (scale, names, shuffles, seed) => {
          const made = new MadeUp(seed);
          const pairs = made.ratings(40, scale);
          const seconds = made.shuffled(pairs.map(([, second]) => second));
          const changed = shuffles ? pairs.map(([first], at) => [first, seconds[at]]) : pairs;
          const open = (data, headers) =>
            read(
              SHAPES[shape](data, made).map(([header, ...rows], at) =>
                file(`${'ab'[at]}.csv`, csv([headers?.slice(0, header.length) ?? header, ...rows])),
              ),
            );
          const [before, after] = [await open(pairs), await open(changed, shuffles ? undefined : names)];
          if (!before.atOnce || !after.atOnce) return;
          compared++;
          expect([rolesOf(after), tallyIn(after.study)]).toEqual([rolesOf(before), tallyOf(changed)]);
        },
      );
      await fc.assert(property, runs(100));
      expect(compared).toBeGreaterThan(40);
    },
  );
});
