import { lightFit } from '../../stats/raters/light';
import { itemsWith } from '../../stats/patterns';
import type { Coefficient } from '../coefficient';
import { fixed, plural, whole } from '../../text/format';
import type { ClusterResults } from './clusters';
import { onRatedRows } from './estimates';
import { iccLayout } from './iccEstimates';
import { ROLE_NAMES } from './lead';
import type { Scope } from './scope';
import { isIcc } from '../../study/settings';

/** With fewer clusters than this, the design effect is poorly known. */
const FEW_CLUSTERS = 15;

export function clusterNotes(scope: Scope, coefficient: Coefficient, results?: ClusterResults): string[] {
  if (!scope.ratings.cluster || coefficient.value === null) return [];
  if (!results) return ['The items lie in a single cluster, so the interval treats them as independent.'];
  const clusters =
    plural(results.clusters, 'cluster') + (scope.study.clusterName ? ` (${scope.study.clusterName})` : '');
  const effect =
    results.designEffect === null
      ? 'the design effect cannot be estimated from these data and is taken as 1'
      : `design effect ${fixed(results.designEffect)}`;
  return [
    isIcc(coefficient.id)
      ? `The ICC’s interval treats the items as independent. Alpha’s allows for the ${clusters}; ${effect}.`
      : `The interval allows for the ${clusters}; ${effect}.`,
    ...(results.clusters < FEW_CLUSTERS ? ['With so few clusters, that allowance is itself rough.'] : []),
  ];
}

function iccNotes(scope: Scope): string[] {
  const { leftOut, isCrossed, ratingsPerItem } = iccLayout(scope);
  if (leftOut === 0) return [];
  const items = isCrossed
    ? plural(leftOut, 'incomplete item')
    : `${plural(leftOut, 'item')} without exactly ${whole(ratingsPerItem)} measurements`;
  const blank = itemsWith(scope.people, 0) - itemsWith(scope.people, 1);
  const others = blank > 0 ? ` and ${whole(blank)} with no measurement` : '';
  return [`The ICC leaves out ${items}${others}. Alpha uses every item measured twice or more.`];
}

function lightNotes({ people, metric }: Scope): string[] {
  const fit = onRatedRows(people, (rows) => lightFit(rows, metric));
  if (!fit || fit.pairsUsed === fit.pairs) return [];
  return [
    `This is the mean of ${whole(fit.pairsUsed)} of the ${whole(fit.pairs)} pairs of raters. The others share no item, or used one and the same category throughout.`,
  ];
}

/** What a reader needs to know of a coefficient for the raters as a group. */
export function groupNotes(scope: Scope, { id, value, po }: Coefficient, items: number): string[] {
  const { marked, study, people, weighting, weights } = scope;
  const notes = isIcc(id) ? iccNotes(scope) : id === 'light' ? lightNotes(scope) : [];
  if (marked) {
    notes.push(
      `${study.raters[marked.rater]} is ${ROLE_NAMES[marked.role]}, and is left out of this figure.`,
    );
  }
  if (value === null) return notes;
  const ratedOnce = itemsWith(people, 1) - itemsWith(people, 2);
  if (ratedOnce > 0 && (id === 'fleiss' || id === 'conger' || id === 'gwet')) {
    notes.push(`Chance agreement also draws on ${plural(ratedOnce, 'item')} with a single rating.`);
  }
  if (po === 1) {
    notes.push(
      'The raters agreed on every item. More items could still bring disagreements, so read the lower limit.',
    );
  }
  if (items < 30) notes.push('With fewer than 30 items the estimate is rough: report the interval with it.');
  const isLopsided = weighting?.matrix.some((row, i) => row.some((one, j) => one !== weighting.matrix[j][i]));
  if (weights === 'custom' && isLopsided) {
    notes.push(
      'Among several raters nobody is first or second, so each weight is averaged with its mirror image.',
    );
  }
  return notes;
}
