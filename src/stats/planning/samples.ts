// Draws made-up studies. In clusters of m items with correlation ρ, the variance of any mean over the items grows by
// the design effect 1 + (m − 1)ρ (Kish 1965).

import { bisectRight, cumsum, range, sum } from 'd3-array';
import { randomNormal } from 'd3-random';
import { multinomialSampler } from '../intervals/bootstrap';
import type { LatentClass } from './population';

export interface SampleDesign {
  raters: number;
  /** 1 for independent items. */
  clusterSize: number;
  clusterCorrelation: number;
}

/** Complete ratings, row by row. Each run of `clusterSize` rows is a cluster. */
export interface Sample {
  /** Category numbers, or measurements. */
  ratings: Float64Array;
  /** The items in each row, where that is not always 1. */
  counts?: Float64Array;
}

export type Sampler = (items: number, random: () => number) => Sample;

export const designEffect = ({ clusterSize, clusterCorrelation }: SampleDesign): number =>
  1 + (clusterSize - 1) * clusterCorrelation;

const picker = (chances: number[]): ((uniform: number) => number) => {
  const edges = cumsum(chances.slice(0, -1));
  return (uniform) => bisectRight(edges, uniform);
};

/** Within a cluster, items follow Pólya's urn: any two are copies of one draw with chance ρ. */
export function itemSampler(classes: LatentClass[], design: SampleDesign): Sampler {
  const { raters, clusterSize, clusterCorrelation } = design;
  const pickClass = picker(classes.map(({ share }) => share));
  const pickers = classes.map(({ chances }) => picker(chances));
  return (items, random) => {
    const ratings = new Float64Array(items * raters);
    for (let item = 0; item < items; item++) {
      const earlier = item % clusterSize;
      const pull = earlier * clusterCorrelation;
      if (pull > 0 && random() < pull / (pull + 1 - clusterCorrelation)) {
        const source = (item - 1 - Math.floor(random() * earlier)) * raters;
        ratings.copyWithin(item * raters, source, source + raters);
        continue;
      }
      const pickCategory = pickers[pickClass(random())];
      for (let rater = 0; rater < raters; rater++) ratings[item * raters + rater] = pickCategory(random());
    }
    return { ratings };
  };
}

/** Every pattern that an item can show. Beyond two raters, who gave which rating is not kept. */
function patternsOf(classes: LatentClass[], raters: number): { codes: number[]; chance: number }[] {
  const categories = range(classes[0].chances.length);
  let patterns: number[][] = [[]];
  for (let rater = 0; rater < raters; rater++) {
    patterns = patterns.flatMap((codes) =>
      categories.slice(raters > 2 ? codes.at(-1) : 0).map((code) => [...codes, code]),
    );
  }
  const orders = (codes: number[]): number =>
    codes.reduce((ways, code, at) => (ways * (at + 1)) / (at + 1 - codes.indexOf(code)), 1);
  return patterns.map((codes) => ({
    codes,
    chance:
      (raters > 2 ? orders(codes) : 1) *
      sum(classes, ({ share, chances }) => codes.reduce((chance, code) => chance * chances[code], share)),
  }));
}

export function countPatterns(categories: number, raters: number): number {
  if (raters === 2) return categories ** 2;
  return range(1, categories).reduce((count, step) => (count * (raters + step)) / step, 1);
}

/** Draws how many independent items show each pattern, which takes no longer for a million than for ten. */
export function patternSampler(classes: LatentClass[], raters: number): Sampler {
  const patterns = patternsOf(classes, raters);
  const ratings = Float64Array.from(patterns.flatMap(({ codes }) => codes));
  const chances = Float64Array.from(patterns, ({ chance }) => chance);
  return (items, random) => ({ ratings, counts: multinomialSampler(chances, random)(items) });
}

/**
 * A normal true score with variance `icc`, plus independent normal errors. A cluster shares √ρ of each variance, so
 * that the squares on which an ICC rests have correlation ρ.
 */
export function measurementSampler(icc: number, design: SampleDesign): Sampler {
  const { raters, clusterSize, clusterCorrelation } = design;
  const shared = clusterSize > 1 ? Math.sqrt(clusterCorrelation) : 0;
  return (items, random) => {
    const normal = randomNormal.source(random)();
    const ratings = new Float64Array(items * raters);
    const ofCluster = new Float64Array(raters);
    const addDraw = (target: Float64Array, from: number, variance: number): void => {
      const score = Math.sqrt(variance * icc) * normal();
      const error = Math.sqrt(variance * (1 - icc));
      for (let rater = 0; rater < raters; rater++) target[from + rater] += score + error * normal();
    };
    for (let item = 0; item < items; item++) {
      if (shared > 0 && item % clusterSize === 0) addDraw(ofCluster.fill(0), 0, shared);
      if (shared > 0) ratings.set(ofCluster, item * raters);
      addDraw(ratings, item * raters, 1 - shared);
    }
    return { ratings };
  };
}
