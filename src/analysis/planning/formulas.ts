import { cantorItems } from '../../stats/planning/cantor';
import { intervalItems, powerItems } from '../../stats/planning/goodnessOfFit';
import type { PlanRequest } from './request';

export interface FormulaSize {
  method: 'cantor' | 'gofInterval' | 'gofPower';
  items: number;
}

function unroundedSizes(request: PlanRequest): FormulaSize[] {
  const { goal, target, kappa, prevalence, raters, level, chance: power } = request;
  const alpha = 1 - level / 100;
  if (goal === 'power') {
    const test = { kappa0: target, kappa1: kappa, alpha, power };
    const fit: FormulaSize = { method: 'gofPower', items: powerItems({ ...test, raters, prevalence }) };
    if (raters > 2) return [fit];
    const items = cantorItems({ ...test, rate1: prevalence, rate2: prevalence, twoSided: true });
    return [{ method: 'cantor', items }, fit];
  }
  const [kappaL, kappaU] = goal === 'lower' ? [target, 1] : [kappa - target / 2, kappa + target / 2];
  // The model has no negative kappas. With no upper limit to meet, the lower is one side of a two-sided interval.
  if (kappaL < 0) return [];
  const limits = kappaU < 1 ? { kappaL, kappaU, alpha } : { kappaL, kappaU: null, alpha: alpha / 2 };
  return [{ method: 'gofInterval', items: intervalItems({ ...limits, kappa0: kappa, raters, prevalence }) }];
}

/** What the published formulas give for the same goal. */
export function formulaSizes(request: PlanRequest): FormulaSize[] {
  return unroundedSizes(request)
    .filter(({ items }) => Number.isFinite(items))
    .map(({ method, items }) => ({ method, items: Math.max(1, Math.ceil(items)) }));
}
