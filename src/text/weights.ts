import { risingOrder, usesRanks, type CategoryScale } from '../study/order';
import type { Weights } from '../study/settings';
import { printNumber } from '../study/numberEntry';
import { listOf, quoted, wordFor } from './format';

export const WEIGHT_ADVICE: Record<Weights, string> = {
  unweighted: 'For categories with no order: every disagreement counts the same.',
  linear: 'For ordered categories, where a two-step miss is twice as bad as a one-step miss.',
  quadratic: 'For ordered categories, where large misses matter most. Close to an intraclass correlation.',
  ordinal: 'For ranks with no meaningful distances; between linear and quadratic.',
  krippendorff: 'For ranks: two categories lie further apart the more ratings fall between them.',
  radical: 'For ordered categories, where any miss is bad and a larger one only a little worse.',
  ratio: 'For amounts with a true zero, where 1 against 2 is as bad as 5 against 10.',
  circular: 'For scales that wrap round, such as compass points or months.',
  bipolar: 'For scales with two opposite poles, where a miss near a pole counts for more.',
  custom: 'Your own credit for each pair of ratings, from 0 for none to 1 for full agreement.',
};

/** "Low < Some concerns < High", with any scores of the user's. */
export function orderText(categories: readonly string[], { values, basis }: CategoryScale): string {
  const names = risingOrder(values).map((code) =>
    basis === 'scores' ? `${categories[code]} (${printNumber(values[code])})` : categories[code],
  );
  return (names.length > 12 ? [...names.slice(0, 4), '…', ...names.slice(-2)] : names).join(' < ');
}

/** The order and the spacing that some weights rest on: "None < Mild < Severe, in equal steps". */
export function scaleText(categories: readonly string[], scale: CategoryScale, weights: Weights): string {
  const order = orderText(categories, scale);
  if (usesRanks(weights) || scale.basis === 'scores') return order;
  return `${order}, ${scale.basis === 'numbers' ? 'spaced by these values' : 'in equal steps'}`;
}

export function skippedLevels(labels: string[]): { question: string; action: string } {
  return {
    question: `Did the scale also offer ${listOf(labels.map(quoted))}? A level that nobody used still counts as a step.`,
    action: `Add ${wordFor(labels.length, 'this level', 'these levels')}`,
  };
}
