import { describe, expect, test } from 'vitest';
import { concordance } from '../../src/stats/measurements/concordance';
import { limitsOfAgreement } from '../../src/stats/measurements/limitsOfAgreement';
import { pairsOf } from '../../src/stats/measurements/pairs';
import { measurementModel, reliability } from '../../src/stats/measurements/reliability';
import { joinRows } from '../../src/stats/rows';
import { randomSource } from '../coverage/simulate';
import { expectClose } from '../support/reference';
import { measured } from './data';
import { madeUpMeasurements } from './madeUp';

const ICCS = ['icc1', 'icc2', 'icc3', 'icc2k'];
const base = { icc: 0.8, raters: 3, raterVariance: 0.5, items: 30 };
const DESIGNS = {
  complete: base,
  gaps: { ...base, gaps: 0.3 },
  'tied scores, many items': { ...base, items: 400, step: 3, gaps: 0.1 },
  clusters: { ...base, clusters: 8, size: 'uneven', itemShare: 0.5, step: 2 },
  sessions: { ...base, sessions: 2 },
};

function figuresOf({ ratings, values }, ids = [...ICCS, 'semAgreement']) {
  return ids.flatMap((id) => {
    const found = reliability(ratings, values, id);
    return [found.value, ...found.limits(0.95), ...(found.similarRaterLimits(0.95) ?? [])];
  });
}

function pairFigures({ ratings, values }) {
  const pairs = pairsOf(ratings, values, 0, 1);
  const { bias, upper } = limitsOfAgreement(pairs, 0.95);
  return [concordance(pairs, 0.95), bias, upper].flatMap(({ value, limits }) => [value, ...limits]);
}

function expectAllClose(found, wanted, relative = 1e-9) {
  expect(found).toHaveLength(wanted.length);
  wanted.forEach((one, index) => expectClose(found[index], one, `figure ${index}`, relative));
}

describe.each(Object.entries(DESIGNS))('%s', (_, design) => {
  const { matrix, cluster } = madeUpMeasurements(design, randomSource(7));
  const data = measured(matrix, cluster);

  test('sorting and joining the rows, as a link does, changes nothing', () => {
    const joined = { ...data, ratings: joinRows(data.ratings).ratings };
    expectAllClose(figuresOf(joined), figuresOf(data));
    if (!design.sessions) expectAllClose(pairFigures(joined), pairFigures(data));
  });

  test('rows with a count of 0 are ignored', () => {
    const wider = measured([[1e300, -5, 3, 8], ...matrix], cluster && [11, ...cluster]);
    wider.ratings.count[0] = 0;
    expectAllClose(figuresOf(wider), figuresOf(data));
    if (!design.sessions) expectAllClose(pairFigures(wider), pairFigures(data));
  });

  test.each([1e200, 1e-200])('a unit of %d scales the SEM and leaves the ICCs', (unit) => {
    const scaled = { ...data, values: data.values.map((value) => value * unit) };
    expectAllClose(figuresOf(scaled, ICCS), figuresOf(data, ICCS));
    expectAllClose(
      figuresOf(scaled, ['semAgreement']).map((figure) => figure / unit),
      figuresOf(data, ['semAgreement']),
    );
  });

  test('each leave-one-out value is that of the data without the unit', () => {
    for (const id of ['icc1', 'icc2', 'icc3', 'semAgreement']) {
      const leftOut = reliability(data.ratings, data.values, id).leaveOneOut().slice(0, 8);
      const refitted = leftOut.map((_value, unit) => {
        const count = data.ratings.count.map((_count, row) => Number((cluster?.[row] ?? row) !== unit));
        return reliability({ ...data.ratings, count }, data.values, id).value;
      });
      expectAllClose(leftOut, refitted);
    }
  });
});

test('on a large crowd, subtracting an item moves the ICC within 2% of what refitting does', () => {
  const { matrix } = madeUpMeasurements({ ...base, raters: 40, perItem: 3, items: 1000 }, randomSource(2));
  const { ratings, values } = measured(matrix);
  const { value, leaveOneOut } = reliability(ratings, values, 'icc2');
  const leftOut = leaveOneOut().slice(0, 50);
  const refitted = leftOut.map((_, left) => {
    const count = ratings.count.map((_count, row) => Number(row !== left));
    return reliability({ ...ratings, count }, values, 'icc2').value;
  });
  const error = Math.hypot(...leftOut.map((one, row) => one - refitted[row]));
  expect(error).toBeLessThan(0.02 * Math.hypot(...refitted.map((one) => one - value)));
});

