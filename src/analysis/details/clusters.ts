import type { CoefficientId } from '../../stats/coefficients';
import { symmetricLimits } from '../../stats/intervals/fitLimits';
import { criticalT } from '../../stats/quantiles';
import { withinClusterKappa } from '../../stats/withinClusters';
import { toInterval, undefinedBecause, type Estimate, type Quantity } from '../estimate';
import { estimateOf, workFor } from '../estimating';
import { metricOf } from '../fitter';
import { withoutClusters, type Selection } from '../selection';

export interface ClusterDetails {
  /** The leading coefficient as if the items were independent. */
  ignoring: Estimate;
  /** Kappa with chance worked out within each cluster: Cohen's for two raters, Fleiss' for more. For categories only. */
  within?: Quantity;
}

function withinClusters(selection: Selection): Quantity {
  const { ratings, design, study } = selection;
  const result = withinClusterKappa(ratings, metricOf(selection), design === 'pair' ? 'cohen' : 'fleiss');
  if (!result) return undefinedBecause('oneCategory');
  const { value, se, clusters } = result;
  const { level } = study.settings;
  const limits = symmetricLimits(value, se, criticalT(level / 100, clusters - 1));
  return { value, se, ...toInterval('clusterT', level, limits, [Math.min(-1, value), 1]) };
}

/** Undefined unless the coefficient allows for clusters. */
export function clusterDetails(selection: Selection, id: CoefficientId): ClusterDetails | undefined {
  const { behind, point } = workFor(selection, id);
  if (point.clusters?.of !== 'clusters') return undefined;
  return {
    ignoring: estimateOf(withoutClusters(behind), id),
    within: behind.weighting && behind.design !== 'modelRated' ? withinClusters(behind) : undefined,
  };
}
