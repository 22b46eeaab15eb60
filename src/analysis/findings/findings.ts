import { median } from 'd3-array';
import { COEFFICIENTS } from '../../stats/coefficients';
import { fitTable } from '../../stats/fits/table';
import { sum } from '../../stats/sums';
import { weightMatrix } from '../../stats/weights';
import type { Pair } from '../../study/settings';
import { scaleFor, verdictOf } from '../benchmarks';
import { confusionsOf } from '../confusions';
import type { Details } from '../details/details';
import type { TableDetails } from '../details/table';
import type { Estimate } from '../estimate';
import { estimateOf, valueOf, workFor } from '../estimating';
import { constantRaters } from '../result';
import { isLow, judgedEstimate } from '../row';
import type { Selection } from '../selection';
import { totalsOf } from '../totals';
import { mayWantWeights } from '../weighting';
import type { Finding } from './finding';

// The thresholds are this calculator's own rules of thumb. docs/methods.md lists them.

interface Evidence extends Details {
  /** The ratings behind `estimate`. */
  selection: Selection;
  estimate: Estimate;
  value: number;
}

type Rule = (evidence: Evidence) => Finding | undefined | false;

const MOST_FINDINGS = 3;
/** A gap in kappa worth remarking on: most of a band on the usual scales. */
const NOTABLE_GAP = 0.15;
const FEWEST_ITEMS = 20;

const model: Rule = ({ estimate, model: comparison }) =>
  comparison && { kind: 'model', estimate, comparison };

const constant: Rule = ({ estimate, selection }) => {
  const [first] = constantRaters(selection);
  return first && { kind: 'constant', estimate, ...first };
};

/** Tries the second rater's codes in reverse, and each pair of their commonest confusions exchanged. */
const swapped: Rule = ({ estimate, value, table: details }) => {
  if (!details || value > -0.1) return undefined;
  const { table, pair } = details;
  const codes = Array.from(table.keys());
  const exchanges = confusionsOf(table)
    .slice(0, 3)
    .map(({ categories }) => categories);
  for (const exchanged of [...exchanges, undefined]) {
    const order = exchanged ? codes.with(...exchanged).with(exchanged[1], exchanged[0]) : codes.toReversed();
    const recoded = table.map((row) => order.map((code) => row[code]));
    const kappa = fitTable(COEFFICIENTS.cohen.chance, recoded, weightMatrix('unweighted', codes))?.value ?? 0;
    if (kappa >= 0.4) return { kind: 'swapped', estimate, rater: pair[1], exchanged, kappa };
  }
  return undefined;
};

function rareCounts({ table }: TableDetails, dominant: number): { flagged: number; agreed: number } {
  const { total, agreed } = totalsOf(table);
  return { flagged: total - table[dominant][dominant], agreed: agreed - table[dominant][dominant] };
}

const prevalence: Rule = ({ estimate, value, result: { shares, lead }, table, selection }) => {
  const share = Math.max(...shares);
  if (!(share >= 0.8) || !lead.choices.includes('bp')) return undefined;
  const [category, even] = [shares.indexOf(share), valueOf(selection, 'bp').value ?? value];
  const rare = table && rareCounts(table, category);
  const isWarning = isLow(estimate) && !!rare && rare.agreed / rare.flagged < 0.5;
  return even - value >= 0.1 && { kind: 'prevalence', estimate, category, share, even, rare, isWarning };
};

const ordered: Rule = ({ estimate, selection: { variable, weighting } }) =>
  weighting && isLow(estimate) && mayWantWeights(variable, weighting.scheme) && { kind: 'ordered', estimate };

const low: Rule = ({ estimate }) =>
  isLow(estimate) && { kind: 'low', estimate, enough: COEFFICIENTS[estimate.id].benchmark?.enough ?? 0 };

