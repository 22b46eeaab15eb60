import { twoByTwo } from '../../stats/planning/cantor';
import { yesShares } from '../../stats/planning/goodnessOfFit';
import { profileLimits, type Limits } from '../../stats/intervals/profileLimits';
import { solvedLimits } from '../../stats/raters/fitLimits';
import { pooledFit } from '../../stats/raters/groupFit';
import { nominalMetric } from '../../stats/metric';
import { flatten } from '../../stats/sums';
import { tableStatistic } from '../../stats/tableCoefficient';
import { weightMatrix } from '../../stats/weights';
import { fromPatterns } from '../../study/patterns';
import { CRITICAL_Z } from '../coefficient';
import type { PlanRequest } from './request';

/** The rating patterns that a planned study can show, and the interval that the page would give for them. */
export interface PlannedStudy {
  shares: Float64Array;
  /** Undefined when kappa is. The counts need not be whole. */
  limitsOf: (counts: Float64Array) => Limits | undefined;
}

/** Cohen's kappa for two raters and Fleiss' for more, each with its default, the score interval. */
export function plannedStudy({ kappa, prevalence, raters, level }: PlanRequest): PlannedStudy {
  const critical = CRITICAL_Z[level];
  if (raters === 2) {
    const statistic = tableStatistic('cohen', weightMatrix('unweighted', [0, 1]));
    return {
      shares: flatten(twoByTwo(prevalence, prevalence, kappa)),
      limitsOf(counts) {
        const isDefined = counts[1] + counts[2] > 0 || counts[0] * counts[3] > 0;
        return isDefined ? profileLimits(counts, statistic, 'score', critical) : undefined;
      },
    };
  }
  const slots = Array.from({ length: raters }, (_, slot) => slot);
  const shares = yesShares({ raters, prevalence }, kappa);
  const patterns = fromPatterns(
    shares.map((_, yes) => ({ raters: slots, codes: slots.map((slot) => Number(slot < yes)), count: 0 })),
  );
  return {
    shares: Float64Array.from(shares),
    limitsOf(count) {
      const fit = pooledFit('fleiss', { ...patterns, count }, nominalMetric(2));
      return fit && solvedLimits(fit, 'score', critical);
    },
  };
}
