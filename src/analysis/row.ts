import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { nominalMetric } from '../stats/metric';
import { rowDisagreements, sizeOf, specificAgreement } from '../stats/patterns';
import { roundTo } from '../stats/rounding';
import { dot, sum } from '../stats/sums';
import { positiveCategory } from '../study/positive';
import type { Lead } from './design';
import type { Estimate } from './estimate';
import { estimateOf, valueOf, workFor } from './estimating';
import type { Part } from './part';
import { underWeights, type Selection } from './selection';
import { pairableTotals } from './weighting';

/** Exact agreement on the items behind an estimate, whatever its weights. */
export interface Agreement {
  /** The mean over items of the share of their pairs of ratings that agree. For two raters, `unanimous` over the items. */
  share: number;
  /** The items on which all agreed, and the others. Absent for a model among several people. */
  unanimous?: number;
  conflicts?: number;
}

/** One result in brief: a row of an overview, and the heart of the card. */
export interface Row {
  part: Part;
  estimate: Estimate;
  /** Absent for measurements, and without items. */
  agreement?: Agreement;
  /** Each category's share of the ratings that were compared; for one label, of Yes and No. Empty without categories. */
  shares: number[];
  /** Of two categories, the one that means yes, if that is known, and the specific agreement on it. */
  positive?: { category: number; agreement: number | null };
  /** It is below what is commonly asked for. */
  needsWork: boolean;
}

export function agreementOf(selection: Selection, id: CoefficientId): Agreement | undefined {
  const { ratings, variable, design, weighting } = selection;
  if (design === 'modelRated') {
    const share = weighting && valueOf(underWeights(selection, 'unweighted'), id).po;
    return share === undefined ? undefined : { share };
  }
  const compared = ratings.count.map((items, row) => (sizeOf(ratings, row) > 1 ? items : 0));
  const items = sum(compared);
  if (variable.measurements || items === 0) return undefined;
  const distances = rowDisagreements(ratings, nominalMetric(0));
  const conflicts = dot(compared, distances.map(Math.sign));
  return { share: 1 - dot(compared, distances) / items, unanimous: items - conflicts, conflicts };
}

/** The estimate to judge the raters by: the one that leads, unless that one cannot show a fault. */
export function judgedEstimate(selection: Selection, { id, suggested }: Lead): Estimate {
  return valueOf(selection, COEFFICIENTS[id].isLenient ? suggested : id);
}

export function isLow({ id, value }: Estimate): boolean {
  const enough = COEFFICIENTS[id].benchmark?.enough ?? 0;
  // Judged as it is printed: to three decimals where the threshold has three.
  return value !== null && roundTo(value, roundTo(enough, 2) === enough ? 2 : 3) < enough;
}

export function rowOf(selection: Selection, lead: Lead, withInterval = true, onProgress?: OnProgress): Row {
  const estimate = withInterval ? estimateOf(selection, lead.id, onProgress) : valueOf(selection, lead.id);
  const { behind } = workFor(selection, lead.id);
  const { ratings, variable, weighting, design } = behind;
  const totals = weighting ? pairableTotals(ratings, variable.categories.length) : [];
  const category = totals.length === 2 && design !== 'modelRated' ? positiveCategory(variable) : undefined;
  const [judged, all] = [judgedEstimate(selection, lead), sum(totals)];
  return {
    part: selection.part,
    estimate,
    agreement: agreementOf(behind, lead.id),
    shares: totals.map((total) => total && total / all),
    positive:
      category === undefined ? undefined : { category, agreement: specificAgreement(ratings, category) },
    needsWork: isLow(judged),
  };
}
