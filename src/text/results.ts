import { BENCHMARKS, scaleFor, verdictOf } from '../analysis/benchmarks';
import type { Estimate, Scope } from '../analysis/estimate';
import type { OverviewRow } from '../analysis/overview/overview';
import type { Analysis } from '../analysis/studyAnalysis';
import { kindOf, type Study } from '../study/study';
import { accuracyText } from './accuracy';
import { itemsLeftOut, ratingsEach } from './card';
import { noteText } from './notes';
import { pairsText } from './details';
import { couldHaveOtherRaters, factsOf } from './facts';
import { estimateText, listOf, percent, plural, quoted, range, whole, wordFor } from './format';
import { measurementResults } from './measurements/paper';
import { annotatorTestText, verdictText } from './models';
import { coefficientName } from './names';
import { reasonText } from './reasons';
import {
  categoriesIn,
  estimateName,
  itemCount,
  lowered,
  placeOf,
  sessionName,
  subjectName,
  whoText,
  withNoun,
} from './scope';

/** " for Blinding in Pilot" */
function whereText(study: Study, scope: Scope): string {
  const { variable, label, group, session } = placeOf(study, scope);
  const inGroup = group && (scope.group === undefined ? lowered(group) : group);
  const rated = [variable, label].filter(Boolean).join(', ');
  const within = [inGroup, session].filter(Boolean).join(', ');
  return (rated && ` for ${rated}`) + (within && ` in ${within}`);
}

const ROLES = { person: '', model: ' (the model)', reference: ' (the reference)' };

function whoAgreed(study: Study, scope: Scope): string {
  const { retest, ai, proxy } = factsOf(study);
  if (scope.between === 'sessions')
    return `the ratings by ${subjectName(study, scope)} in ${sessionName(study, scope)}`;
  if (retest || study.unnamedRaters) return 'the two ratings';
  if (ai) return 'the human rater and the AI model';
  if (proxy) return 'the self and proxy reports';
  if (scope.raters.length > 2)
    return `two of the ${plural(scope.raters.length, 'rater')} rated each, and they`;
  return study.raters.length === 2 && !study.kinds
    ? 'the raters'
    : listOf(scope.raters.map((rater) => study.raters[rater] + ROLES[kindOf(study, rater)]));
}

function agreementSentence(study: Study, { estimate, agreement }: OverviewRow): string {
  const { scope, clusters } = estimate;
  const { unused, measuredOnce } = itemsLeftOut(estimate);
  const clustered = clusters?.of === 'clusters' ? ` from ${plural(clusters.count, 'cluster')}` : '';
  const items = itemCount(study, scope.items) + clustered + whereText(study, scope);
  const exactly = scope.weights === 'unweighted' ? '' : ' exactly';
  const further =
    unused > 0
      ? ` A further ${whole(unused)} lacked the ratings needed and ${wordFor(unused, 'was', 'were')} not compared.`
      : '';
  if (agreement?.unanimous !== undefined && scope.ratingsPerItem[1] === 2) {
    const conflicts = study.groups?.areStages
      ? `, leaving ${plural(agreement.conflicts ?? 0, 'conflict')}`
      : '';
    return `Of ${items}, ${whoAgreed(study, scope)} agreed${exactly} on ${scope.values === 'sets' ? 'the set of labels for ' : ''}${whole(agreement.unanimous)} (${percent(agreement.share)})${conflicts}.${further}`;
  }
  const from =
    study.unnamedRaters || factsOf(study).retest
      ? ''
      : ` from ${scope.between === 'model' || scope.between === 'reference' ? whoAgreed(study, scope) : whoText(study, scope)}`;
  const each = `${ratingsEach(scope)}${from}`;
  if (agreement)
    return `On ${items}, with ${each}, pairs of ratings agreed${exactly} ${percent(agreement.share)} of the time.${further}`;
  const once = measuredOnce > 0 ? `, and ${whole(measuredOnce)} measured once` : '';
  return `The analysis covered ${items}, with ${each}${once}.${further}`;
}

