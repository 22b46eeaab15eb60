import { criticalT } from '../../stats/quantiles';
import { clusterError } from '../../stats/intervals/sandwich';
import { withinClusterKappa } from '../../stats/raters/withinClusters';
import { filterRatings } from '../../stats/rows';
import { symmetricLimits, toInterval, undefinedBecause, type Estimate } from '../coefficient';
import { estimateOf, fitOf, tableId, type Target } from './estimates';
import { withoutClusters, type Scope } from './scope';
import { isIcc } from '../../study/settings';

export interface ClusterResults {
  /** The coefficient that allows for the clusters: the headline, or alpha beside an ICC. */
  target: Target;
  clusters: number;
  /** Null when the items all have the same influence, as under perfect agreement. */
  designEffect: number | null;
  /** As if the items were independent. */
  naive: Estimate;
  /** With chance agreement worked out within each cluster. Absent for measurements. */
  within?: Estimate;
}

function withinClusters(scope: Scope, { id, pair }: Target): Estimate {
  const { ratings, people, metric, settings } = scope;
  const result = tableId(scope, id)
    ? withinClusterKappa(
        filterRatings(ratings, (rater) => pair.includes(rater)),
        metric,
        'cohen',
      )
    : withinClusterKappa(people, metric, 'fleiss');
  if (!result) return undefinedBecause('Within each cluster, chance alone gives 100% agreement.');
  const { value, se, clusters } = result;
  const limits = symmetricLimits(value, se, criticalT(settings.level / 100, clusters - 1));
  return { value, se, ...toInterval('clusterT', settings.level, limits, [Math.min(-1, value), 1]) };
}

/** Undefined without two or more clusters and a defined coefficient. */
export function clusterResults(scope: Scope, lead: Target, withInterval = true): ClusterResults | undefined {
  if (!scope.ratings.cluster) return undefined;
  const target: Target = { id: isIcc(lead.id) ? 'alpha' : lead.id, pair: lead.pair };
  const fit = fitOf(scope, target);
  const error = fit && clusterError(fit, scope.ratings);
  return (
    error && {
      target,
      clusters: error.clusters,
      designEffect: error.designEffect,
      naive: estimateOf(withoutClusters(scope), target, withInterval),
      within: scope.weighting && withinClusters(scope, target),
    }
  );
}
