import { sum } from '../stats/sums';
import type { ScaleId } from '../study/settings';
import { categoryScale } from '../study/order';
import { openVariable, type Study, type Variable } from '../study/study';
import { BENCHMARKS, scaleFor, verdictOf } from './benchmarks';
import { confusionsOf } from './confusions';
import type { PairDetails, VariableDetails } from './details';
import { pairLeads } from './pairLeads';
import { orderText } from './explanations';
import { roundTo } from '../stats/rounding';
import { fixed, percent, plural, pText, range, whole } from '../text/format';
import { coefficientName } from './names';
import { pairEstimate } from './pairCoefficient';
import { unweighted } from './pairHeadline';
import { totalsOf } from './totals';
import { mayWantWeights } from './weighting';

export interface Finding {
  kind:
    | 'undefined'
    | 'constant'
    | 'swapped'
    | 'prevalence'
    | 'ordered'
    | 'low'
    | 'bias'
    | 'confusion'
    | 'imprecise'
    | 'design';
  /** Absent where the text's first words already say it. */
  title?: string;
  text: string;
}

interface Evidence extends Omit<VariableDetails, 'pair'> {
  value: number;
  variable: Variable;
  categories: string[];
  /** The plural noun for what was rated. */
  items: string;
  isPilot: boolean;
  scale: ScaleId;
  /** Present when one pair of raters is the whole story. */
  pair?: PairDetails;
}

type Rule = (evidence: Evidence) => Finding | undefined;

const MOST_FINDINGS = 3;

const constant: Rule = ({ pair, categories }) => {
  if (!pair) return undefined;
  const { rows, columns, total } = totalsOf(pair.data.table);
  const side = [rows, columns].findIndex((totals) => totals.includes(total));
  if (side < 0) return undefined;
  const label = categories[[rows, columns][side].indexOf(total)];
  return {
    kind: 'constant',
    title: 'One rater never varied',
    text: `${pair.data.raters[side]} chose “${label}” all ${whole(total)} times. Any agreement is then just what chance predicts, so Cohen’s kappa is 0. Report the counts, and rate a sample that holds more of the other categories.`,
  };
};

/** Tries the second rater's codes in reverse, and each pair of their commonest confusions exchanged. */
const swapped: Rule = ({ pair, value, categories }) => {
  if (!pair || value > -0.1) return undefined;
  const { table, raters } = pair.data;
  const codes = Array.from(table.keys());
  const exchanges = confusionsOf(table)
    .slice(0, 3)
    .map(({ categories: [i, j] }) => ({
      order: codes.with(i, j).with(j, i),
      how: `“${categories[i]}” and “${categories[j]}” exchanged`,
    }));
  for (const { order, how } of [...exchanges, { order: codes.toReversed(), how: 'the scale reversed' }]) {
    const recoded = table.map((row) => order.map((code) => row[code]));
    const kappa = pairEstimate('cohen', unweighted({ ...pair.data, table: recoded })).value ?? 0;
    if (kappa < 0.4) continue;
    return {
      kind: 'swapped',
      title: 'The codes may be swapped',
      text: `Agreement is worse than chance. With ${how} for ${raters[1]}, kappa would be ${fixed(kappa)}. Check that both raters used the codes the same way round.`,
    };
  }
  return undefined;
};

const prevalence: Rule = ({ pair, uses, value, coefficients, headline, categories, items }) => {
  const dominant = uses.indexOf(Math.max(...uses));
  const share = uses[dominant] / sum(uses);
  const even = coefficients.find(({ id }) => id === 'bp')?.value ?? value;
  if (!(share >= 0.8) || even - value < 0.1) return undefined;
  const opening = `“${categories[dominant]}” makes up ${percent(share, 0)} of the ratings, so chance alone gives ${percent(headline.coefficient.pe ?? share ** 2, 0)} agreement. With evenly used categories, the same agreement would score ${fixed(even)}.`;
  const title = 'A dominant category is holding kappa down';
  if (!pair) return { kind: 'prevalence', title, text: opening };
  const { total, agreed } = totalsOf(pair.data.table);
  const flagged = total - pair.perCategory[dominant].both;
  const shared = agreed - pair.perCategory[dominant].both;
  const what = categories.length === 2 ? `“${categories[1 - dominant]}”` : 'something else';
  const counts = `between them the raters flagged ${whole(flagged)} ${items} as ${what} and agreed on ${whole(shared)}`;
  const verdict =
    shared / flagged < 0.5
      ? `But ${counts}, so the low kappa is a real warning, and no other coefficient removes it.`
      : `On the rarer ones they did fairly well: ${counts}. Report that beside kappa.`;
  return { kind: 'prevalence', title, text: `${opening} ${verdict}` };
};

