import { COEFFICIENTS } from '../../stats/coefficients';
import { fitTable } from '../../stats/fits/table';
import { pairTable, type Table } from '../../stats/ratings';
import { sum, tableTotal } from '../../stats/sums';
import { mcnemarVariants, stuartMaxwell, type ChiSquareTest } from '../../stats/tables/marginalHomogeneity';
import { bestOrderedTable, bestUnweightedTable } from '../../stats/tables/maximumKappa';
import { weightMatrix } from '../../stats/weights';
import { risingOrder } from '../../study/order';
import { positiveCategory } from '../../study/positive';
import type { Pair } from '../../study/settings';
import type { Estimate } from '../estimate';
import { estimateOf, valueOf } from '../estimating';
import { dichotomised, underWeights, type Selection } from '../selection';

/** The scale split in two between neighbouring categories. Linear kappa is the mean of these, weighted by `share`. */
export interface Cut {
  below: number;
  above: number;
  share: number;
  kappa: Estimate;
}

/** What only two raters' table can tell. */
export interface TableDetails {
  /** These index `raterNames`. The first is in the rows. */
  pair: Pair;
  table: Table;
  /** For two categories. The indices are signed, and taken for `category`: the positive one, or else the first. */
  twoByTwo?: { category: number; prevalenceIndex: number; biasIndex: number };
  pabak: number | null;
  maximumKappa: Partial<Record<'unweighted' | 'linear' | 'quadratic', number | null>>;
  /** McNemar's or Stuart–Maxwell's test. Absent without disagreements, and with clusters, which it cannot allow for. */
  bias?: ChiSquareTest & { corrected?: ChiSquareTest; exactP?: number };
  cuts?: Cut[];
}

const MOST_CUTS = 30;

function cutsOf(selection: Selection, values: number[]): Cut[] {
  const order = risingOrder(values);
  const kappas = order.slice(1).map((_, at) => {
    const below = order.slice(0, at + 1);
    return estimateOf(
      dichotomised(selection, (code) => below.includes(code)),
      'cohen',
    );
  });
  const sizes = kappas.map(({ pe = 1 }, at) => (1 - pe) * (values[order[at + 1]] - values[order[at]]));
  return kappas.map((kappa, at) => ({
    below: order[at],
    above: order[at + 1],
    share: sizes[at] / (sum(sizes) || 1),
    kappa,
  }));
}

/** Undefined unless the selection is of two raters who share an item. */
export function tableDetails(selection: Selection): TableDetails | undefined {
  const { design, ratings, pair, weighting, variable } = selection;
  if (design !== 'pair' || !weighting) return undefined;
  const { values, basis } = weighting.scale;
  const k = values.length;
  const table = pairTable(ratings, k, ...pair);
  const total = tableTotal(table);
  if (total === 0) return undefined;
  const isOrdered = k > 2 && basis !== 'unknown';
  const highest = (scheme: 'unweighted' | 'linear' | 'quadratic'): number | null => {
    const best =
      scheme === 'unweighted' ? bestUnweightedTable(table) : bestOrderedTable(table, risingOrder(values));
    return fitTable(COEFFICIENTS.cohen.chance, best, weightMatrix(scheme, values))?.value ?? null;
  };
  const details: TableDetails = {
    pair,
    table,
    pabak: valueOf(underWeights(selection, 'unweighted'), 'bp').value,
    maximumKappa: {
      unweighted: highest('unweighted'),
      ...(isOrdered && { linear: highest('linear'), quadratic: highest('quadratic') }),
    },
    bias: ratings.cluster ? undefined : stuartMaxwell(table),
    cuts: isOrdered && k <= MOST_CUTS ? cutsOf(selection, values) : undefined,
  };
  if (k !== 2) return details;
  const category = positiveCategory(variable) ?? 0;
  const other = 1 - category;
  const [a, b, c, d] = [
    table[category][category],
    table[category][other],
    table[other][category],
    table[other][other],
  ];
  return {
    ...details,
    twoByTwo: { category, prevalenceIndex: (a - d) / total, biasIndex: (b - c) / total },
    bias: details.bias && { ...details.bias, ...mcnemarVariants(b, c) },
  };
}
