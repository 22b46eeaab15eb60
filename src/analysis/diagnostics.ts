import { cutTables, oneAgainstRest } from '../stats/tables/collapse';
import { mcnemarVariants, stuartMaxwell, type ChiSquareTest } from '../stats/tables/marginalHomogeneity';
import { bestOrderedTable, bestUnweightedTable } from '../stats/tables/maximumKappa';
import { margins, sum } from '../stats/sums';
import { tableCoefficient } from '../stats/tableCoefficient';
import { weightMatrix } from '../stats/weights';
import { wilsonLimits } from '../stats/intervals/wilson';
import { labelKey } from '../study/labels';
import { risingOrder } from '../study/order';
import type { Level } from '../study/settings';
import type { Table } from '../study/study';
import { CRITICAL_Z, toInterval, undefinedBecause, type Coefficient, type Estimate } from './coefficient';
import { pairCoefficient, pairEstimate } from './pairCoefficient';
import { unweighted, type PairData } from './pairHeadline';

export interface CategoryAgreement {
  /** Items that both raters put here, and that either did. */
  both: number;
  either: number;
  specific: Estimate;
  kappa: Coefficient;
}

export interface Accuracy {
  category: number;
  sensitivity: Estimate;
  specificity: Estimate;
  positivePredictive: Estimate;
  negativePredictive: Estimate;
}

export interface Diagnostics {
  perCategory: CategoryAgreement[];
  /** For two categories. The indices are signed, and taken for the positive category. */
  twoByTwo?: { positive: number; prevalenceIndex: number; biasIndex: number };
  pabak: number | null;
  maximumKappa: Partial<Record<'unweighted' | 'linear' | 'quadratic', number | null>>;
  bias?: ChiSquareTest & { corrected?: ChiSquareTest; exactP?: number };
  /** Linear kappa is the mean of these kappas, each weighted by its share. */
  cuts?: { below: number; above: number; share: number; kappa: Coefficient }[];
  accuracy?: Accuracy[];
}

const POSITIVE = /^(incl|pos|present|relevant|eligible|accept|abnormal|(yes|y|true|oui|ja|s[ií]|sim)$)/;
const NEGATIVE =
  /^(excl|neg|absent|irrelevant|ineligible|reject|(no|not|non|nein)\b|(n|false|0|normal|none)$)/;

/** Of two categories, the one that means yes; the first if the labels do not say. */
function positiveOf(categories: readonly string[]): number {
  const [first, second] = categories.map(labelKey);
  return !POSITIVE.test(first) && (POSITIVE.test(second) || NEGATIVE.test(first)) ? 1 : 0;
}

function proportion(
  hits: number,
  trials: number,
  level: Level,
  transform = (share: number): number => share,
): Estimate {
  if (trials === 0) return undefinedBecause('No item falls in its denominator.');
  const [lower, upper] = wilsonLimits(hits, trials, CRITICAL_Z[level]).map(transform);
  return { value: transform(hits / trials), se: null, ...toInterval('wilson', level, [lower, upper]) };
}

/** `standard` is the side of the table, 0 for rows, that holds the reference standard. */
export function diagnosticsOf(data: PairData, standard?: number): Diagnostics {
  const { table, level, categories, weighting } = data;
  const k = table.length;
  const { values, basis } = weighting.scale;
  const isOrdered = k > 2 && basis !== 'unknown';
  const order = risingOrder(values);
  const splits = oneAgainstRest(table);
  const kappaOf = (split: Table): Coefficient =>
    pairCoefficient('cohen', unweighted({ ...data, table: split }));
  const highest = (scheme: 'unweighted' | 'linear' | 'quadratic'): number | null => {
    const best = scheme === 'unweighted' ? bestUnweightedTable(table) : bestOrderedTable(table, order);
    return tableCoefficient('cohen', best, weightMatrix(scheme, values))?.value ?? null;
  };
  const diagnostics: Diagnostics = {
    perCategory: splits.map((split) => {
      const [[both, firstOnly], [secondOnly]] = split;
      const either = both + firstOnly + secondOnly;
      // 2a/(2a + b + c) rises with a/(a + b + c), which is binomial given its denominator.
      const specific = proportion(both, either, level, (share) => (2 * share) / (1 + share));
      return { both, either, specific, kappa: kappaOf(split) };
    }),
    pabak: pairEstimate('bp', unweighted(data)).value,
    maximumKappa: {
      unweighted: highest('unweighted'),
      ...(isOrdered && { linear: highest('linear'), quadratic: highest('quadratic') }),
    },
    bias: stuartMaxwell(table),
  };

  if (k === 2) {
    const positive = positiveOf(categories);
    const [[a, b], [c, d]] = splits[positive];
    const { total } = margins(table);
    diagnostics.twoByTwo = { positive, prevalenceIndex: (a - d) / total, biasIndex: (b - c) / total };
    diagnostics.bias &&= { ...diagnostics.bias, ...mcnemarVariants(b, c) };
  }
  if (isOrdered) {
    const kappas = cutTables(table, order).map(kappaOf);
    const sizes = kappas.map(({ pe = 1 }, at) => (1 - pe) * (values[order[at + 1]] - values[order[at]]));
    const total = sum(sizes) || 1;
    diagnostics.cuts = kappas.map((kappa, at) => ({
      below: order[at],
      above: order[at + 1],
      share: sizes[at] / total,
      kappa,
    }));
  }
  if (standard !== undefined) {
    diagnostics.accuracy = (
      diagnostics.twoByTwo ? [diagnostics.twoByTwo.positive] : Array.from(table.keys())
    ).map((category) => {
      const [[hits, b], [c, rejections]] = splits[category];
      const [misses, alarms] = standard === 0 ? [b, c] : [c, b];
      return {
        category,
        sensitivity: proportion(hits, hits + misses, level),
        specificity: proportion(rejections, rejections + alarms, level),
        positivePredictive: proportion(hits, hits + alarms, level),
        negativePredictive: proportion(rejections, rejections + misses, level),
      };
    });
  }
  return diagnostics;
}
