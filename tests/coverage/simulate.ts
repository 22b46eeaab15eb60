import { randomLcg, randomNormal } from 'd3-random';

export const cross = (factors) =>
  Object.entries(factors).reduce(
    (designs, [name, values]) =>
      designs.flatMap((design) => values.map((value) => ({ ...design, [name]: value }))),
    [{}],
  );

export function randomSource(seed) {
  // Neighbouring seeds would start a linear congruential generator on neighbouring values.
  const uniform = randomLcg((seed * Math.SQRT2) % 1);
  return { uniform, normal: randomNormal.source(uniform)() };
}

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/**
 * Made-up yes/no ratings. Each rater copies the item's true state with their own probability and otherwise guesses
 * at the prevalence, so the kappa of two raters is the product of their two probabilities.
 */
export function copiedRatings({ uniform }, prevalence, copies, given) {
  const guess = () => Number(uniform() < prevalence);
  const truth = given ?? guess();
  return copies.map((copy) => (uniform() < copy ? truth : guess()));
}

/** Tallies how often intervals hold the truth. One withheld for having no width is a miss. */
export class Coverage {
  total = 0;
  covered = 0;
  widths = 0;

  add({ value, interval }, truth, weight = 1) {
    if (value === null) return;
    this.total += weight;
    if (!interval) return;
    this.covered += weight * (interval.lower <= truth + 1e-9 && truth - 1e-9 <= interval.upper);
    this.widths += weight * (interval.upper - interval.lower);
  }

  get share() {
    return this.covered / this.total;
  }
}

export const SUMMARY_HEAD = ['Worst', 'Mean', 'Mean distance from 0.95', 'Designs under 0.93', 'Mean width'];

/** One row of a table from one `Coverage` a design. */
export function summary(coverages) {
  const shares = coverages.map(({ share }) => share);
  return [
    Math.min(...shares).toFixed(3),
    mean(shares).toFixed(3),
    mean(shares.map((share) => Math.abs(share - 0.95))).toFixed(3),
    `${shares.filter((share) => share < 0.93).length} of ${shares.length}`,
    mean(coverages.map(({ widths, total }) => widths / total)).toFixed(2),
  ];
}

/** Small samples repeat themselves, so results are kept by a key that says all that matters of the sample. */
export function remembered() {
  const results = new Map();
  return (key, compute) => {
    if (!results.has(key)) results.set(key, compute());
    return results.get(key);
  };
}

/**
 * Simulates `studies` studies of each design. `run(design, random)` returns one study's estimates by row name, and
 * `truth(design)` what they estimate. Gives a table with a row for each name.
 */
export function coverageTable({ head = 'Interval', designs, studies, truth, run }) {
  const rows = new Map();
  designs.forEach((design, index) => {
    const random = randomSource(index + 1);
    const target = truth(design);
    const coverages = new Map();
    for (let study = 0; study < studies; study++) {
      for (const [name, estimate] of Object.entries(run(design, random))) {
        if (!coverages.has(name)) coverages.set(name, new Coverage());
        coverages.get(name).add(estimate, target);
      }
    }
    for (const [name, coverage] of coverages) {
      rows.set(name, [...(rows.get(name) ?? []), coverage]);
      if (process.env.EACH_DESIGN)
        console.log(
          JSON.stringify(design),
          name,
          coverage.share.toFixed(3),
          (coverage.widths / coverage.total).toFixed(2),
        );
    }
  });
  return [[head, ...SUMMARY_HEAD], ...[...rows].map(([name, coverages]) => [name, ...summary(coverages)])];
}