function coefficientSentence(study: Study, estimate: Estimate, decimals: number): string {
  const name = estimateName(estimate) + (study.votes === 'latestOnly' ? ', from the latest votes only,' : '');
  const scale = scaleFor(estimate.id, study.settings.scale);
  const verdict = verdictOf(estimate, scale);
  const [lowest, highest] = [verdict?.spans[0] ?? '', verdict?.spans.at(-1) ?? ''];
  const clauses = [
    `${name} was ${estimateText(estimate, decimals)}`,
    verdict && `, in the ${quoted(verdict.label)} band of ${BENCHMARKS[scale].name}`,
    lowest !== highest && `; the interval runs from ${quoted(lowest)} to ${quoted(highest)}`,
    '.',
    estimate.interval?.cut && ' The interval was cut to the possible range.',
    estimate.reason && ` ${reasonText(estimate)}`,
  ];
  return clauses.filter(Boolean).join('');
}

/** One result in full. */
export function rowText(study: Study, row: OverviewRow, decimals: number): string {
  const { estimate, model, accuracy } = row;
  const { scope } = estimate;
  if (scope.items === 0)
    return `No item${whereText(study, scope)} had the ratings needed${scope.subject === undefined ? '' : ` to compare ${subjectName(study, scope)}`}.`;
  const sentences = model
    ? [
        verdictText(study, model, decimals, whereText(study, scope)),
        model.test && annotatorTestText(model.test, decimals),
      ]
    : [
        agreementSentence(study, row),
        coefficientSentence(study, estimate, decimals),
        accuracy && accuracyText(study, scope, accuracy),
      ];
  return sentences.filter(Boolean).join(' ');
}

const MOST_CATEGORIES_IN_TEXT = 7;

/** Against a reference, accuracy says more. */
export function specificsInText({ categories, accuracy, result }: Analysis): Analysis['categories'] {
  const used = categories.filter(({ specific }) => specific.value !== null);
  return accuracy ||
    result.estimate.value === null ||
    used.length < 2 ||
    used.length > MOST_CATEGORIES_IN_TEXT
    ? []
    : used;
}

function specificSentence(study: Study, analysis: Analysis, decimals: number): string | undefined {
  const [used, { result }] = [specificsInText(analysis), analysis];
  if (used.length === 0) return undefined;
  const label = (category: number): string => quoted(categoriesIn(study, result.estimate.scope)[category]);
  const { positive } = result;
  if (positive) {
    const [yes, no] = positive.category === 0 ? used : used.toReversed();
    return `Positive agreement, on ${label(yes.category)}, was ${estimateText(yes.specific, decimals)} and negative agreement, on ${label(no.category)}, was ${estimateText(no.specific, decimals)}.`;
  }
  const each = used.map(({ category, specific }) => {
    const figure = estimateText(used.length > 2 ? { ...specific, interval: null } : specific, decimals);
    return `${figure} for ${withNoun('category', label(category))}`;
  });
  return `Specific agreement was ${listOf(each)}.`;
}

/** What the Results add to a row when its whole analysis is at hand. */
export function furtherText(study: Study, analysis: Analysis, decimals: number): string[] {
  const { result, unweighted, raters, otherIntervals } = analysis;
  const { similarRaters } = otherIntervals;
  const forced = result.notes.find(({ kind }) => kind === 'constant');
  if (result.estimate.value === null) return [];
  return [
    similarRaters &&
      couldHaveOtherRaters(study) &&
      `For other raters like these, the ${similarRaters.level}% CI was ${range(similarRaters, decimals)}.`,
    forced && noteText(study, result, forced),
    unweighted &&
      `Without weights, ${coefficientName(unweighted)} was ${estimateText(unweighted, decimals)}.`,
    !result.isOfPair && raters && pairsText(raters, result.estimate.scope.raters.length, decimals),
    specificSentence(study, analysis, decimals),
    ...measurementResults(study, analysis, decimals),
  ].flatMap((sentence) => sentence || []);
}
