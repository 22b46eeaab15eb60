import { maxIndex } from 'd3-array';
import type { OnProgress } from '../../stats/intervals/bootstrap';
import { roundTo } from '../../stats/rounding';
import { planStudy, typicalInterval, type Advice, type Plan, type TypicalInterval } from './plan';
import { fewestItems, type PlanRequest } from './request';
import { simulateAt, simulationOf } from './simulation';

/** The plan again, with one assumption a little off. */
export interface Scenario {
  changed: 'expected' | 'shares';
  request: PlanRequest;
  /** Absent when the goal is out of reach. */
  advice?: Advice;
}

export interface WhatIf {
  scenarios: Scenario[];
  /** The typical interval at sizes around the plan's. */
  curve: TypicalInterval[];
}

const EXPECTED_STEP = 0.05;
const SHARE_STEP = 0.25;
const CURVE_SIZES = [0.25, 0.5, 1, 1.5, 2];

/** The commonest category gains or loses ratings, and the others keep their proportions. */
function shiftedShares(shares: number[]): number[][] {
  if (shares.length === 0) return [];
  const commonest = shares.length - 1 - maxIndex(shares.toReversed());
  const most = shares[commonest];
  const step = SHARE_STEP * Math.min(most, 1 - most);
  const withMost = (share: number): number[] =>
    shares.map((other, at) => (at === commonest ? share : (other * (1 - share)) / (1 - most)));
  // Shares that are nearly even cannot be made more so.
  const evener = withMost(most - step);
  return [withMost(most + step), ...(maxIndex(evener) === commonest ? [evener] : [])];
}

function variations(request: PlanRequest): Omit<Scenario, 'advice'>[] {
  const values = [-EXPECTED_STEP, EXPECTED_STEP]
    .map((step) => roundTo(request.expected + step, 10))
    .filter((expected) => expected >= 0 && expected < 1);
  const shares = shiftedShares(request.shares);
  return [
    ...values.map((expected) => ({ changed: 'expected' as const, request: { ...request, expected } })),
    ...shares.map((after) => ({ changed: 'shares' as const, request: { ...request, shares: after } })),
  ];
}

/** No size rules out a value that the truth has reached or crossed. */
function isInReach(planned: PlanRequest, { goal, target, expected }: PlanRequest): boolean {
  return goal === 'width' || goal === 'budget' || (expected - target) * (planned.expected - target) > 0;
}

export function whatIf({ request, advice }: Plan, onProgress?: OnProgress): WhatIf {
  if (!advice) return { scenarios: [], curve: [] };
  const scenarios = variations(request).map((variation, at, { length }) => {
    const report: OnProgress = (done) => onProgress?.((at + done) / (length + 1));
    const isPossible = isInReach(request, variation.request);
    return { ...variation, advice: isPossible ? planStudy(variation.request, report).advice : undefined };
  });
  const simulation = simulationOf(request);
  const { clusterSize } = request;
  const sizes = CURVE_SIZES.map((times) => clusterSize * Math.round((times * advice.items) / clusterSize));
  const curve = sizes
    .filter((items) => items !== advice.items && items >= fewestItems(request))
    .map((items) => typicalInterval(items, simulateAt(simulation, items, 0.3)))
    .filter(({ lower }) => Number.isFinite(lower));
  return { scenarios, curve: [...curve, advice].sort((a, b) => a.items - b.items) };
}
