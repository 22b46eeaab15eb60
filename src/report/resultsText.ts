import { BENCHMARKS, scaleFor, verdictOf } from '../analysis/benchmarks';
import { METHOD_NAMES } from '../analysis/coefficient';
import type { VariableDetails } from '../analysis/details';
import { pairLeads } from '../analysis/pairLeads';
import { estimateText, fixed, intervalText, listOf, percent, whole } from '../text/format';
import type { Headline } from '../analysis/headline';
import { coefficientName, coefficientSymbol, weightedName, weightsPhrase } from '../analysis/names';
import type { Pool } from '../analysis/summary';
import { totalsOf } from '../analysis/totals';
import { variableName, type Study } from '../study/study';
import { hasModel, itemNoun } from './methodsText';
import { specificAgreements } from './pairSections';

function agreementSentence(study: Study, details: VariableDetails): string {
  const { items, unrated, raters, coefficient, weights } = details.headline;
  const rated = `${whole(items)} ${itemNoun(study)}`;
  const excluded =
    unrated > 0
      ? ` A further ${whole(unrated)} lacked the ratings needed and ${unrated === 1 ? 'was' : 'were'} not compared.`
      : '';
  if (!pairLeads(details)) {
    const who =
      raters.length === 2
        ? `, rated by ${listOf(raters.map((rater) => study.raters[rater]))}`
        : ` and ${whole(raters.length)} raters`;
    const by = study.unnamedRaters ? '' : who;
    const po = details.uses.length > 0 ? coefficient.po : undefined;
    return `The analysis covered ${rated}${by}${po === undefined ? '' : `, with ${weights === 'unweighted' ? '' : 'weighted '}pairwise agreement of ${percent(po)}`}.${excluded}`;
  }
  const { agreed } = totalsOf(details.pair.data.table);
  let who = study.settings.facts?.retest ? 'The two ratings' : 'The raters';
  if (hasModel(study)) who = 'The human rater and the AI model';
  const { marked } = study.settings;
  const named = details.pair.data.pair.map(
    (rater) =>
      study.raters[rater] + (marked?.rater === rater && marked.role === 'model' ? ' (the AI model)' : ''),
  );
  if (study.raters.length > 2) who = listOf(named);
  return `${who} agreed on ${whole(agreed)} of ${rated} (${percent(agreed / items)}).${excluded}`;
}

function coefficientSentence(study: Study, { coefficient, weights }: Headline): string {
  const { id, value, interval, reason } = coefficient;
  const name = weightedName(id, weights);
  if (value === null) return `${name} was undefined. ${reason}`;
  const scale = scaleFor(id, study.settings.scale);
  const { decimals, name: authors } = BENCHMARKS[scale];
  const verdict = verdictOf(coefficient, scale);
  const method =
    interval &&
    `${METHOD_NAMES[interval.method]} interval${interval.cut ? ', cut to the possible range' : ''}`;
  const limits = interval ? `, ${intervalText(interval, decimals)} (${method})` : '';
  const spans =
    verdict && verdict.spans.length > 1
      ? `; the interval spans ${verdict.spans[0]} to ${verdict.spans.at(-1)}`
      : '';
  const label = verdict ? `, which is ${verdict.label} by ${authors}${spans}` : '';
  const votes = study.votes === 'latestOnly' ? ' (latest votes only)' : '';
  const symbol = coefficientSymbol(id, weights);
  // A name such as ICC(2,1) is its own symbol.
  const equals = name.includes(symbol) ? '' : `${symbol} = `;
  return `${name}${votes} was ${equals}${fixed(value, decimals)}${limits}${label}.`;
}

function specificSentence(details: VariableDetails): string {
  if (!pairLeads(details)) return '';
  const { pair } = details;
  const agreements = specificAgreements(pair);
  if (pair.twoByTwo) {
    const [positive, negative] = agreements;
    return `${positive.name} was ${estimateText(positive)} and n${negative.name.slice(1)} was ${estimateText(negative)}.`;
  }
  const each = agreements.flatMap(({ value }, code) =>
    value === null ? [] : `${fixed(value)} for ${pair.data.categories[code]}`,
  );
  return each.length > 7 ? '' : `Specific agreement was ${listOf(each)}.`;
}

/** The Results paragraph for one variable. */
export function resultsText(study: Study, details: VariableDetails): string {
  return [
    agreementSentence(study, details),
    coefficientSentence(study, details.headline),
    ...details.headline.beside.map((estimate) => `${estimate.name}: ${estimateText(estimate)}.`),
    specificSentence(details),
  ]
    .filter(Boolean)
    .join(' ');
}

export function pilotText(study: Study): string | undefined {
  const { pilotItems, pilotKappa } = study.settings.facts ?? {};
  const size = pilotItems === undefined ? '' : ` of ${whole(pilotItems)} ${itemNoun(study)}`;
  if (pilotKappa !== undefined) return `An earlier pilot${size} gave κ = ${fixed(pilotKappa)}.`;
  return size ? `This followed a pilot${size}.` : undefined;
}

export function poolText(study: Study, { id, weights, variables, mean, defined, pooled }: Pool): string {
  const noun = ['cohen', 'fleiss', 'conger', 'light'].includes(id) ? 'kappa' : coefficientName(id, weights);
  const over =
    variables.length > 6
      ? `${variables.length} variables`
      : listOf(variables.map((index) => variableName(study, index)));
  const ofDefined = defined < variables.length ? ` (of the ${defined} that are defined)` : '';
  const pooledPart =
    pooled === null
      ? ''
      : ` and the pooled ${noun}, which averages observed and chance agreement first, is ${fixed(pooled)}`;
  const under = weights === 'unweighted' ? '' : `, with ${weightsPhrase(weights)}`;
  return `Over ${over}${under}, the mean ${noun} is ${mean === null ? 'undefined' : fixed(mean) + ofDefined}${pooledPart}.`;
}

/** One sentence on all variables that share the first one's coefficient. */
export function overviewText(study: Study, headlines: readonly Headline[]): string | undefined {
  const [{ coefficient: first, weights }] = headlines;
  const ranked = headlines
    .flatMap(({ coefficient, weights: own }, index) =>
      coefficient.id === first.id && own === weights && coefficient.value !== null
        ? [{ coefficient, value: coefficient.value, index }]
        : [],
    )
    .sort((a, b) => a.value - b.value);
  if (ranked.length < 2) return undefined;
  const [lowest, highest] = [ranked[0], ranked[ranked.length - 1]].map(
    ({ coefficient, index }) => `${estimateText(coefficient)} for ${variableName(study, index)}`,
  );
  return `Across ${ranked.length} variables, ${weightedName(first.id, weights)} ranged from ${lowest} to ${highest}.`;
}
