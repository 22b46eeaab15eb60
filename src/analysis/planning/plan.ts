import { randomLcg } from 'd3-random';
import { multinomialSampler, type OnProgress } from '../../stats/intervals/bootstrap';
import type { Limits } from '../../stats/intervals/profileLimits';
import { InputError } from '../../study/limits';
import { formulaSizes, type FormulaSize } from './formulas';
import { plannedStudy, type PlannedStudy } from './plannedStudy';
import { planProblem, type PlanRequest } from './request';

export interface PrecisionPoint {
  items: number;
  lower: number;
  upper: number;
}

export interface Plan {
  request: PlanRequest;
  /** Absent when even `mostItems` would not do. */
  advice?: {
    items: number;
    /** The share of the simulated studies of that size that met the goal. */
    met: number;
    /** The interval of a study of that size that comes out just as expected. */
    typical: PrecisionPoint;
    /** The same at the usual sizes of a pilot, where those are smaller. */
    pilots: PrecisionPoint[];
  };
  mostItems: number;
  simulations: number;
  formulas: FormulaSize[];
  /** The typical interval at sizes around the advice. */
  curve: PrecisionPoint[];
}

const FEWEST_ITEMS = 10;
const MOST_ITEMS = 1e6;
const SIMULATIONS = 1000;
const SEED = 0.1992;
/** The search usually tries about this many sizes. */
const USUAL_TRIES = 9;

export function meetsGoal({ goal, target, kappa }: PlanRequest, [lower, upper]: Limits): boolean {
  if (goal === 'width') return upper - lower <= target;
  return target < kappa ? lower > target : upper < target;
}

function shareMeetingGoal(request: PlanRequest, { shares, limitsOf }: PlannedStudy, items: number): number {
  const draw = multinomialSampler(shares, randomLcg(SEED));
  const outcomes = new Map<string, boolean>();
  let met = 0;
  for (let study = 0; study < SIMULATIONS; study++) {
    const counts = draw(items);
    const key = counts.join();
    if (!outcomes.has(key)) {
      const limits = limitsOf(counts);
      outcomes.set(key, limits !== undefined && meetsGoal(request, limits));
    }
    if (outcomes.get(key)) met++;
  }
  return met / SIMULATIONS;
}

/** The smallest size that is enough, to within 2%, by doubling or halving from a guess and then bisecting. */
function smallestSize(guess: number, isEnough: (items: number) => boolean): number | undefined {
  let tooFew = 0;
  let enough = Infinity;
  for (let items = Math.min(MOST_ITEMS, Math.max(FEWEST_ITEMS, guess)); ;) {
    if (isEnough(items)) enough = items;
    else tooFew = items;
    if (tooFew === MOST_ITEMS) return undefined;
    if (enough === FEWEST_ITEMS || enough <= Math.max(tooFew + 1, 1.02 * tooFew)) return enough;
    if (enough === Infinity) items = Math.min(MOST_ITEMS, 2 * items);
    else items = Math.max(FEWEST_ITEMS, Math.round((tooFew + enough) / 2));
  }
}

/**
 * Finds the number of items by simulating studies and giving each the interval that the page would give it.
 * The formulas aim at an average study, or rest on the Wald interval, so they serve only as a first guess.
 */
export function planStudy(request: PlanRequest, onProgress?: OnProgress): Plan {
  const problem = planProblem(request);
  if (problem) throw new InputError(problem);
  const study = plannedStudy(request);
  const formulas = formulaSizes(request);
  const { chance } = request;
  // Two standard errors above the chance asked for, so that a lucky simulation does not pass too small a study.
  const needed = chance + 2 * Math.sqrt((chance * (1 - chance)) / SIMULATIONS);
  const tried = new Map<number, number>();
  const items = smallestSize(formulas[0]?.items ?? 100, (size) => {
    onProgress?.(Math.min(0.95, tried.size / USUAL_TRIES));
    const met = shareMeetingGoal(request, study, size);
    tried.set(size, met);
    return met >= needed;
  });
  const plan: Plan = { request, mostItems: MOST_ITEMS, simulations: SIMULATIONS, formulas, curve: [] };
  if (items === undefined) return plan;

  const typicalAt = (size: number): PrecisionPoint => {
    const [lower, upper] = study.limitsOf(study.shares.map((share) => share * size)) ?? [-1, 1];
    return { items: size, lower, upper };
  };
  const sizes = Array.from({ length: 24 }, (_, step) => Math.max(5, Math.round(((step + 2) * items) / 10)));
  return {
    ...plan,
    advice: {
      items,
      met: tried.get(items) ?? 0,
      typical: typicalAt(items),
      pilots: [50, 100].filter((size) => size < items).map(typicalAt),
    },
    curve: [...new Set(sizes)].map(typicalAt),
  };
}
