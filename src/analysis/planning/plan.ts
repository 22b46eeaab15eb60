import { median } from 'd3-array';
import type { OnProgress } from '../../stats/intervals/bootstrap';
import type { Limits } from '../../stats/intervals/profileLimits';
import { designEffect } from '../../stats/planning/samples';
import { roughSize, smallestSize, within, type Bounds } from '../../stats/planning/sizeSearch';
import { formulaSizes, formulaWidth, type FormulaSize } from './formulas';
import { fewestItems, PLAN_LIMITS, type PlanRequest } from './request';
import {
  simulateAt,
  simulationOf,
  FEWEST_SIMULATIONS,
  type Simulate,
  type Simulated,
  type Simulation,
} from './simulation';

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
  /** The studies simulated, and how many of them had their interval worked out in full. */
  simulations: number;
  solved: number;
  /** The share of the simulated studies that met the goal. Absent where the size was given. */
  met?: number;
  /** The size is the smallest that the planner considers. */
  isFewest?: boolean;
}

export interface Plan {
  request: PlanRequest;
  /** Absent when the most items allowed would not do, or too many studies of the given size have no interval. */
  advice?: Advice;

  formulas: FormulaSize[];
  formulaWidth?: number;
}

/** The share of the full effort that goes into each size of the first, rough search. */
const ROUGH = 0.15;
/** One set of solved studies serves the sizes within this factor of its own. */
const CALIBRATED = 1.25;

/** How far an interval reaches in the direction that the goal limits. */
function reach({ goal, target, expected }: PlanRequest, [lower, upper]: Limits): number {
  if (goal === 'width') return upper - lower;
  return target < expected ? expected - lower : upper - expected;
}

const allowedReach = ({ goal, target, expected }: PlanRequest): number =>
  goal === 'width' ? target : Math.abs(expected - target);

/** What a figure stays under, with the chance asked for. A study without an interval counts as the worst. */
function likelyMost(
  { chance }: PlanRequest,
  { intervals, solved }: Simulated,
  figure: (of: Limits) => number,
): number {
  // Two standard errors above that chance, so that a lucky simulation does not pass too small a study.
  // Predicted limits have an error of their own, and add a third.
  const errors = solved < intervals.length ? 3 : 2;
  const studies = Math.max(FEWEST_SIMULATIONS, intervals.length);
  const needed = chance + errors * Math.sqrt((chance * (1 - chance)) / studies);
  const figures = Float64Array.from(intervals, (limits) => (limits ? figure(limits) : Infinity)).sort();
  return figures[Math.ceil(needed * figures.length) - 1];
}

export function typicalInterval(items: number, { intervals }: Simulated): TypicalInterval {
  const limit = (side: number): number => median(intervals, (limits) => limits?.[side]) ?? NaN;
  return { items, lower: limit(0), upper: limit(1) };
}

function adviceAt(request: PlanRequest, items: number, studies: Simulated): Advice | undefined {
  const widest = likelyMost(request, studies, ([lower, upper]) => upper - lower);
  const lowest = -likelyMost(request, studies, ([lower]) => -lower);
  const effort = { simulations: studies.intervals.length, solved: studies.solved };
  return Number.isFinite(widest)
    ? { ...typicalInterval(items, studies), widest, lowest, ...effort }
    : undefined;
}

/** Sizes are counted in whole clusters. A rough search finds where to calibrate, and a fine one the answer. */
function searchSize(request: PlanRequest, simulation: Simulation, onStep: () => void): Advice | undefined {
  const { clusterSize } = request;
  const bounds: Bounds = [
    fewestItems(request) / clusterSize,
    Math.floor(PLAN_LIMITS.mostItems / clusterSize),
  ];
  const allowed = allowedReach(request);
  const excess = (studies: Simulated): number => {
    onStep();
    return likelyMost(request, studies, (limits) => reach(request, limits)) / allowed;
  };
  const guess = (formulaSizes(request)[0]?.items ?? 100 * designEffect(request)) / clusterSize;
  const start = roughSize(guess, bounds, (size) => excess(simulateAt(simulation, size * clusterSize, ROUGH)));
  let calibrated: { range: Bounds; simulate: Simulate } | undefined;
  const tried = new Map<number, Simulated>();
  const size = smallestSize(start, bounds, (clusters) => {
    const items = clusters * clusterSize;
    if (!calibrated || within(items, calibrated.range) !== items) {
      const end = (factor: number): number => within(clusters * factor, bounds) * clusterSize;
      const range: Bounds = [end(1 / CALIBRATED), end(CALIBRATED)];
      calibrated = { range, simulate: simulation(range) };
    }
    const studies = calibrated.simulate(items);
    tried.set(clusters, studies);
    return excess(studies);
  });
  const studies = size && tried.get(size);
  if (!studies) return undefined;
  const { intervals } = studies;
  const advice = adviceAt(request, size * clusterSize, studies);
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
      ? adviceAt(request, target, simulateAt(simulation, target))
      : searchSize(request, simulation, () => onProgress?.(1 - 0.75 ** ++steps));

  return { request, advice, formulas: formulaSizes(request), formulaWidth: formulaWidth(request) };
}
