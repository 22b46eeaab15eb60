import { bonettItems, bonettWidth } from '../../stats/planning/bonett';
import { cantorItems } from '../../stats/planning/cantor';
import { intervalItems, powerItems } from '../../stats/planning/goodnessOfFit';
import { designEffect } from '../../stats/planning/samples';
import type { PlanRequest } from './request';

export interface FormulaSize {
  method: 'cantor' | 'gofInterval' | 'gofPower' | 'bonett';
  items: number;
}

const alphaOf = ({ level }: PlanRequest): number => 1 - level / 100;

function unroundedSizes(request: PlanRequest): FormulaSize[] {
  const { kind, goal, target, expected, raters, chance: power } = request;
  const alpha = alphaOf(request);
  if (kind === 'measured' && goal === 'width') {
    return [{ method: 'bonett', items: bonettItems({ icc: expected, raters, alpha }, target) }];
  }
  if (kind === 'measured' || kind === 'ordered' || goal === 'budget') return [];
  const shares = request.shares.filter((share) => share > 0);
  if (goal === 'power') {
    const test = { kappa0: target, kappa1: expected, alpha, power };
    const fit: FormulaSize = { method: 'gofPower', items: powerItems({ ...test, raters, shares }) };
    if (raters > 2 || shares.length > 2) return [fit];
    const items = cantorItems({ ...test, rate1: shares[0], rate2: shares[0], twoSided: true });
    return [{ method: 'cantor', items }, fit];
  }
  const [kappaL, kappaU] = goal === 'lower' ? [target, 1] : [expected - target / 2, expected + target / 2];
  // The model has no negative kappas. With no upper limit to meet, the lower is one side of a two-sided interval.
  if (kappaL < 0) return [];
  const limits = kappaU < 1 ? { kappaL, kappaU, alpha } : { kappaL, kappaU: null, alpha: alpha / 2 };
  return [{ method: 'gofInterval', items: intervalItems({ ...limits, kappa0: expected, raters, shares }) }];
}

/** What the published formulas give for the same goal. They know no clusters, so the design effect multiplies them. */
export function formulaSizes(request: PlanRequest): FormulaSize[] {
  return unroundedSizes(request)
    .filter(({ items }) => Number.isFinite(items))
    .map(({ method, items }) => ({ method, items: Math.max(1, Math.ceil(items * designEffect(request))) }));
}

/** Bonett's width for the items that can be afforded. */
export function formulaWidth(request: PlanRequest): number | undefined {
  const { kind, goal, target, expected: icc, raters } = request;
  if (kind !== 'measured' || goal !== 'budget') return undefined;
  const width = bonettWidth({ icc, raters, alpha: alphaOf(request) }, target / designEffect(request));
  return Number.isFinite(width) ? width : undefined;
}
