import { mean } from 'd3-array';
import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import type { DisagreementCells } from '../../stats/fits/fit';
import { patternCells } from '../../stats/fits/patterns';
import { fitPooled, type PooledFit } from '../../stats/fits/pooled';
import { tableCellOfRow, tableCells } from '../../stats/fits/table';
import { unitTerms, withErrorTerms, type ErrorTerms } from '../../stats/intervals/clusters';
import { pairTable } from '../../stats/ratings';
import { sum } from '../../stats/sums';
import { labelKey } from '../../study/labels';
import type { Study } from '../../study/study';
import { leadOf, ratingsBehind } from '../design';
import type { Estimate, Scope } from '../estimate';
import { planFor, pointEstimate, valueOf } from '../estimating';
import { metricOf, select } from '../fitter';
import { intervalOf } from '../intervals';
import type { Part } from '../part';
import { agreementOf } from '../row';
import type { Selection } from '../selection';
import type { Pool } from './overview';

interface Member {
  selection: Selection;
  estimate: Estimate;
}

const SUMS_UP = /\b(overall|total|summary|global|gesamt|geral|globale?)\b/i;

/** A mean of pairs has no observed and chance agreement to pool, so Fleiss' kappa stands in. */
function coefficientFor(members: Member[]): CoefficientId {
  const ids = [...new Set(members.map(({ estimate }) => estimate.id))];
  if (ids.length === 1 && COEFFICIENTS[ids[0]].chance.from !== 'everyPair') return ids[0];
  return ids.includes('alpha') ? 'alpha' : 'fleiss';
}

function cellsOf(whole: Selection, id: CoefficientId): DisagreementCells {
  const selection = ratingsBehind(whole, id);
  const { ratings, pair, weighting, design } = selection;
  const { chance } = COEFFICIENTS[id];
  if (design !== 'pair' && (chance.from === 'pooled' || chance.from === 'raters')) {
    return patternCells(chance, ratings, metricOf(selection));
  }
  const { matrix = [] } = weighting ?? {};
  const cells = tableCells(chance, pairTable(ratings, matrix.length, ...pair), matrix);
  return { ...cells, cellOfRow: tableCellOfRow(ratings, pair, matrix.length) };
}

/** Each item's part in the error, over all the members. Undefined when the data do not say which rows are one item. */
function itemTerms(
  selections: Selection[],
  cells: DisagreementCells[],
  fit: PooledFit,
): ErrorTerms | undefined {
  const { study, part, variable } = selections[0];
  const { count, cluster } = variable.ratings;
  const itemRows = selections.map((one) => study.variables[one.part.variable].rowOfItem);
  const sharesRows = study.sharesRows || part.label !== undefined;
  if (!sharesRows && itemRows.includes(undefined)) return undefined;
  const rowOfUnit = (member: number, unit: number): number =>
    sharesRows ? unit : (itemRows[member]?.[unit] ?? -1);
  const units = sharesRows ? count.length : (itemRows[0]?.length ?? 0);
  const terms = { term: new Float64Array(units), count: new Float64Array(units) };
  const total = sum(fit.counts);
  selections.forEach(({ rowOf }, member) => {
    for (let unit = 0; unit < units; unit++) {
      const row = rowOf[rowOfUnit(member, unit)];
      const cell = row < 0 ? -1 : cells[member].cellOfRow[row];
      if (cell < 0) continue;
      terms.term[unit] += fit.influence[fit.offsets[member] + cell] / total;
      terms.count[unit] = sharesRows ? count[unit] : 1;
    }
  });
  return cluster
    ? unitTerms(
        terms,
        new Uint32Array(units).map((_, unit) => cluster[rowOfUnit(0, unit)]),
      )
    : terms;
}

function pooledScope(members: Member[]): Scope {
  const scopes = members.map(({ estimate }) => estimate.scope);
  const all = (key: 'variables' | 'labels' | 'raters'): number[] =>
    [...new Set(scopes.flatMap((scope) => scope[key] ?? []))].sort((a, b) => a - b);
  const fullest = scopes.reduce((most, scope) => (scope.items > most.items ? scope : most));
  const sizes = scopes.flatMap(({ ratingsPerItem }) => ratingsPerItem);
  return {
    ...fullest,
    weights: scopes[0].weights,
    variables: all('variables'),
    labels: fullest.labels && all('labels'),
    raters: all('raters'),
    ratingsPerItem: [Math.min(...sizes), Math.max(...sizes)],
  };
}

