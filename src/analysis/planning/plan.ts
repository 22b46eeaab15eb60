import { median } from 'd3-array';
import type { OnProgress } from '../../stats/intervals/bootstrap';
import type { Limits } from '../../stats/intervals/profileLimits';
import { designEffect } from '../../stats/planning/samples';
import { formulaSizes, formulaWidth, type FormulaSize } from './formulas';
import { fewestItems, PLAN_LIMITS, type PlanRequest } from './request';
import { simulationOf, SIMULATIONS, type Simulation } from './simulation';

type Intervals = (Limits | undefined)[];

/** The median limits of simulated studies. */
export interface TypicalInterval {
  items: number;
  lower: number;
  upper: number;
}

export interface Advice extends TypicalInterval {
  /** With the chance asked for, the interval is at most this wide. */
  widest: number;
  /** With that chance too, its lower limit is at least this. */
  lowest: number;
  /** The share of the simulated studies that met the goal. Absent where the size was given. */
  met?: number;
  /** The size is the smallest that the planner considers. */
  isFewest?: boolean;
}

export interface Plan {
  request: PlanRequest;
  /** Absent when the most items allowed would not do, or too many studies of the given size have no interval. */
  advice?: Advice;
  /** How many of the simulated studies had their interval worked out in full. */
  solved: number;
  formulas: FormulaSize[];
  formulaWidth?: number;
}

/** The share of the full effort that goes into each size of the first, rough search. */
const ROUGH = 0.15;
const PRECISION = 0.025;

/** How far an interval reaches in the direction that the goal limits. */
function reach({ goal, target, expected }: PlanRequest, [lower, upper]: Limits): number {
  if (goal === 'width') return upper - lower;
  return target < expected ? expected - lower : upper - expected;
}

const allowedReach = ({ goal, target, expected }: PlanRequest): number =>
  goal === 'width' ? target : Math.abs(expected - target);

/** What a figure stays under, with the chance asked for. A study without an interval counts as the worst. */
function likelyMost({ chance }: PlanRequest, intervals: Intervals, figure: (of: Limits) => number): number {
  // Two standard errors above that chance, so that a lucky simulation does not pass too small a study.
  const needed = chance + 2 * Math.sqrt((chance * (1 - chance)) / SIMULATIONS);
  const figures = Float64Array.from(intervals, (limits) => (limits ? figure(limits) : Infinity)).sort();
  return figures[Math.ceil(needed * figures.length) - 1];
}

type Excess = (size: number) => number;

const within = (size: number, [least, most]: number[]): number =>
  Math.round(Math.max(least, Math.min(most, size)));

/** Intervals shrink with the square root of the size, so each try says how much larger the next should be. */
const growth = (excess: number): number => (Number.isFinite(excess) ? Math.max(0.1, excess ** 2) : 4);

/** A size at which the excess is about 1. */
function roughSize(guess: number, bounds: number[], excess: Excess): number {
  let size = within(guess, bounds);
  for (let tries = 0; tries < 10; tries++) {
    const previous = size;
    size = within(size * growth(excess(size)), bounds);
    if (Math.abs(Math.log(size / previous)) < 0.3) break;
  }
  return size;
}

/** The smallest size, to within `PRECISION`, at which the excess is at most 1. */
function smallestSize(guess: number, [least, most]: number[], excess: Excess): number | undefined {
  let [tooFew, enough] = [least - 1, Infinity];
  for (let size = guess, tries = 0; ; tries++) {
    const ratio = excess(size);
    if (ratio <= 1) enough = size;
    else tooFew = size;
    if (tooFew === most) return undefined;
    if (enough <= Math.max(tooFew + 1, (1 + PRECISION) * tooFew)) return enough;
    // Aiming a little past the answer brackets it. The step grows in case small samples make the excess stall.
    const past = 1 + (PRECISION / 3) * 1.5 ** tries;
    const aim = size * growth(ratio) * (ratio > 1 ? past : 1 / past);
    const isInside = aim > tooFew && aim < enough;
    size = within(isInside ? aim : (tooFew + enough) / 2, [tooFew + 1, Math.min(most, enough - 1)]);
  }
}

export function typicalInterval(items: number, intervals: Intervals): TypicalInterval {
  const limit = (side: number): number => median(intervals, (limits) => limits?.[side]) ?? NaN;
  return { items, lower: limit(0), upper: limit(1) };
}

function adviceAt(request: PlanRequest, items: number, intervals: Intervals): Advice | undefined {
  const widest = likelyMost(request, intervals, ([lower, upper]) => upper - lower);
  const lowest = -likelyMost(request, intervals, ([lower]) => -lower);
  return Number.isFinite(widest) ? { ...typicalInterval(items, intervals), widest, lowest } : undefined;
}

/** Sizes are counted in whole clusters. A rough search finds where to calibrate, and a fine one the answer. */
function searchSize(request: PlanRequest, { near }: Simulation, onStep: () => void): Advice | undefined {
  const { clusterSize } = request;
  const bounds = [fewestItems(request) / clusterSize, Math.floor(PLAN_LIMITS.mostItems / clusterSize)];
  const allowed = allowedReach(request);
  const excess = (intervals: Intervals): number => {
    onStep();
    return likelyMost(request, intervals, (limits) => reach(request, limits)) / allowed;
  };
  const guess = (formulaSizes(request)[0]?.items ?? 100 * designEffect(request)) / clusterSize;
  const start = roughSize(guess, bounds, (size) =>
    excess(near(size * clusterSize, ROUGH)(size * clusterSize)),
  );
  const simulate = near(start * clusterSize);
  const tried = new Map<number, Intervals>();
  const size = smallestSize(start, bounds, (clusters) => {
    const intervals = simulate(clusters * clusterSize);
    tried.set(clusters, intervals);
    return excess(intervals);
  });
  const intervals = size && tried.get(size);
  if (!intervals) return undefined;
  const advice = adviceAt(request, size * clusterSize, intervals);
  const met = intervals.filter((limits) => limits && reach(request, limits) <= allowed).length;
  return advice && { ...advice, met: met / intervals.length, isFewest: size === bounds[0] };
}

/**
 * Simulates studies with the interval that the page would give them. The published formulas aim at an average study,
 * or rest on the Wald interval, so they serve only as a first guess.
 */
export function planStudy(request: PlanRequest, onProgress?: OnProgress): Plan {
  let steps = 0;
  onProgress?.(0);
  const simulation = simulationOf(request);
  const { goal, target } = request;
  const advice =
    goal === 'budget'
      ? adviceAt(request, target, simulation.near(target)(target))
      : searchSize(request, simulation, () => onProgress?.(1 - 0.75 ** ++steps));
  const { solved } = simulation;
  return { request, advice, solved, formulas: formulaSizes(request), formulaWidth: formulaWidth(request) };
}
