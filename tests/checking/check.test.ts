import { range } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commonestShare } from '../../src/analysis/checking/agreementBounds';
import { checkPaper } from '../../src/analysis/checking/check';
import { readPrinted } from '../../src/analysis/checking/printed';
import { summariseTables } from '../../src/analysis/checking/tableSummary';
import { intervalRows } from '../../src/text/checking/intervals';
import { findingTexts, impliedRows, verdictText } from '../../src/text/checking/verdict';
import { referenceFile } from '../support/reference';

const printedOf = (texts) => readPrinted(texts).printed;
const check = (texts) => checkPaper({ printed: printedOf(texts), level: 95 });
const FIGURES = ['kappa', 'agreement', 'chance', 'positivesA', 'positivesB'];

/** The textbook formulas, for a table of any size given row by row. */
function figuresOf(cells) {
  const k = Math.sqrt(cells.length);
  const total = (pick) => range(k).reduce((all, at) => all + pick(at), 0);
  const items = total((row) => total((column) => cells[k * row + column]));
  const rows = range(k).map((row) => total((column) => cells[k * row + column]));
  const columns = range(k).map((column) => total((row) => cells[k * row + column]));
  const agreement = total((at) => cells[k * at + at]) / items;
  const chance = total((at) => rows[at] * columns[at]) / items ** 2;
  const kappa = (agreement - chance) / (1 - chance);
  return { items, kappa, agreement, chance, positivesA: rows[0], positivesB: columns[0] };
}

function asPrinted(cells, names, decimals) {
  const figures = figuresOf(cells);
  const print = (name) => {
    if (name.startsWith('positives')) return String(figures[name]);
    return name === 'kappa'
      ? figures.kappa.toFixed(decimals)
      : `${(100 * figures[name]).toFixed(decimals - 2)}%`;
  };
  const shown = names.filter((name) => Number.isFinite(figures[name]));
  return { items: String(figures.items), ...Object.fromEntries(shown.map((name) => [name, print(name)])) };
}

/** One name for a table and its mirror images. */
const imageKey = ([a, b, c, d]) => [Math.min(a, d), Math.max(b, c), Math.min(b, c), Math.max(a, d)].join();

const tablesOf = (items, cells) =>
  cells === 1
    ? [[items]]
    : range(items + 1).flatMap((first) => tablesOf(items - first, cells - 1).map((rest) => [first, ...rest]));

const anyTable = (most) =>
  fc.array(fc.nat(most), { minLength: 4, maxLength: 4 }).filter((cells) => cells.some(Boolean));
const anyDecimals = fc.integer({ min: 2, max: 4 });

