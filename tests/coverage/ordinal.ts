import { normalTwoSidedP } from '../../src/stats/distributions';
import { squareOf } from '../../src/stats/ratings';
import { cohen } from '../../src/stats/coefficients/cohen';
import { fitTable } from '../../src/stats/fits/table';
import { weightMatrix } from '../../src/stats/weights';

/** Where a standard normal score is cut into levels: three even, three skewed, five even, five skewed. */
export const CUTS = [
  [-0.43, 0.43],
  [1.04, 1.64],
  [-0.84, -0.25, 0.25, 0.84],
  [0, 0.67, 1.28, 1.88],
];

export const levelsOf = (cuts) => Array.from({ length: cuts.length + 1 }, (_, level) => level);

/** Made-up scores of one item, any two of them with this correlation. */
export function correlatedScores({ normal }, raters, correlation) {
  const shared = Math.sqrt(correlation) * normal();
  return Array.from({ length: raters }, () => shared + Math.sqrt(1 - correlation) * normal());
}

export const ordinalRatings = (random, raters, { correlation, cuts }) =>
  correlatedScores(random, raters, correlation).map((score) => cuts.filter((cut) => score > cut).length);

const normalCdf = (z) => (z < 0 ? normalTwoSidedP(z) / 2 : 1 - normalTwoSidedP(z) / 2);

/** The population's kappa, by integrating over the score that the raters share. */
export function trueKappa({ correlation, cuts, weights }) {
  const bounds = [-Infinity, ...cuts, Infinity];
  const table = squareOf(cuts.length + 1, () => 0);
  for (let shared = -8; shared <= 8; shared += 0.01) {
    const below = bounds.map((cut) =>
      normalCdf((cut - Math.sqrt(correlation) * shared) / Math.sqrt(1 - correlation)),
    );
    const shares = levelsOf(cuts).map((level) => below[level + 1] - below[level]);
    shares.forEach((x, i) => shares.forEach((y, j) => (table[i][j] += x * y * Math.exp(-(shared ** 2) / 2))));
  }
  return fitTable(cohen.chance, table, weightMatrix(weights, levelsOf(cuts))).value;
}
