// The correlation of two estimates, Σ a·b/√(Σ a²·Σ b²) over their error terms. A handful of disagreements can carry a
// whole estimate and make two of them look locked together, so a positive one is shrunk by m/(m + 2), where m is the
// number of terms that matter. Newcombe (1998) corrects paired proportions to the same end.
import { effectiveTerms, powerSum, type ErrorTerms } from './clusters';

export function errorCorrelation(first: ErrorTerms, second: ErrorTerms): number {
  const [firstSquares, secondSquares] = [powerSum(first, 2), powerSum(second, 2)];
  if (!(firstSquares > 1e-28 && secondSquares > 1e-28)) return 0;
  const shared = Math.min(first.shared ?? first.term.length, second.shared ?? second.term.length);
  let products = 0;
  for (let unit = 0; unit < shared; unit++) {
    products += first.count[unit] * first.term[unit] * second.term[unit];
  }
  const correlation = products / Math.sqrt(firstSquares * secondSquares);
  const terms = Math.min(effectiveTerms(first), effectiveTerms(second));
  return correlation > 0 ? (correlation * terms) / (terms + 2) : correlation;
}