describe('two categories', () => {
  test('200 items, 92.5% and a kappa of 0.31 find 4 8 / 7 181', () => {
    const { verdict, fitting, implied } = check({ items: '200', agreement: '92.5', kappa: '0.31' });
    expect(verdict).toBe('possible');
    expect(fitting.tables[0]).toEqual([
      [4, 8],
      [7, 181],
    ]);
    // (12 × 11 + 188 × 189) / 200², and 23 positives in 400 ratings.
    expect(implied.chance[0] <= 0.8916 + 1e-12 && 0.8916 - 1e-12 <= implied.chance[1]).toBe(true);
    expect(implied.prevalence).toEqual([0.0575, 0.0575]);
  });

  test('a table’s own rounded figures lead back to a list that holds it', () => {
    const names = fc.subarray(FIGURES.slice(2)).map((more) => ['kappa', 'agreement', ...more]);
    fc.assert(
      fc.property(anyTable(120), names, anyDecimals, (cells, given, decimals) => {
        const printed = printedOf(asPrinted(cells, given, decimals));
        const { tables } = summariseTables(printed, printed.items);
        expect(tables.map((table) => imageKey(table.flat()))).toContain(imageKey(cells));
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  test('the list is what trying every table gives, whether or not the figures come from one table', () => {
    const all = tablesOf(20, 4).map((cells) => ({ cells, ...figuresOf(cells) }));
    const one = fc.constantFrom(...all);
    const names = fc.subarray(FIGURES, { minLength: 1 });
    fc.assert(
      fc.property(one, one, names, fc.subarray(FIGURES, { maxLength: 1 }), (first, second, given, other) => {
        const texts = { ...asPrinted(first.cells, given, 2), ...asPrinted(second.cells, other, 2) };
        const fits = (table) =>
          FIGURES.filter((name) => texts[name]).every((name) => {
            const value = parseFloat(texts[name]) / (texts[name].endsWith('%') ? 100 : 1);
            return Math.abs(table[name] - value) <= 0.005 + 1e-12;
          });
        const expected = new Set(all.filter(fits).map(({ cells }) => imageKey(cells)));
        const { tables, count } = summariseTables(printedOf(texts), 20);
        expect(new Set(tables.map((table) => imageKey(table.flat())))).toEqual(expected);
        expect([count, tables.length]).toEqual([expected.size, expected.size]);
        if (count === 0) expect(check(texts).clashes.length).toBeGreaterThan(0);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test('a large table’s own figures are never called impossible, and its prevalence is in the range', () => {
    const cell = fc.tuple(fc.nat(99), fc.nat(7)).map(([digits, zeros]) => digits * 10 ** zeros + zeros);
    const table = fc.tuple(cell, cell, cell, cell).filter((cells) => cells.some(Boolean));
    fc.assert(
      fc.property(table, fc.subarray(FIGURES, { minLength: 2 }), anyDecimals, (cells, given, decimals) => {
        const printed = printedOf(asPrinted(cells, given, decimals));
        const { implied } = summariseTables(printed, printed.items);
        const { items, positivesA, positivesB } = figuresOf(cells);
        const prevalence = 0.5 - Math.abs(0.5 - (positivesA + positivesB) / (2 * items));
        expect(prevalence).toBeGreaterThan(implied.prevalence[0] - 0.005);
        expect(prevalence).toBeLessThan(implied.prevalence[1] + 0.005);
      }),
      { seed: 3, numRuns: 25 },
    );
  }, 60_000);

  test('too many tables are summarised, and said to be', () => {
    const result = check({ items: '1,000,000', agreement: '90%', kappa: '0.6' });
    expect(result.fitting.tables.length).toBeLessThan(250);
    expect(findingTexts(result)[0]).toMatch(/^Over a billion tables of 1,000,000 items/);
    // 1 − 0.105/0.35 and 1 − 0.095/0.45.
    expect(impliedRows(result)).toContainEqual(['Chance agreement', '70.0% to 78.9%']);
  });

  test('a fitting table has the reference score interval', () => {
    const cases = referenceFile('intervals').cases.filter(({ input }) => input.table.length === 2);
    const { input, expected } = cases.find(({ input }) => input.table.flat().every(Boolean));
    const { tables, lowerLimits, upperLimits } = check(asPrinted(input.table.flat(), FIGURES, 3)).fitting;
    expect(tables).toEqual([input.table]);
    expect(lowerLimits[0]).toBeCloseTo(expected.score[0], 4);
    expect(upperLimits[1]).toBeCloseTo(expected.score[1], 4);
  });
});

describe('clashes', () => {
  test.each([
    // With two categories kappa runs from (po − 1)/(1 + po) to po²/(1 + (1 − po)²), here at po = 0.705 and 0.695.
    [
      { items: '50', agreement: '70%', kappa: '0.85' },
      'A kappa of 0.85 does not fit agreement of 70%. Kappa would have to be −0.18 to 0.46 with two categories.',
    ],
    [
      { items: '50', agreement: '71%' },
      'Agreement of 71% does not fit 50 items: no whole numbers of items give it.',
    ],
    [
      { items: '50', positivesA: '60', kappa: '0.5' },
      '60 positives from rater A do not fit 50 items. Rater A’s positives would have to be 0 to 50.',
    ],
    // The totals differ by 20, so at least 20 items are disputed, and at most all 40 positives.
    [
      { items: '100', positivesA: '30', positivesB: '10', agreement: '90%' },
      'Agreement of 90% does not fit 100 items, 30 positives from rater A and 10 positives from rater B. Agreement would have to be 60.0% to 80.0%.',
    ],
    [
      { agreement: '70%', kappa: '0.6' },
      'A kappa of 0.6 does not fit agreement of 70%. Kappa would have to be −0.18 to 0.46 with two categories. With more categories it could fit.',
    ],
    // 1 − 0.105/0.395 and 1 − 0.095/0.405.
    [
      { agreement: '90%', chance: '60%', kappa: '0.70' },
      'A kappa of 0.70 does not fit agreement of 90% and chance agreement of 60%. Kappa would have to be 0.73 to 0.77.',
    ],
  ])('%o', (texts, sentence) => {
    const result = check(texts);
    expect(verdictText(result)).toBe('These figures cannot all be true');
    expect(findingTexts(result)).toEqual([sentence]);
  });
});

test('a figure that is in every clash is singled out', () => {
  // The figures of 20 10 / 5 165, whose kappa is 0.68.
  const texts = { items: '200', agreement: '92.5', chance: '76.3', positivesA: '30', positivesB: '25' };
  expect(check({ ...texts, kappa: '0.68' }).verdict).toBe('possible');
  expect(findingTexts(check({ ...texts, kappa: '0.86' })).at(-1)).toBe('Without kappa, the rest would fit.');
});

describe('without a table', () => {
  test('two agreements give kappa, as printed and over their rounding', () => {
    const result = check({ agreement: '0.90', chance: '0.60' });
    expect(verdictText(result)).toBe('Kappa is 0.750');
    expect(impliedRows(result)[0]).toEqual(['Kappa', '0.73 to 0.77']);
  });

  test('they give it too where two categories could not', () => {
    const result = check({ agreement: '0.80', chance: '0.20' });
    expect(verdictText(result)).toBe('Kappa is 0.750');
    expect(findingTexts(result).join(' ')).toContain('With more categories it could fit.');
  });

  test('full chance agreement leaves kappa undefined', () => {
    expect(verdictText(check({ agreement: '1', chance: '1' }))).toBe('Kappa is undefined');
  });

  test('no real table of three categories is called impossible', () => {
    for (const cells of tablesOf(6, 9)) {
      const texts = { ...asPrinted(cells, ['kappa', 'agreement', 'chance'], 4), categories: '3' };
      expect(check(texts).verdict, cells.join()).toBe('possible');
    }
  });

  test('more categories get Wilson’s limits for the agreement as kappas, named as approximate', () => {
    // R's prop.test(80, 100, correct = FALSE) gives 0.7112 to 0.8666, and chance agreement is 0.5.
    const result = check({ items: '100', agreement: '80%', kappa: '0.600', categories: '4' });
    expect(result.approximate.lower).toBeCloseTo(0.4224, 3);
    expect(result.approximate.upper).toBeCloseTo(0.7332, 3);
    expect(intervalRows(result, 'landis')).toEqual([
      ['Approximate 95% interval', '0.42 to 0.73'],
      ['Label (Landis and Koch 1977)', 'Moderate'],
      ['Labels that an interval reaches', 'Moderate to substantial'],
    ]);
  });

  test('a large study’s approximate interval holds its printed kappa', () => {
    const { lower, upper } = check({
      items: '1000000',
      agreement: '85',
      kappa: '0.6',
      categories: '4',
    }).approximate;
    expect(lower < 0.6 && 0.6 < upper).toBe(true);
  });

  test('the commonest category’s share lies within its bounds', () => {
    const amounts = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(amounts, (counts) => {
        const shares = counts.map((count) => count / counts.reduce((a, b) => a + b));
        const chance = shares.reduce((total, share) => total + share ** 2, 0);
        const [least, most] = commonestShare([chance - 1e-9, chance + 1e-9], shares.length);
        expect(least - 1e-6 <= Math.max(...shares) && Math.max(...shares) <= most + 1e-6).toBe(true);
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe('reading figures', () => {
  test.each(['92.5%', '92.5', '92,5 %', '0.925', '.925', ' 0·925 '])(
    '%j is 0.925, give or take 0.0005',
    (text) => {
      const { span } = printedOf({ agreement: text }).agreement;
      expect(span[0]).toBeCloseTo(0.9245, 12);
      expect(span[1]).toBeCloseTo(0.9255, 12);
    },
  );

  test('a trailing zero narrows a figure', () => {
    expect(printedOf({ kappa: '0.3' }).kappa.span[1]).toBeCloseTo(0.35, 12);
    expect(printedOf({ kappa: '−0.30' }).kappa.span[1]).toBeCloseTo(-0.295, 12);
  });

  test.each([
    ['items', '12.5'],
    ['items', '0'],
    ['kappa', '1.2'],
    ['kappa', '0.3.1'],
    ['agreement', '101'],
    ['chance', 'high'],
    ['positivesA', '-3'],
    ['categories', '1'],
  ])('%s of %j is refused', (field, text) => {
    expect(readPrinted({ [field]: text }).unreadable).toEqual([field]);
  });
});
