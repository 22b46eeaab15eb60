import { mean, range, sum, variance } from 'd3-array';
import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrate } from '../../src/stats/planning/calibration';
import { orderedPopulation, populationKappa, unorderedPopulation } from '../../src/stats/planning/population';
import { quickEstimate } from '../../src/stats/planning/quickEstimate';
import { itemSampler, measurementSampler, patternSampler } from '../../src/stats/planning/samples';

const distancesOf = (size, power) =>
  range(size).map((x) => range(size).map((y) => (x === y ? 0 : Math.abs(x - y) ** power)));
const INDEPENDENT = { clusterSize: 1, clusterCorrelation: 0 };

test('a population has the kappa and the shares that were asked for, unused levels included', () => {
  const amounts = fc
    .array(fc.nat(20), { minLength: 2, maxLength: 6 })
    .filter((all) => all.filter(Boolean).length > 1);
  fc.assert(
    fc.property(amounts, fc.nat(95), fc.nat(2), (counts, hundredths, power) => {
      const [shares, kappa] = [counts.map((count) => count / sum(counts)), hundredths / 100];
      const distances = distancesOf(shares.length, power);
      const classes = power
        ? orderedPopulation(shares, distances, kappa)
        : unorderedPopulation(shares, kappa);
      expect(populationKappa(classes, distances)).toBeCloseTo(kappa, 3);
      shares.forEach((share, x) =>
        expect(sum(classes, (one) => one.share * one.chances[x])).toBeCloseTo(share, 3),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('three raters agree on a median split as often as the normal orthant formula says', () => {
  // Sheppard: kappa is (2/π)·asin ρ, and all three are low with chance 1/8 + 3·asin(ρ)/4π.
  const classes = orderedPopulation([0.5, 0.5], distancesOf(2, 1), 0.6);
  expect(sum(classes, ({ share, chances }) => share * chances[0] ** 3)).toBeCloseTo(1 / 8 + (3 * 0.6) / 8, 3);
});

const ordered = orderedPopulation([0.5, 0.3, 0.2], distancesOf(3, 2), 0.7);

test.each([
  ['items', (design) => itemSampler(ordered, design), distancesOf(3, 2)],
  ['patterns', ({ raters }) => patternSampler(ordered, raters), distancesOf(3, 2)],
  ['measurements', (design) => measurementSampler(0.7, design), undefined],
])('a large sample of %s has the population’s value', (_, samplerOf, distances) => {
  for (const raters of [2, 5]) {
    const design = { ...INDEPENDENT, raters };
    const sample = samplerOf(design)(100_000, randomLcg(0.3));
    expect(Math.abs(quickEstimate(sample, design, distances).value - 0.7)).toBeLessThan(0.007);
  }
});

test.each([
  ['categories', (design) => itemSampler(ordered, design), distancesOf(3, 2)],
  ['measurements', (design) => measurementSampler(0.7, design), undefined],
])(
  'clusters of %s multiply the variance by 1 + (m − 1)ρ, and the standard error follows',
  (_, samplerOf, distances) => {
    const random = randomLcg(0.7);
    const estimates = (design) => {
      const draw = samplerOf(design);
      return range(1500).map(() => quickEstimate(draw(600, random), design, distances));
    };
    const plain = estimates({ ...INDEPENDENT, raters: 2 });
    const clustered = estimates({ clusterSize: 6, clusterCorrelation: 0.2, raters: 2 });
    const spread = (all) => variance(all, ({ value }) => value);
    expect(Math.abs(spread(clustered) / spread(plain) / 2 - 1)).toBeLessThan(0.15);
    expect(Math.abs(mean(clustered, ({ se }) => se ** 2) / spread(clustered) - 1)).toBeLessThan(0.15);
  },
);

test('calibration returns the known figures, and extends a plane exactly, whatever a constant predictor says', () => {
  const known = range(12).map((at) => [Math.sin(at), 4, 2 + Math.cos(3 * at) + Math.sin(at)]);
  const plane = known.map(([x, , z]) => 1 + 2 * x - 3 * z);
  const bent = known.map(([x]) => x ** 2);
  const predict = calibrate(known, [plane, bent]);
  expect(predict([5, 9, 7])[0]).toBeCloseTo(-10, 9);
  expect(known.map((predictors) => predict(predictors)[1])).toEqual(bent);
});
