import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workingSteps } from '../../src/text/page/working';
import { dataOf, studyOf, tableEstimate } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

const numberOf = (text) => Number(text.replaceAll(',', '').replace('−', '-'));

/** Sums of products, with brackets, as a reader would key them into a calculator. NaN for symbols and “…”. */
function calculate(text) {
  const inner = /\( ([^()]+) \)/.exec(text);
  if (inner) return calculate(text.replace(inner[0], String(calculate(inner[1]))));
  const product = (term) => term.split(' × ').reduce((all, factor) => all * numberOf(factor), 1);
  const difference = (part) =>
    part
      .split(' − ')
      .map(product)
      .reduce((all, term) => all - term);
  return text.split(' + ').reduce((all, part) => all + difference(part), 0);
}

function valueOf(formula) {
  if (typeof formula === 'string') return calculate(formula.replace(/ ×$/, ''));
  if (Array.isArray(formula)) return formula.reduce((all, factor) => all * valueOf(factor), 1);
  if (formula.root) return Math.sqrt(valueOf(formula.root));
  return formula.squared ? valueOf(formula.squared) ** 2 : valueOf(formula.over) / valueOf(formula.under);
}

const equationsOf = (table, weights) =>
  workingSteps(dataOf(studyOf(table, { weights }, { orderGiven: true }))).flatMap(
    ({ equations }) => equations,
  );

/** Checks each side that holds only numbers against the printed result, and counts them. */
function expectToAddUp(table, weights) {
  let checked = 0;
  for (const sides of equationsOf(table, weights)) {
    const printed = sides.at(-1);
    if (typeof printed !== 'string') continue;
    const lastDigit = 10 ** -(printed.split('.')[1]?.length ?? 0);
    for (const value of sides.slice(0, -1).map(valueOf).filter(Number.isFinite)) {
      expect(Math.abs(value - numberOf(printed)), JSON.stringify(sides)).toBeLessThanOrEqual(
        0.502 * lastDigit,
      );
      expect(numberOf(printed) === 0 && sides[0] === 'E_11' && value !== 0).toBe(false);
      checked++;
    }
  }
  return checked;
}

test.each(['3 1 / 1 2', '1 3 / 2 2994', '20 10 / 5 165', '1 2 / 1 999999996'])(
  'every line of the working of %s adds up',
  (table) => expect(expectToAddUp(table, 'unweighted')).toBe(10),
);

test('the printed steps give the printed results, for any table and weights', () => {
  const withRareCategories = fc
    .tuple(anyTable(3), fc.constantFrom(0, 0, 3000, 1e6))
    .map(([[first, ...rest], more]) => [first.with(0, first[0] + more), ...rest])
    .filter((table) => table.flat().some(Boolean));
  const anyWeights = fc.constantFrom('unweighted', 'linear', 'quadratic', 'radical', 'ratio');
  fc.assert(
    fc.property(withRareCategories, anyWeights, (table, weights) => {
      expect(expectToAddUp(table, weights)).toBeGreaterThanOrEqual(5);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('the working ends at the card’s kappa and standard error', () => {
  const table = '20 5 2 1 / 4 15 6 2 / 1 5 18 4 / 0 2 3 12';
  const results = Object.fromEntries(equationsOf(table, 'linear').map((sides) => [sides[0], sides.at(-1)]));
  expect(results['κ']).toBe('0.628');
  expect(results.SE).toBe(
    tableEstimate(table, { weights: 'linear', labels: ['1', '2', '3', '4'] }).se.toFixed(3),
  );
});
