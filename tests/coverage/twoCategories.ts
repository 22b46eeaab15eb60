import { tableEstimate } from '../support/studies';
import { Coverage, cross, remembered, summary, SUMMARY_HEAD } from './simulate';

const METHODS = {
  recommended: '**Score (recommended)**',
  likelihood: 'Profile likelihood',
  wald: 'Wald',
  simple: 'Simple formula',
};

/** Tables rarer than this are skipped. */
const NEGLIGIBLE = 1e-9;

function* likelyTables(n, shares) {
  const logFactorials = [0];
  for (let count = 1; count <= n; count++) logFactorials.push(logFactorials[count - 1] + Math.log(count));
  const logs = shares.map(Math.log);
  const term = (cell, count) => count * logs[cell] - logFactorials[count];
  for (let a = 0; a <= n; a++) {
    for (let b = 0; a + b <= n; b++) {
      for (let c = 0, d = n - a - b; d >= 0; c++, d--) {
        const probability = Math.exp(logFactorials[n] + term(0, a) + term(1, b) + term(2, c) + term(3, d));
        if (probability > NEGLIGIBLE) yield [a, b, c, d, probability];
      }
    }
  }
}

/** For two raters who both say yes at this rate. */
function cellShares(prevalence, kappa) {
  const split = prevalence * (1 - prevalence) * (1 - kappa);
  return [prevalence - split, split, split, 1 - prevalence - split];
}

/** The exact coverage of each method in one design. */
export function exactCoverage({ n, prevalence, kappa }, methods, recall = remembered()) {
  const coverages = methods.map(() => new Coverage());
  for (const [a, b, c, d, probability] of likelyTables(n, cellShares(prevalence, kappa))) {
    // Swapping the raters or the categories leaves every interval as it is.
    const table = [
      [Math.min(a, d), Math.min(b, c)],
      [Math.max(b, c), Math.max(a, d)],
    ];
    recall(String(table), () => methods.map((interval) => tableEstimate(table, { interval }))).forEach(
      (estimate, index) => coverages[index].add(estimate, kappa, probability),
    );
  }
  return coverages;
}

export function twoCategories() {
  const recall = remembered();
  const results = cross({
    n: [30, 50, 100, 200],
    prevalence: [0.05, 0.1, 0.3, 0.5],
    kappa: [0.2, 0.4, 0.6, 0.8, 0.9],
  }).map((design) => exactCoverage(design, Object.keys(METHODS), recall));
  return [
    ['Method', ...SUMMARY_HEAD],
    ...Object.values(METHODS).map((name, index) => [name, ...summary(results.map((one) => one[index]))]),
  ];
}
