import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Limits } from '../../stats/intervals/profileLimits';
import { calibrate } from '../../stats/planning/calibration';
import { orderedPopulation, unorderedPopulation, type Distances } from '../../stats/planning/population';
import { quickEstimate } from '../../stats/planning/quickEstimate';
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
import { itemsForRareOnes, type PlanDesign } from './request';

const SIMULATIONS = 1000;
/** Studies with more ratings than this to draw are fewer, down to this many. */
const QUICK_RATINGS = 5000;
export const FEWEST_SIMULATIONS = 250;

export interface Simulated {
  /** Undefined where a study has none. */
  intervals: (Limits | undefined)[];
  /** How many the page's own solver worked out. The others are predicted from those. */
  solved: number;
}

export type Simulate = (items: number) => Simulated;

/** Prepares to simulate studies of any size in a narrow range. An effort under 1 draws and solves fewer. */
export type Simulation = (items: [fewest: number, most: number], effort?: number) => Simulate;

/** Fixed, so that a link gives everyone the same advice. Each study keeps its seed at every size. */
const SEEDS = range(SIMULATIONS)
  .map(randomLcg(0.1992))
  .map((uniform) => (4096 * uniform ** 2) % 1);

const FEWEST_SOLVED = 12;
const FEWEST_FOR_ADVICE = 40;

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
  const enough = Math.max(MOST_RATINGS / raters, 30 * clusterSize, itemsForRareOnes(design));
  const mostDrawn = clusterSize * Math.ceil(enough / clusterSize);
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

const seedsFor = (effort: number): number[] => SEEDS.slice(0, 10 * Math.ceil((effort * SIMULATIONS) / 10));

/** A 2×2 table is quick to solve and often recurs, so every study gets its interval in full. */
function fullSimulation(design: PlanDesign, { draw }: Source): Simulation {
  const known = new Map<string, Limits | undefined>();
  const limitsOf = (sample: Sample): Limits | undefined => {
    const [both, first, second, neither] = sample.counts ?? [];
    const key = [both, neither, Math.min(first, second), Math.max(first, second)].join();
    if (!known.has(key)) known.set(key, pageLimits(design, sample));
    return known.get(key);
  };
  return (_, effort = 1) =>
    (items) => {
      const intervals = seedsFor(effort).map((seed) => limitsOf(draw(items, randomLcg(seed))));
      return { intervals, solved: intervals.length };
    };
}

interface DrawnStudy {
  sample: Sample;
  value: number;
  /** The square root of the items drawn. */
  root: number;
  predictors: number[];
}

function calibratedSimulation(design: PlanDesign, { draw, mostDrawn, distances }: Source): Simulation {
  const { expected, raters, clusterSize } = design;
  // An interval's cost grows with the rating patterns that it must weigh.
  const solved = raters === 2 || design.shares.length <= 3 ? 240 : Math.round(40 + 240 / raters);
  const studyOf = (items: number, seed: number): DrawnStudy => {
    const drawn = Math.min(items, mostDrawn);
    const sample = draw(drawn, randomLcg(seed));
    const { value, se, byChance, concentration } = quickEstimate(sample, design, distances);
    // Errors and distances are multiplied by √items, which makes studies of nearby sizes comparable.
    const root = Math.sqrt(drawn);
    return { sample, value, root, predictors: [value, se * root, byChance, concentration, Math.log(drawn)] };
  };
  return ([fewest, most], wanted = 1) => {
    const ratings = Number.isFinite(mostDrawn) ? Math.min(most, mostDrawn) * raters : 0;
    const effort = wanted * Math.max(FEWEST_SIMULATIONS / SIMULATIONS, Math.min(1, QUICK_RATINGS / ratings));
    const known: number[][] = [];
    const [below, above]: number[][] = [[], []];
    for (const seed of SEEDS) {
      if (known.length >= Math.max(FEWEST_SOLVED, wanted * FEWEST_FOR_ADVICE, effort * solved)) break;
      const steps = Math.round((((most - fewest) / clusterSize) * (known.length % 5)) / 4);
      const { sample, value, root, predictors } = studyOf(fewest + steps * clusterSize, seed);
      const limits = Number.isFinite(value) && pageLimits(design, sample);
      if (!limits) continue;
      known.push(predictors);
      below.push((value - limits[0]) * root);
      above.push((limits[1] - value) * root);
    }
    const predict = known.length > 0 && calibrate(known, [below, above]);
    // Each limit's distance from the expected value, times √items.
    const reachesAt = (items: number): (number[] | undefined)[] =>
      seedsFor(effort).map((seed) => {
        const { value, root, predictors } = studyOf(items, seed);
        if (!predict || !Number.isFinite(value)) return undefined;
        const [down, up] = predict(predictors);
        return [(value - expected) * root - down, (value - expected) * root + up];
      });
    let ofLargest: ReturnType<typeof reachesAt> | undefined;
    return (items) => {
      const reaches = items < mostDrawn ? reachesAt(items) : (ofLargest ??= reachesAt(mostDrawn));
      const limit = (reach: number): number => Math.min(1, expected + reach / Math.sqrt(items));
      const intervals = reaches.map(
        (reach): Limits | undefined => reach && [limit(reach[0]), limit(reach[1])],
      );
      return { intervals, solved: known.length };
    };
  };
}

export const simulateAt = (simulation: Simulation, items: number, effort?: number): Simulated =>
  simulation([items, items], effort)(items);

export function simulationOf(design: PlanDesign): Simulation {
  const isTwoByTwo = design.raters === 2 && design.shares.length === 2 && design.clusterSize === 1;
  return (isTwoByTwo ? fullSimulation : calibratedSimulation)(design, sourceOf(design));
}