/** The first member has the widest scale, and `selections` are all of them on that. */
function poolOf(members: Member[], selections = members.map(({ selection }) => selection)): Pool {
  const id = coefficientFor(members);
  const cells = selections.map((selection) => cellsOf(selection, id));
  const independent = fitPooled(cells);
  const terms = independent && itemTerms(selections, cells, independent);
  // With no disagreement to go by, an item that is missed may be missed on every variable at once.
  const fit = terms ? withErrorTerms(independent, terms, { ifUnknown: members.length }) : independent;
  let pooled = pointEstimate(id, pooledScope(members), fit);
  if (fit && terms) pooled = { ...pooled, ...intervalOf(fit, planFor(selections[0], id)) };
  else if (fit) pooled = { ...pooled, se: null, reason: 'itemsUnlinked' };
  if (pooled.clusters && selections[0].ratings.cluster) pooled.clusters.of = 'clusters';

  const values = members.flatMap(({ estimate }) => estimate.value ?? []);
  const [{ estimate: first, selection }] = members;
  const value = members.every(({ estimate }) => estimate.id === first.id) ? mean(values) : undefined;
  const share = mean(selections, (one) => agreementOf(ratingsBehind(one, id), id)?.share);
  const { variables, labels } = pooled.scope;
  const summaries = labels
    ? []
    : variables.filter((at) => SUMS_UP.test(selection.study.variables[at].name.replaceAll('_', ' ')));
  return {
    pooled,
    agreement: share === undefined ? undefined : { share },
    mean: value === undefined ? undefined : { id: first.id, value, defined: values.length },
    summaries: summaries.length < variables.length ? summaries : [],
  };
}

function poolable(selections: Selection[]): Member[] {
  return selections
    .filter(({ weighting, design }) => weighting && design !== 'modelRated')
    .map((selection) => ({ selection, estimate: valueOf(selection, leadOf(selection).id) }))
    .filter(({ estimate }) => estimate.scope.items > 0);
}

export function poolsOfLabels(selections: Selection[]): Pool[] {
  const members = poolable(selections);
  return members.length > 1 ? [poolOf(members)] : [];
}

/** The variable on a wider list of categories, so that weights mean the same in everything that is pooled. */
function onScaleOf(widest: Selection, selection: Selection): Selection {
  const { study, part, variable } = selection;
  if (variable.categories.length === widest.variable.categories.length) return selection;
  const keys = widest.variable.categories.map(labelKey);
  const codes = variable.categories.map((label) => keys.indexOf(labelKey(label)));
  const { ratings, rowOfItem } = study.variables[part.variable];
  const wider = {
    ...widest.variable,
    rowOfItem,
    ratings: { ...ratings, code: ratings.code.map((code) => codes[code]) },
  };
  return select({ ...study, variables: study.variables.with(part.variable, wider) }, part);
}

type KeyedMember = Member & { keys: Set<string> };

/** A variable shares the scale of one that has all its categories, since a level may simply have gone unused. */
function fitsScale({ keys, estimate: { scope } }: KeyedMember, widest: KeyedMember): boolean {
  const other = widest.estimate.scope;
  const isWeightedAlike =
    scope.weights === other.weights || (keys.size < 3 && scope.weights === 'unweighted');
  const isOfSameItems = scope.between === other.between && scope.group === other.group;
  return isWeightedAlike && isOfSameItems && [...keys].every((key) => widest.keys.has(key));
}

/** Of the ticked variables. */
export function poolsOfVariables(study: Study, shared: Part): Pool[] {
  const ticked = Array.from(study.variables.keys()).filter((at) => !study.variables[at].unticked);
  const members = poolable(ticked.map((variable) => select(study, { ...shared, variable })))
    .map((member) => ({ ...member, keys: new Set(member.selection.variable.categories.map(labelKey)) }))
    .sort((a, b) => b.keys.size - a.keys.size);
  const scales: KeyedMember[][] = [];
  for (const member of members) {
    const home = scales.findLast(([widest]) => fitsScale(member, widest));
    if (home) home.push(member);
    else scales.push([member]);
  }
  return scales
    .filter(({ length }) => length > 1)
    .map((scale) =>
      poolOf(
        scale,
        scale.map(({ selection }) => onScaleOf(scale[0].selection, selection)),
      ),
    );
}
