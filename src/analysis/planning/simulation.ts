import { max, range } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Limits } from '../../stats/intervals/profileLimits';
import { calibrate } from '../../stats/planning/calibration';
import { orderedPopulation, unorderedPopulation, type Distances } from '../../stats/planning/population';
import { quickEstimate, type QuickEstimate } from '../../stats/planning/quickEstimate';
import {
  countPatterns,
  itemSampler,
  measurementSampler,
  patternSampler,
  type Sample,
  type Sampler,
} from '../../stats/planning/samples';
import { weightMatrix } from '../../stats/weights';
import { pageLimits } from './pageInterval';
import type { PlanDesign } from './request';

export const SIMULATIONS = 1000;

/** The intervals of simulated studies of so many items. Undefined where a study has none. */
export type Simulate = (items: number) => (Limits | undefined)[];

export interface Simulation {
  /** How many intervals the page's own solver works out. The other studies' are predicted from those. */
  solved: number;
  /** Simulates studies of about so many items. An effort under 1 draws and solves fewer. */
  near: (items: number, effort?: number) => Simulate;
}

/** Fixed, so that a link gives everyone the same advice. Each study keeps its seed at every size. */
const SEEDS = range(SIMULATIONS)
  .map(randomLcg(0.1992))
  .map((uniform) => (4096 * uniform ** 2) % 1);

const MOST_PATTERNS = 130;
const MOST_RATINGS = 3000;

interface Source {
  draw: Sampler;
  /** A larger study is drawn at this size, and its limits brought closer by the square-root law. */
  mostDrawn: number;
  distances?: Distances;
}

function sourceOf(design: PlanDesign): Source {
  const { kind, expected, shares, raters, clusterSize } = design;
  // The law needs enough clusters, and enough items outside the commonest category.
  const enough = Math.max(MOST_RATINGS / raters, 30 * clusterSize, 60 / (1 - (max(shares) ?? 0)));
  const mostDrawn = clusterSize * Math.ceil(Math.min(enough, 50_000) / clusterSize);
  if (kind === 'measured') return { draw: measurementSampler(expected, design), mostDrawn };
  const distances = weightMatrix(design.weights, range(shares.length)).map((row) => row.map((w) => 1 - w));
  const classes =
    kind === 'ordered'
      ? orderedPopulation(shares, distances, expected)
      : unorderedPopulation(shares, expected);
  return clusterSize === 1 && countPatterns(shares.length, raters) <= MOST_PATTERNS
    ? { draw: patternSampler(classes, raters), mostDrawn: Infinity, distances }
    : { draw: itemSampler(classes, design), mostDrawn, distances };
}

const seedsFor = (effort: number): number[] => SEEDS.slice(0, effort * SIMULATIONS);

/** A 2×2 table is quick to solve and often recurs, so every study gets its interval in full. */
function fullSimulation(design: PlanDesign, { draw }: Source): Simulation {
  const known = new Map<string, Limits | undefined>();
  const limitsOf = (sample: Sample): Limits | undefined => {
    const [both, first, second, neither] = sample.counts ?? [];
    const key = [both, neither, Math.min(first, second), Math.max(first, second)].join();
    if (!known.has(key)) known.set(key, pageLimits(design, sample));
    return known.get(key);
  };
  return {
    solved: SIMULATIONS,
    near:
      (_, effort = 1) =>
      (items) =>
        seedsFor(effort).map((seed) => limitsOf(draw(items, randomLcg(seed)))),
  };
}

function calibratedSimulation(design: PlanDesign, source: Source): Simulation {
  const { expected, raters } = design;
  const solved = Math.round(40 + 240 / raters);
  const sampleOf = (items: number, seed: number): Sample => source.draw(items, randomLcg(seed));
  // Errors are multiplied by √items, which makes studies of nearby sizes comparable.
  const scaledEstimate = (items: number, sample: Sample): QuickEstimate => {
    const { value, se } = quickEstimate(sample, design, source.distances);
    return { value, se: se * Math.sqrt(items) };
  };
  const near: Simulation['near'] = (size, effort = 1) => {
    const known: QuickEstimate[] = [];
    const [below, above]: number[][] = [[], []];
    const solvedAt = Math.min(size, source.mostDrawn);
    for (const seed of SEEDS) {
      if (known.length >= effort * solved) break;
      const sample = sampleOf(solvedAt, seed);
      const estimate = scaledEstimate(solvedAt, sample);
      const limits = Number.isFinite(estimate.value) && pageLimits(design, sample);
      if (!limits) continue;
      known.push(estimate);
      below.push((estimate.value - limits[0]) * Math.sqrt(solvedAt));
      above.push((limits[1] - estimate.value) * Math.sqrt(solvedAt));
    }
    const [predictBelow, predictAbove] = [calibrate(known, below), calibrate(known, above)];
    return (items) =>
      seedsFor(effort).map((seed) => {
        const drawn = Math.min(items, source.mostDrawn);
        const estimate = scaledEstimate(drawn, sampleOf(drawn, seed));
        if (!Number.isFinite(estimate.value) || known.length === 0) return undefined;
        const value = expected + (estimate.value - expected) * Math.sqrt(drawn / items);
        const root = Math.sqrt(items);
        return [value - predictBelow(estimate) / root, Math.min(1, value + predictAbove(estimate) / root)];
      });
  };
  return { solved, near };
}

export function simulationOf(design: PlanDesign): Simulation {
  const isTwoByTwo = design.raters === 2 && design.shares.length === 2 && design.clusterSize === 1;
  return (isTwoByTwo ? fullSimulation : calibratedSimulation)(design, sourceOf(design));
}
