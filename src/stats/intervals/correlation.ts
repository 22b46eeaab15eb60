// The correlation of two estimates, Σ a·b/√(Σ a²·Σ b²) over their error terms. A handful of disagreements can carry a
// whole estimate and make two of them look locked together. So a positive one is worked out as if each estimate had two
// more terms of its own, as large as its largest. Newcombe (1998) corrects paired proportions to the same end.
import { powerSum, type ErrorTerms } from './clusters';

const ADDED_TERMS = 2;

const largestSquare = ({ term, count }: ErrorTerms): number =>
  term.reduce((most, one, unit) => (count[unit] > 0 ? Math.max(most, one * one) : most), 0);

export function errorCorrelation(first: ErrorTerms, second: ErrorTerms): number {
  const shared = Math.min(first.shared ?? first.term.length, second.shared ?? second.term.length);
  let products = 0;
  for (let unit = 0; unit < shared; unit++)
    products += first.count[unit] * first.term[unit] * second.term[unit];
  const [firstSquares, secondSquares] = [first, second].map(
    (terms) => powerSum(terms, 2) + (products > 0 ? ADDED_TERMS * largestSquare(terms) : 0),
  );
  return firstSquares > 1e-28 && secondSquares > 1e-28
    ? products / Math.sqrt(firstSquares * secondSquares)
    : 0;
}
