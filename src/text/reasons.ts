import type { Quantity, Reason } from '../analysis/estimate';

const REASONS: Record<Reason, string> = {
  noItems: 'No item has the two or more ratings that this needs.',
  oneCategory:
    'The raters used one and the same category for every item, so chance alone gives 100% agreement and the formula divides 0 by 0.',
  fullCredit:
    'These weights give full credit to every pair of categories in use, so chance alone gives 100% agreement.',
  sameMeasurements: 'Every measurement is the same, so the formula divides 0 by 0.',
  tooLittleSpread: 'The items are too few, or differ too little from each other, for this to exist.',
  noDenominator: 'No item falls in its denominator.',
  sideUndefined: 'One of the two is undefined.',
  samePair: 'Choose two different pairs.',
  noWidth:
    'This kind of interval has no width for these data, which would claim certainty, so it is not shown.',
  noLowerLimit: 'The data set no lower limit to this, so it has no interval.',
  sideWithoutInterval: 'One of the two has no interval.',
  itemsUnlinked:
    'Its interval needs to know which ratings belong to the same item, and these counts do not say. Open the ratings, or the JSON saved from them.',
};

/** Why the value is undefined, or why it has no interval. */
export const reasonText = ({ reason }: Pick<Quantity, 'reason'>): string | undefined =>
  reason && REASONS[reason];
