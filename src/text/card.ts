import type { Estimate, Scope } from '../analysis/estimate';
import type { Row } from '../analysis/row';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { percent, whole } from './format';
import { isMeasured, isOverPairs, itemCount } from './scope';

/** The items that an estimate does without. An ICC still uses those measured once, for the items' spread. */
export function itemsLeftOut({ id, scope }: Estimate): { unused: number; measuredOnce: number } {
  const measuredOnce =
    COEFFICIENTS[id].chance.from === 'variance' && !isOverPairs(scope) ? scope.ratedOnce : 0;
  return { unused: scope.unrated - measuredOnce, measuredOnce };
}

/** "2 to 4 ratings each" */
export function ratingsEach(scope: Scope): string {
  const counts = [...new Set(scope.ratingsPerItem)].map(whole).join(' to ');
  return `${counts} ${isMeasured(scope) ? 'measurements' : 'ratings'} each`;
}

/**
 * Chance agreement, beside the observed agreement that it goes with. Alpha and a mean over unequal pairs count
 * agreement in ways of their own, which would give the page two figures of one name, so they show neither.
 */
function chanceClause({ estimate: { id, scope, po, pe, pairs }, agreement }: Row): string {
  if (po === undefined || !pe || !agreement) return '';
  const { chance } = COEFFICIENTS[id];
  if (scope.weights === 'unweighted')
    return Math.abs(po - agreement.share) < 1e-9 ? `; chance alone gives ${percent(pe)}` : '';
  const countsItsOwnWay =
    (chance.from === 'pooled' && chance.perRating) ||
    (pairs && scope.ratingsPerItem[0] < scope.raters.length);
  return countsItsOwnWay
    ? ''
    : `. Weighted, agreement is ${percent(po)} and chance alone gives ${percent(pe)}`;
}

/** Empty without items. */
export function agreementLine(study: Study, row: Row): string {
  const { scope } = row.estimate;
  const { items, ratingsPerItem } = scope;
  const { unused, measuredOnce } = itemsLeftOut(row.estimate);
  if (items === 0) return '';
  const { share, unanimous } = row.agreement ?? {};
  const exactly = scope.weights === 'unweighted' ? '' : ' exactly';
  let line = `${itemCount(study, items)} with ${ratingsEach(scope)}${measuredOnce > 0 ? `, and ${whole(measuredOnce)} with one` : ''}`;
  if (share !== undefined) {
    line =
      unanimous !== undefined && ratingsPerItem[1] === 2
        ? `Agreed${exactly} on ${whole(unanimous)} of ${whole(items)} (${percent(share)})`
        : `${line}. ${unanimous === undefined ? 'The model and a person' : scope.between === 'sessions' ? 'Two sessions' : 'Two raters'} agree${exactly} ${percent(share)} of the time`;
  }
  const leftOut = unused > 0 ? ` Not compared: ${itemCount(study, unused)} lacking the ratings needed.` : '';
  return `${line}${chanceClause(row)}.${leftOut}`;
}
