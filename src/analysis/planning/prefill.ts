import { oneAgainstRest } from '../../stats/tables/collapse';
import { margins } from '../../stats/sums';
import { tableCoefficient } from '../../stats/tableCoefficient';
import { weightMatrix } from '../../stats/weights';
import { roundTo } from '../../stats/rounding';
import type { PairData } from '../pairHeadline';
import { defaultFocus } from '../prevalenceCurve';

export interface Prefill {
  kappa: number;
  /** The percentage of ratings that are yes. */
  percent: number;
  /** The nearest of the usual band edges that lies well below kappa. */
  threshold: number;
  /** The category that stands for yes, when the figures come from a table. */
  category?: string;
}

const USUAL: Prefill = { kappa: 0.8, percent: 20, threshold: 0.6 };

/** Starting figures from the table's focus category against the rest, if its kappa is one to plan for. */
export function prefillFrom(data: PairData | undefined, chosenFocus?: number): Prefill {
  if (!data) return USUAL;
  const focus = chosenFocus ?? defaultFocus(data);
  const estimate = tableCoefficient(
    'cohen',
    oneAgainstRest(data.table)[focus],
    weightMatrix('unweighted', [0, 1]),
  );
  const kappa = roundTo(estimate?.value ?? 0, 2);
  const { rows, columns, total } = margins(data.table);
  const percent = Number(((50 * (rows[focus] + columns[focus])) / total).toPrecision(3));
  if (!(kappa > 0 && kappa < 1 && percent > 0 && percent < 100)) return USUAL;
  const threshold = [0.8, 0.6, 0.4, 0.2].find((edge) => kappa - edge > 0.095) ?? 0;
  return { kappa, percent, threshold, category: data.categories[focus] };
}
