import type { Pair } from '../../study/settings';
import type { Difference } from '../difference';
import type { Estimate, Quantity } from '../estimate';
import type { ModelComparison } from '../models';
import type { Row } from '../row';

/**
 * Something worth knowing about one result. Raters index `raterNames`, and categories are the part's own. `estimate` is
 * the one that it is about: the leading one or, if that cannot show a fault, the one that the design calls for.
 */
export type Finding = { estimate: Estimate } & (
  | { kind: 'undefined' }
  /** The model's verdict against the people. */
  | { kind: 'model'; comparison: ModelComparison }
  | { kind: 'constant'; rater: number; category: number }
  /** With two of the rater's categories exchanged, or with the scale reversed, kappa would be `kappa`. */
  | { kind: 'swapped'; rater: number; exchanged?: Pair; kappa: number }
  /**
   * `category` has `share` of the ratings, and evenly used categories would give `even`. Of two raters, either put
   * `rare.flagged` items elsewhere, and they agreed on `rare.agreed` of those. `isWarning`: too few, and kappa is low.
   */
  | {
      kind: 'prevalence';
      category: number;
      share: number;
      even: number;
      rare?: { flagged: number; agreed: number };
      isWarning: boolean;
    }
  /** The labels look like a scale, there are no weights, and agreement is low. */
  | { kind: 'ordered' }
  /** It is below `enough`, which is commonly asked for. */
  | { kind: 'low'; enough: number }
  /** The first of `raters` chose `category` more often; Scott's `pi` gives that no credit. */
  | { kind: 'bias'; raters: Pair; category: number; counts: Pair; p: number; pi: number | null }
  | { kind: 'confusion'; categories: Pair; count: number; disagreements: number }
  /** The interval is wide, and reaches three bands of the customary scale. */
  | { kind: 'imprecise' }
  | { kind: 'raterApart'; apart: Estimate; typical: number }
  /** Every other category reaches `others`. */
  | { kind: 'weakCategory'; weakest: Estimate; others: number }
  /** Kappa falls when chance is worked out within each cluster. */
  | { kind: 'clusterEffect'; within: Quantity }
);

/** Something worth knowing about an overview. */
export type OverviewFinding =
  /** The rows that need work, the lowest first, out of `total`. */
  | { kind: 'needWork'; rows: Row[]; total: number }
  | { kind: 'undefinedRows'; rows: Row[] }
  | { kind: 'groupsDiffer'; difference: Difference }
  /** The models by their verdicts. */
  | { kind: 'models'; asGood: number[]; worse: number[]; unclear: number[] }
  /** Each reader agrees with themselves more than the readers do with each other in any session. */
  | { kind: 'readersDiffer'; lowestWithin: Estimate; highestBetween: Estimate };
