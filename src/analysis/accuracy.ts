import { positiveCategory } from '../study/positive';
import { proportionOf, type Proportion } from './proportion';
import type { Selection } from './selection';
import { commonestCategories } from './weighting';

/** One rater's use of one category, taking the reference as the truth. */
export interface Accuracy {
  category: number;
  /** Only then may its figures be called sensitivity and specificity. Otherwise they are rates by category. */
  isPositive: boolean;
  /** Of the items that the reference put here, the share that the rater did; and likewise of those it did not. */
  sensitivity: Proportion;
  specificity: Proportion;
  /** Of the items that the rater put here, the share that the reference did; and likewise of those they did not. */
  positivePredictive: Proportion;
  negativePredictive: Proportion;
}

/** For the positive one of two categories, and otherwise for each. Undefined unless the part is of a reference. */
export function accuracyOf(selection: Selection): Accuracy[] | undefined {
  const { between, design, variable, pair, subject, ratings } = selection;
  if (between !== 'reference' || design !== 'pair') return undefined;
  const k = variable.categories.length;
  const positive = positiveCategory(variable);
  const categories = k === 2 && positive !== undefined ? [positive] : commonestCategories(ratings, k);
  return categories.map((category) => {
    const share = (given: 'reference' | 'rater', isIn: boolean): Proportion => {
      const isFirst = (pair[0] === subject) === (given === 'reference');
      return proportionOf(
        selection,
        (x, y) => ((isFirst ? x : y) === category) === isIn,
        (x, y) => ((isFirst ? y : x) === category) === isIn,
      );
    };
    return {
      category,
      isPositive: category === positive,
      sensitivity: share('reference', true),
      specificity: share('reference', false),
      positivePredictive: share('rater', true),
      negativePredictive: share('rater', false),
    };
  });
}
