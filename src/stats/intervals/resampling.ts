// Efron's (1979) percentile limits for a fit, from resampling its items or its whole clusters.
import { sharesOf, type Fit } from '../fits/fit';
import { bootstrapLimits, type OnProgress } from './bootstrap';
import { finished } from './fitLimits';
import type { Limits } from './profileLimits';

function resampledLimits(fit: Fit, confidence: number, onProgress?: OnProgress): Limits {
  const ofCounts = (counts: Float64Array): number => fit.statistic(sharesOf(counts));
  const { count, cluster } = fit.clusters?.rows ?? {};
  if (!count || !cluster) return finished(fit, bootstrapLimits(fit.counts, ofCounts, confidence, onProgress));
  const rows = Array.from(count.keys()).filter((row) => fit.cellOfRow[row] >= 0);
  const clusters = new Float64Array(cluster.reduce((last, one) => Math.max(last, one), 0) + 1);
  for (const row of rows) clusters[cluster[row]] = 1;
  const ofClusters = (drawn: Float64Array): number => {
    const counts = new Float64Array(fit.counts.length);
    for (const row of rows) counts[fit.cellOfRow[row]] += drawn[cluster[row]] * count[row];
    return ofCounts(counts);
  };
  return finished(fit, bootstrapLimits(clusters, ofClusters, confidence, onProgress));
}

/** Items that count more than once cannot be resampled from the cells, so their fit stays as it is. */
export function withResampling(fit: Fit): Fit {
  if (fit.clusters && !fit.clusters.rows) return fit;
  return { ...fit, resample: (confidence, onProgress) => resampledLimits(fit, confidence, onProgress) };
}
