import { itemsWith } from '../../stats/patterns';
import { sum } from '../../stats/sums';
import { isIcc, type CoefficientId } from '../../study/settings';
import type { Study, Variable } from '../../study/study';
import type { Headline, NamedEstimate } from '../headline';
import { coefficientName } from '../names';
import { pairData, pairHeadline } from '../pairHeadline';
import { clusterResults, type ClusterResults } from './clusters';
import { estimateOf, tableId } from './estimates';
import { iccLayout } from './iccEstimates';
import { leadOf, type Lead } from './lead';
import { amongPeople, markedPairs, pairAgreement } from './marked';
import { clusterNotes, groupNotes } from './notes';
import { scopeOf, shownPair, underWeights, type Scope } from './scope';
import type { OnProgress } from '../../stats/intervals/bootstrap';

/** The card has room for the marked rater against this many people. The rest are in the details. */
const MOST_PEOPLE_BESIDE = 4;

type Basis = Pick<Headline, 'items' | 'raters' | 'beside' | 'notes'>;

function besideMarked(scope: Scope, lead: Lead, withInterval: boolean): NamedEstimate[] {
  if (!scope.marked) return [];
  const pairLeads = lead.id === 'cohen';
  const isLead = (pair: number[]): boolean => pairLeads && pair.every((rater) => lead.pair.includes(rater));
  const against = markedPairs(scope, MOST_PEOPLE_BESIDE)
    .filter((pair) => !isLead(pair))
    .map((pair) => pairAgreement(scope, pair, withInterval));
  const peopleLead = !pairLeads || isLead(scope.activePeople);
  return peopleLead ? against : [...against, amongPeople(scope, lead, withInterval)];
}

function besideClusters(results?: ClusterResults): NamedEstimate[] {
  if (!results?.within) return [];
  return [
    { name: 'Ignoring the clusters', ...results.naive },
    { name: 'Kappa with chance within clusters', ...results.within },
  ];
}

function besideGroup(scope: Scope, lead: Lead, withInterval: boolean): NamedEstimate[] {
  const named = (name: string, within: Scope, id: CoefficientId): NamedEstimate => ({
    name,
    ...estimateOf(within, { id, pair: lead.pair }, withInterval),
  });
  if (isIcc(lead.id)) {
    const wantsAlpha = scope.ratings.cluster ?? iccLayout(scope).leftOut > 0;
    return wantsAlpha ? [named(coefficientName('alpha'), scope, 'alpha')] : [];
  }
  const beside = lead.id === 'light' ? [named(coefficientName('fleiss'), scope, 'fleiss')] : [];
  if (!scope.weighting || scope.weights === 'unweighted') return beside;
  return [...beside, named('Unweighted', underWeights(scope, 'unweighted'), lead.id)];
}

function pairBasis({ study, variable, settings, weighting }: Scope, { id, pair }: Lead): Basis {
  const asPair = { ...study, settings: { ...settings, headline: id } };
  const data = pairData(asPair, variable, pair);
  return pairHeadline(asPair, variable, { ...data, weighting: weighting ?? data.weighting }, false);
}

/** The headline for anything but a plain pair: three or more raters, unnamed raters, measurements or clusters. */
export function groupHeadline(
  study: Study,
  variable: Variable,
  onProgress?: OnProgress,
  withInterval = true,
): Headline {
  const scope = scopeOf(study, variable, withInterval);
  const lead = leadOf(scope);
  const coefficient = estimateOf(scope, lead, withInterval, onProgress);
  const groupBasis = (): Basis => {
    const items = isIcc(lead.id) ? iccLayout(scope).items : itemsWith(scope.people, 2);
    return {
      items,
      raters: scope.activePeople.toSorted((a, b) => a - b),
      beside: besideGroup(scope, lead, withInterval),
      notes: groupNotes(scope, coefficient, items),
    };
  };
  const { items, raters, beside, notes } = tableId(scope, lead.id) ? pairBasis(scope, lead) : groupBasis();
  const clusters = clusterResults(scope, lead, withInterval);
  return {
    coefficient,
    items,
    unrated: sum(variable.ratings.count) - items,
    raters,
    weights: isIcc(lead.id) ? 'unweighted' : scope.weights,
    pair: study.settings.pair || lead.id !== 'cohen' ? shownPair(scope) : lead.pair,
    reason: lead.reason,
    choices: lead.choices,
    beside: [...besideMarked(scope, lead, withInterval), ...beside, ...besideClusters(clusters)],
    notes: [...clusterNotes(scope, coefficient, clusters), ...notes],
  };
}
