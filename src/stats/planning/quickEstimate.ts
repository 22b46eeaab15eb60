// Fleiss' kappa, or for measurements its twin with squared differences, is 1 − D/E: D is the mean distance between two
// ratings of one item, and E that between any two. An item with means dᵢ and eᵢ has influence
// (dᵢ − (D/E)(2eᵢ − E))/E (Gwet 2014). These figures are never shown: they predict a study's interval.

import type { Distances } from './population';
import type { Sample, SampleDesign } from './samples';

interface QuickEstimate {
  /** NaN when all the ratings are the same. */
  value: number;
  /** The larger of the standard errors with and without the clusters. */
  se: number;
  /** E. The smaller it is, the further one unseen disagreement would move the estimate. */
  byChance: number;
  /** The share of the variance that clusters add, over the number of clusters that carry it, (Σu²)²/Σu⁴. */
  concentration: number;
}

interface RowDistances {
  within: Float64Array;
  toAll: Float64Array;
}

function categoryDistances({ ratings, counts }: Sample, raters: number, distances: Distances): RowDistances {
  const rows = ratings.length / raters;
  const [within, toAll] = [new Float64Array(rows), new Float64Array(rows)];
  const totals = new Float64Array(distances.length);
  const tally = new Int32Array(distances.length);
  const used = new Int32Array(distances.length);
  for (let row = 0; row < rows; row++) {
    let distinct = 0;
    let total = 0;
    for (let at = row * raters; at < (row + 1) * raters; at++) {
      if (tally[ratings[at] | 0]++ === 0) used[distinct++] = ratings[at];
    }
    while (distinct-- > 0) {
      const code = used[distinct];
      for (let other = 0; other < distinct; other++) {
        total += tally[code] * tally[used[other]] * distances[code][used[other]];
      }
      totals[code] += tally[code] * (counts ? counts[row] : 1);
      tally[code] = 0;
    }
    within[row] = (2 * total) / (raters * (raters - 1));
  }
  const size = totals.reduce((all, one) => all + one);
  const fromCode = Float64Array.from(distances, (to) => to.reduce((all, d, y) => all + d * totals[y], 0));
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let at = row * raters; at < (row + 1) * raters; at++) total += fromCode[ratings[at] | 0];
    toAll[row] = total / (raters * size);
  }
  return { within, toAll };
}

function squaredDistances({ ratings }: Sample, raters: number): RowDistances {
  const rows = ratings.length / raters;
  const [within, toAll] = [new Float64Array(rows), new Float64Array(rows)];
  let [centre, variance] = [0, 0];
  for (let at = 0; at < ratings.length; at++) centre += ratings[at] / ratings.length;
  for (let row = 0; row < rows; row++) {
    let [total, squares] = [0, 0];
    for (let at = row * raters; at < (row + 1) * raters; at++) {
      total += ratings[at] - centre;
      squares += (ratings[at] - centre) ** 2;
    }
    within[row] = (2 * (squares - total ** 2 / raters)) / (raters - 1);
    toAll[row] = squares / raters;
    variance += squares / ratings.length;
  }
  for (let row = 0; row < rows; row++) toAll[row] += variance;
  return { within, toAll };
}

/** Without `distances`, the ratings are measurements. */
export function quickEstimate(sample: Sample, design: SampleDesign, distances?: Distances): QuickEstimate {
  const { raters, clusterSize } = design;
  const { within, toAll } = distances
    ? categoryDistances(sample, raters, distances)
    : squaredDistances(sample, raters);
  const { counts } = sample;
  let [observed, expected, items] = [0, 0, 0];
  for (let row = 0; row < within.length; row++) {
    const count = counts ? counts[row] : 1;
    observed += count * within[row];
    expected += count * toAll[row];
    items += count;
  }
  const ratio = observed / expected;
  let [byItem, byCluster, fourthPowers, ofCluster] = [0, 0, 0, 0];
  for (let row = 0; row < within.length; row++) {
    const influence = within[row] - ratio * (2 * toAll[row] - expected / items);
    byItem += (counts ? counts[row] : 1) * influence ** 2;
    ofCluster = (row % clusterSize === 0 ? 0 : ofCluster) + influence;
    if (clusterSize > 1 && (row + 1) % clusterSize === 0) {
      byCluster += ofCluster ** 2;
      fourthPowers += (ofCluster ** 2) ** 2;
    }
  }
  return {
    value: 1 - ratio,
    se: Math.sqrt(Math.max(byItem, byCluster)) / expected,
    byChance: expected / items,
    concentration:
      byCluster > byItem + 1e-12 ? ((1 - byItem / byCluster) * fourthPowers) / byCluster ** 2 : 0,
  };
}