const bias: Rule = ({ estimate, table: details, selection }) => {
  const p = details?.bias?.exactP ?? details?.bias?.p ?? 1;
  if (!details || p >= 0.05) return undefined;
  const { rows, columns, total, agreed } = totalsOf(details.table);
  const gaps = rows.map((row, index) => Math.abs(row - columns[index]));
  const category = details.twoByTwo?.category ?? gaps.indexOf(Math.max(...gaps));
  // In a huge sample any gap is significant; it matters only if it explains a fair part of the disagreement.
  if (gaps[category] < 0.2 * (total - agreed)) return undefined;
  const moreFirst = ([first, second]: Pair): Pair =>
    rows[category] > columns[category] ? [first, second] : [second, first];
  const counts = moreFirst([rows[category], columns[category]]);
  return {
    kind: 'bias',
    estimate,
    raters: moreFirst(details.pair),
    category,
    counts,
    p,
    pi: valueOf(selection, 'scott').value,
  };
};

const confusion: Rule = ({ estimate, table }) => {
  if (!table || table.twoByTwo) return undefined;
  const confusions = confusionsOf(table.table);
  const disagreements = sum(confusions.map(({ count }) => count));
  const standsOut = disagreements >= 5 && confusions[0].count > disagreements / 2;
  return standsOut && { kind: 'confusion', estimate, ...confusions[0], disagreements };
};

const imprecise: Rule = ({ result: { estimate } }) => {
  const { interval, id } = estimate;
  const bands = verdictOf(estimate, scaleFor(id))?.spans.length ?? 0;
  return (
    !!interval && bands >= 3 && interval.upper - interval.lower >= 0.3 && { kind: 'imprecise', estimate }
  );
};

/** The lowest of three or more, if it lies well below the next, and the values of the others. */
function lowestApart(estimates: Estimate[]): [Estimate, others: number[]] | undefined {
  const [lowest, ...others] = estimates
    .filter(({ value }) => value !== null)
    .sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
  const values = others.map(({ value }) => value ?? 0);
  return others.length >= 2 && values[0] - (lowest.value ?? 0) >= NOTABLE_GAP ? [lowest, values] : undefined;
}

const raterApart: Rule = ({ estimate, raters }) => {
  const [apart, others = []] =
    lowestApart(raters?.againstRest.filter(({ scope }) => scope.items >= FEWEST_ITEMS) ?? []) ?? [];
  const typical = median(others) ?? 0;
  return apart && (apart.interval?.upper ?? -1) < typical && { kind: 'raterApart', estimate, apart, typical };
};

const weakCategory: Rule = ({ estimate, categories, table }) => {
  const [weakest, [others] = []] = (!table && lowestApart(categories.map(({ kappa }) => kappa))) || [];
  return (
    weakest && (weakest.interval?.upper ?? 1) < others && { kind: 'weakCategory', estimate, weakest, others }
  );
};

const clusterEffect: Rule = ({ estimate, value, clusters }) => {
  const within = clusters?.within;
  return (
    within && value - (within.value ?? value) >= NOTABLE_GAP && { kind: 'clusterEffect', estimate, within }
  );
};

const RULES = [
  model,
  constant,
  prevalence,
  raterApart,
  clusterEffect,
  ordered,
  low,
  weakCategory,
  bias,
  confusion,
  imprecise,
];

/** Up to three things worth knowing, the most important first. */
export function findingsOf(whole: Selection, details: Details): Finding[] {
  const { lead, isOfPair } = details.result;
  const estimate = estimateOf(whole, judgedEstimate(whole, lead).id);
  if (estimate.value === null) return [{ kind: 'undefined', estimate }];
  const selection = workFor(whole, estimate.id).behind;
  const table = isOfPair ? details.table : undefined;
  const evidence: Evidence = { ...details, table, selection, estimate, value: estimate.value };
  // Advice about criteria would mislead while the codes are in doubt.
  const wrongCodes = swapped(evidence);
  if (wrongCodes) return [wrongCodes];
  return RULES.flatMap((rule) => rule(evidence) || []).slice(0, MOST_FINDINGS);
}
