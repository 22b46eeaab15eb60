import type { CoefficientId } from '../stats/coefficients';
import { errorTerms, rowTerms, type ErrorTerms } from '../stats/intervals/clusters';
import { errorCorrelation } from '../stats/intervals/correlation';
import { differenceLimits } from '../stats/intervals/mover';
import { toInterval, undefinedBecause, type Estimate, type Quantity } from './estimate';
import { estimateOf, workFor } from './estimating';
import type { Selection } from './selection';

/** The first of two estimates minus the second. */
export interface Difference extends Quantity {
  sides: [Estimate, Estimate];
}

function termsOf(selection: Selection, id: CoefficientId, onSameRows: boolean): ErrorTerms | undefined {
  const { fit, behind } = workFor(selection, id);
  // An ICC has no influence values of its own, and moves with alpha.
  if (fit && 'intervalAt' in fit) return termsOf(selection, 'alpha', onSameRows);
  if (!fit) return undefined;
  const { ratings } = behind;
  return onSameRows && !ratings.cluster ? rowTerms(fit, ratings.count) : errorTerms(fit, ratings);
}

/** `onSameRows`: the two are of the same items. Otherwise they share only clusters, and items that recur. */
export function differenceOf(
  selections: [Selection, Selection],
  id: CoefficientId,
  onSameRows: boolean,
): Difference {
  const sides: Difference['sides'] = [estimateOf(selections[0], id), estimateOf(selections[1], id)];
  const [first, second] = sides;
  if (first.value === null || second.value === null) return { sides, ...undefinedBecause('sideUndefined') };
  const point = { sides, value: first.value - second.value, se: null };
  if (!first.interval || !second.interval) return { ...point, interval: null, reason: 'sideWithoutInterval' };
  const [firstTerms, secondTerms] = selections.map((selection) => termsOf(selection, id, onSameRows));
  const limits = differenceLimits(
    { value: first.value, ...first.interval },
    { value: second.value, ...second.interval },
    firstTerms && secondTerms ? errorCorrelation(firstTerms, secondTerms) : 0,
  );
  return { ...point, ...toInterval('mover', first.interval.level, limits, [-Infinity, Infinity]) };
}