const ordered: Rule = ({ variable, headline, value }) => {
  if (!mayWantWeights(variable, headline.weights) || value >= 0.6) return undefined;
  return {
    kind: 'ordered',
    title: 'Near misses get no credit',
    text: `The categories look ordered (${orderText(variable.categories, categoryScale(variable))}), yet without weights a one-step miss counts as much as the largest. If they are a scale, choose Linear weights before judging the raters.`,
  };
};

const low: Rule = ({ value, isPilot, headline }) =>
  roundTo(value, 2) >= 0.6 || headline.coefficient.id === 'percent'
    ? undefined
    : {
        kind: 'low',
        title: 'Clarify the criteria',
        text: `At ${fixed(value)}, agreement is below the 0.60 that is commonly asked for. Go through the disagreements together and sharpen the criteria${isPilot ? ', then pilot again on new items' : '. If this was a pilot, pilot again on new items'}.`,
      };

const bias: Rule = ({ pair, categories, coefficients }) => {
  const p = pair?.bias?.exactP ?? pair?.bias?.p ?? 1;
  if (!pair || p >= 0.05) return undefined;
  const { rows, columns, total, agreed } = totalsOf(pair.data.table);
  const gaps = rows.map((row, index) => Math.abs(row - columns[index]));
  const code = pair.twoByTwo?.positive ?? gaps.indexOf(Math.max(...gaps));
  // In a huge sample any gap is significant; it matters only if it explains a fair part of the disagreement.
  if (gaps[code] < 0.2 * (total - agreed)) return undefined;
  const counts = [rows[code], columns[code]];
  const [more, less] = counts[0] > counts[1] ? [0, 1] : [1, 0];
  const { raters } = pair.data;
  const pi = coefficients.find(({ id }) => id === 'scott')?.value ?? null;
  return {
    kind: 'bias',
    title: `${raters[more]} says “${categories[code]}” more often`,
    text: `${plural(counts[more], 'time')} against ${whole(counts[less])} for ${raters[less]} (${pText(p)}). Such bias lowers chance agreement, which can inflate kappa${pi === null ? '' : `; Scott’s pi, which gives it no credit, is ${fixed(pi)}`}. Agree on where the threshold lies.`,
  };
};

const confusion: Rule = ({ pair, categories }) => {
  if (!pair || categories.length < 3) return undefined;
  const confusions = confusionsOf(pair.data.table);
  const all = sum(confusions.map(({ count }) => count));
  if (all < 5 || confusions[0].count <= all / 2) return undefined;
  const [first, second] = confusions[0].categories.map((code) => `“${categories[code]}”`);
  return {
    kind: 'confusion',
    title: 'One pair of categories causes most disagreement',
    text: `${whole(confusions[0].count)} of the ${whole(all)} disagreements are between ${first} and ${second}. A clearer line between those two would help most.`,
  };
};

const imprecise: Rule = ({ headline: { coefficient, items: count }, scale, items }) => {
  const spans = verdictOf(coefficient, scale)?.spans ?? [];
  const { interval } = coefficient;
  if (!interval || spans.length < 3 || interval.upper - interval.lower < 0.3) return undefined;
  return {
    kind: 'imprecise',
    title: `The sample is too small to tell ${spans[0]} from ${spans[spans.length - 1]}`,
    text: `With ${whole(count)} ${items} the interval runs from ${range(interval)}, across ${spans.length} of ${BENCHMARKS[scale].name}’s bands. Give the interval with the label. “Plan a study” says how many would narrow it.`,
  };
};

/** Up to three things worth knowing about the open variable, the most important first. */
export function findingsFor(study: Study, details: VariableDetails): Finding[] {
  const { coefficient, weights } = details.headline;
  if (coefficient.value === null) {
    const text = `${coefficient.reason} Report the counts and the percent agreement, and say that the coefficient is undefined.`;
    return [{ kind: 'undefined', title: `${coefficientName(coefficient.id, weights)} is undefined`, text }];
  }
  const evidence: Evidence = {
    ...details,
    value: coefficient.value,
    variable: openVariable(study),
    categories: openVariable(study).categories,
    items: study.settings.facts?.itemKind || 'items',
    isPilot: study.settings.facts?.stage === 'pilot',
    scale: scaleFor(coefficient.id, study.settings.scale),
    pair: pairLeads(details) ? details.pair : undefined,
  };
  const apply = (rules: Rule[]): Finding[] => rules.flatMap((rule) => rule(evidence) ?? []);
  const ofDesign = (details.group?.findings ?? []).map((text): Finding => ({ kind: 'design', text }));
  const wrongCodes = apply([swapped]);
  // Advice about criteria would mislead while the codes are in doubt.
  if (wrongCodes.length > 0) return wrongCodes;
  return [
    ...apply([constant, prevalence]),
    ...ofDesign,
    ...apply([ordered, low, bias, confusion, imprecise]),
  ].slice(0, MOST_FINDINGS);
}
