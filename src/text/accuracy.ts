import type { Accuracy } from '../analysis/accuracy';
import type { Quantity, Scope } from '../analysis/estimate';
import type { Study } from '../study/study';
import { listOf, percent, quoted, range } from './format';
import { categoriesIn, lowered, subjectName } from './scope';

export interface Rate {
  name: string;
  quantity: Quantity;
  /** It is conditional on the reference, and not on the rater. */
  isOfReference: boolean;
}

/** Sensitivity and its kin where there is a positive category, and otherwise each category's rates by name. */
export function ratesOf(study: Study, scope: Scope, accuracy: Accuracy[]): Rate[] {
  const categories = categoriesIn(study, scope);
  return accuracy.flatMap((one) => {
    const label = quoted(categories[one.category]);
    const rate = (name: string, quantity: Quantity, isOfReference = false): Rate => ({
      name,
      quantity,
      isOfReference,
    });
    if (!one.isPositive) {
      return [
        rate(`Detection of ${label}`, one.sensitivity, true),
        rate(`Predictive value of ${label}`, one.positivePredictive),
      ];
    }
    return [
      rate(`Sensitivity for ${label}`, one.sensitivity, true),
      rate(`Specificity for ${label}`, one.specificity, true),
      rate(`Positive predictive value for ${label}`, one.positivePredictive),
      rate(`Negative predictive value for ${label}`, one.negativePredictive),
    ];
  });
}

export function accuracyNote(accuracy: Accuracy[]): string {
  const terms = accuracy.every(({ isPositive }) => isPositive)
    ? ''
    : ' Detection is the share of the reference’s items in a category that the rater also put there; predictive value is the share of the rater’s that the reference confirmed.';
  return `Accuracy takes the reference as the truth.${terms}`;
}

function shareText({ value, interval }: Quantity): string {
  if (value === null) return 'undefined';
  return percent(value) + (interval ? ` (${interval.level}% CI ${range(interval, 1, percent)})` : '');
}

const MOST_RATES_IN_TEXT = 5;

/** Undefined when there are too many categories for a sentence. */
export function accuracyText(study: Study, scope: Scope, accuracy: Accuracy[]): string | undefined {
  const rates = ratesOf(study, scope, accuracy).filter(({ isOfReference }) => isOfReference);
  if (rates.length > MOST_RATES_IN_TEXT) return undefined;
  const clauses = rates.map(({ name, quantity }) => `${lowered(name)} was ${shareText(quantity)}`);
  return `Taking ${subjectName(study, scope)} as the truth, ${listOf(clauses)}.`;
}