test('on small untidy data, no figure is NaN and every interval holds its estimate', () => {
  const { uniform } = randomSource(11);
  const below = (most) => Math.floor(most * uniform());
  let checked = 0;
  for (let study = 0; study < 1500; study++) {
    const [raters, sessions, levels] = [2 + below(3), 1 + below(2), 1 + below(5)];
    const cell = () => Array.from({ length: sessions }, () => (below(4) ? 0.1 * below(levels) : null));
    const matrix = Array.from({ length: 1 + below(7) }, () => Array.from({ length: raters }, cell));
    const { ratings, values } = measured(matrix, below(3) ? undefined : matrix.map(() => below(3)));
    const results = [...ICCS, 'intraAgreement', 'semAgreement', 'semIntra'].flatMap((id) => {
      const found = reliability(ratings, values, id);
      return found
        ? [found.limits(0.95), found.similarRaterLimits(0.95)].map((limits) => ({ ...found, limits }))
        : [];
    });
    if (!ratings.session) {
      const pairs = pairsOf(ratings, values, 0, 1);
      results.push(concordance(pairs, 0.95), limitsOfAgreement(pairs, 0.95)?.lower);
    }
    for (const { value, limits = [value, value] } of results.filter(Boolean)) {
      const holds = Number.isFinite(value) && limits[0] <= value + 1e-9 && value - 1e-9 <= limits[1];
      if (!holds) expect.fail(`${value} with ${limits.join(' to ')} on ${JSON.stringify(matrix)}`);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(5000);
});

test('a constant gap is full consistency, with no interval, and less than absolute agreement', () => {
  const { ratings, values } = measured([0.1, 0.7, 1.3].map((value) => [value, value + 0.3]));
  const consistency = reliability(ratings, values, 'icc3');
  expect([consistency.value, consistency.limits(0.95)]).toEqual([1, undefined]);
  // The items' mean square is 0.72 and the raters' 0.135.
  expectClose(reliability(ratings, values, 'icc2').value, 0.72 / (0.72 + (2 * 0.135) / 3));
});

test('one disagreement among agreeing items leaves the interval unwidened, and says so', () => {
  const { ratings, values } = measured([
    [1, 1],
    [4, 4],
    [6, 6],
    [9, 9],
    [3, 5],
  ]);
  const found = reliability(ratings, values, 'icc2');
  expect(found.isWidened()).toBe(false);
  expectAllClose(found.limits(0.95), found.classicalLimits(0.95));
});

test('limits of agreement are the mean difference ± 1.96 SD', () => {
  // The differences are 1, −1, 3 and 1.
  const { ratings, values } = measured([
    [2, 1],
    [4, 5],
    [9, 6],
    [8, 7],
  ]);
  const { bias, lower, upper, sd } = limitsOfAgreement(pairsOf(ratings, values, 0, 1), 0.95);
  expectClose(sd, Math.sqrt(8 / 3));
  expectClose(bias.value, 1);
  expectClose(upper.value - lower.value, 2 * 1.959963984540054 * sd);
  // R: t.test(c(1, -1, 3, 1))
  expectClose(bias.limits[1], 1 + (3.182446305283707 * sd) / 2);
});

test('15 clusters that hold most of the items’ spread still get an interval that covers', () => {
  const design = { icc: 0.9, raters: 4, clusters: 15, size: 8, itemShare: 0.8 };
  const random = randomSource(4);
  let covered = 0;
  for (let study = 0; study < 600; study++) {
    const { matrix, cluster } = madeUpMeasurements(design, random);
    const { ratings, values } = measured(matrix, cluster);
    const [lower, upper] = reliability(ratings, values, 'icc2').limits(0.95);
    covered += Number(lower <= 0.9 && 0.9 <= upper);
  }
  expect(covered / 600).toBeGreaterThan(0.93);
});

test('the levels of 300 raters who rotate in a chain are recovered', () => {
  const { normal } = randomSource(6);
  const levels = Array.from({ length: 300 }, () => normal());
  const matrix = Array.from({ length: 900 }, (_, item) => {
    const truth = 3 * normal();
    return levels.map((level, rater) => ((rater - (item % 300) + 300) % 300 < 2 ? truth + level : null));
  });
  const { ratings, values } = measured(matrix);
  const { effect, cells } = measurementModel(ratings, values).fit;
  levels.forEach((level, rater) =>
    expectClose((effect[rater] - effect[0]) * cells.unit, level - levels[0], 'level', 0, 1e-8),
  );
});
