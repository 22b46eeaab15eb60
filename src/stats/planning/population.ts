// Latent class models of rating (Agresti 1992, Statistical Methods in Medical Research 1:201). An item falls in class c
// with chance w_c, and each rater then picks category x with chance p_cx, independently of the others. With d the
// distance between categories and π_x = Σ w_c·p_cx,   κ = 1 − Σ w_c·(p_c′ d p_c) / (π′ d π).

import { cumsum, range, sum } from 'd3-array';
import { normalTwoSidedP } from '../distributions';
import { normalQuantile } from '../quantiles';

export interface LatentClass {
  share: number;
  /** The chance of each category. */
  chances: number[];
}

/** 1 − weight, for each pair of categories. */
export type Distances = readonly (readonly number[])[];

/** The common-correlation model: a share kappa of the items is unanimous, and the rest are rated by chance. */
export function unorderedPopulation(shares: number[], kappa: number): LatentClass[] {
  const unanimous = shares.map((share, category) => ({
    share: kappa * share,
    chances: shares.map((_, other) => Number(other === category)),
  }));
  return [{ share: 1 - kappa, chances: shares }, ...unanimous];
}

export function populationKappa(classes: LatentClass[], distances: Distances): number {
  const disagreement = (chances: number[]): number =>
    sum(chances, (chance, x) => chance && chance * sum(chances, (other, y) => other * distances[x][y]));
  const pooled = distances.map((_, x) => sum(classes, ({ share, chances }) => share * chances[x]));
  return 1 - sum(classes, ({ share, chances }) => share * disagreement(chances)) / disagreement(pooled);
}

const normalCdf = (z: number): number => (z < 0 ? normalTwoSidedP(z) / 2 : 1 - normalTwoSidedP(z) / 2);

/** The items' true scores, on a grid that stands for the standard normal distribution. */
const SCORES = range(-200, 201).map((step) => step / 40);

/**
 * Each rater sees the item's normal score with a normal error, and reports the level that it falls in, so that most
 * misses are near ones. The correlation between raters is found by bisection.
 */
export function orderedPopulation(shares: number[], distances: Distances, kappa: number): LatentClass[] {
  const cuts = Array.from(cumsum(shares.slice(0, -1)), (below) => normalQuantile(Math.min(1, below)));
  const densities = SCORES.map((score) => Math.exp(-(score ** 2) / 2));
  const total = sum(densities);
  const classesAt = (correlation: number): LatentClass[] =>
    SCORES.map((score, index) => {
      const [centre, error] = [Math.sqrt(correlation) * score, Math.sqrt(1 - correlation)];
      const below = [0, ...cuts.map((cut) => normalCdf((cut - centre) / error)), 1];
      const chances = shares.map((_, level) => below[level + 1] - below[level]);
      return { share: densities[index] / total, chances };
    });
  let [low, high] = [0, 1];
  while (high - low > 1e-4 * (1 - low) && high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (populationKappa(classesAt(middle), distances) < kappa) low = middle;
    else high = middle;
  }
  return classesAt((low + high) / 2);
}
