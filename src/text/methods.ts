import { group as groupBy } from 'd3-array';
import { BENCHMARKS, scaleFor } from '../analysis/benchmarks';
import type { Estimate, Scope } from '../analysis/estimate';
import type { Overview, OverviewRow } from '../analysis/overview/overview';
import { COEFFICIENTS } from '../stats/coefficients';
import { categoryScale } from '../study/order';
import type { Study } from '../study/study';
import { intervalHolds } from './notes';
import { couldHaveOtherRaters, factsOf } from './facts';
import { listOf, quoted, wordFor } from './format';
import { intervalSource, METHOD_NAMES } from './intervals';
import type { Analysis } from '../analysis/studyAnalysis';
import { measurementMethods } from './measurements/paper';
import { specificsInText } from './results';
import { marginText, SCORE_NAMES } from './models';
import { namingOf, weightsPhrase } from './names';
import {
  categoriesIn,
  groupNoun,
  isMeasured,
  isOverPairs,
  lowered,
  nameList,
  placeOf,
  whoText,
} from './scope';
import { scaleText } from './weights';

/**
 * Gives each distinct description once, with the part of the study that it is true of: "for Pain and Mobility".
 * That is empty when it is true of all.
 */
function describedOnce(
  study: Study,
  estimates: Estimate[],
  describe: (estimate: Estimate) => string,
): { description: string; where: string }[] {
  const facets = ({ scope }: Estimate): (string | undefined)[] => {
    const { variable, group, session, label } = placeOf(study, scope);
    return [
      variable,
      group && scope.group === undefined ? lowered(group) : group,
      session,
      label ?? (scope.values === 'sets' ? 'the whole sets' : ''),
      scope.between === 'model' ? 'the models' : scope.between === 'people' ? 'the people' : '',
      whoText(study, scope),
    ];
  };
  const described = estimates.map((estimate) => ({
    description: describe(estimate),
    facets: facets(estimate),
  }));
  return Array.from(
    groupBy(described, ({ description }) => description),
    ([description, own]) => {
      const others = described.filter((one) => one.description !== description);
      if (others.length === 0) return { description, where: '' };
      const ours = own[0].facets.map((_, facet) => new Set(own.map((one) => one.facets[facet])));
      const at = ours.findIndex(
        (names, facet) => !names.has('') && !others.some((one) => names.has(one.facets[facet])),
      );
      const named = [...(ours[at] ?? [])].flatMap((name) => name || []);
      return {
        description,
        where: named.length > 0 && named.length <= 12 ? ` for ${nameList(named)}` : ' in some comparisons',
      };
    },
  );
}

function subjectOf(study: Study, { between, labels, values }: Scope): string {
  const { ai, retest, proxy } = factsOf(study);
  const noun = study.variables.every(({ measurements }) => measurements) ? 'Reliability' : 'Agreement';
  const on = labels
    ? ' on each label (applied or not)'
    : values === 'sets'
      ? ' on the whole sets of labels'
      : '';
  if (between === 'sessions' || retest) {
    const kind = study.raters.length === 1 || retest ? 'Test–retest' : 'Intra-rater';
    return `${kind} ${noun.toLowerCase()}${on}`;
  }
  if (between === 'model' || ai) return `Agreement between model and human ratings${on}`;
  if (between === 'reference') return `Agreement with the reference standard${on}`;
  if (proxy) return `Agreement between self and proxy reports${on}`;
  if (study.kinds && between === 'people') return `${noun} among the human raters${on}`;
  return study.sessions ? `Inter-rater ${noun.toLowerCase()} in each session${on}` : noun + on;
}

function coefficientPhrase(study: Study, { id, scope }: Estimate): string {
  const { name, source } = namingOf(id, scope.weights);
  const { chance, summary } = COEFFICIENTS[id];
  const details = [chance.from === 'variance' && summary, source].filter(Boolean).join('; ');
  const cited = details ? `${name} (${details})` : name;
  const weights = weightsPhrase(scope);
  if (isMeasured(scope)) {
    const logged = scope.values === 'logarithms' ? ', on the logarithms of the measurements' : '';
    return cited + (weights ? ` at the ${weights}` : '') + logged;
  }
  if (scope.weights === 'masi' || scope.weights === 'jaccard')
    return `${cited} and the ${weights}${scope.weights === 'masi' ? ' (Passonneau 2006)' : ''}`;
  if (scope.weights === 'custom') return `${cited}, using the custom weights tabulated below`;
  const categories = categoriesIn(study, scope);
  if (scope.weights === 'unweighted') return categories.length > 2 ? `${cited}, unweighted` : cited;
  const scale = categoryScale(study.variables[scope.variables[0]]);
  return `${cited}, using ${weights} on the order ${scaleText(categories, scale, scope.weights)}`;
}

function coefficientSentences(study: Study, estimates: Estimate[]): string[] {
  const bySubject = groupBy(estimates, ({ scope }) => subjectOf(study, scope));
  const clauses = [...bySubject].flatMap(([subject, own]) =>
    describedOnce(study, own, (estimate) => coefficientPhrase(study, estimate)).map(
      ({ description, where }) => ({
        description,
        subject: subject + where,
      }),
    ),
  );
  return Array.from(
    groupBy(clauses, ({ description }) => description),
    ([description, own]) => {
      const subjects = own.map(({ subject }, at) => (at === 0 ? subject : lowered(subject)));
      return `${listOf(subjects)} ${wordFor(own.length, 'was', 'were')} measured with ${description}.`;
    },
  );
}

/** Which raters the intervals speak for, and whether they allow for clusters. */
export function intervalScopeText(study: Study, estimates: Estimate[]): string | undefined {
  const limited = estimates.filter(({ interval }) => interval);
  if (limited.length === 0) return undefined;
  const holdsFor = (estimate: Estimate): string =>
    intervalHolds(estimate) === 'this rater' && study.raters.length > 1
      ? 'these raters'
      : intervalHolds(estimate);
  const whom = describedOnce(study, limited, holdsFor).map(
    ({ description, where }) => description + (where && ` (${where.trim()})`),
  );
  const isClustered = limited.some(({ clusters }) => clusters?.of === 'clusters');
  const clusters = isClustered
    ? `${wordFor(limited.length, 'allows', 'allow')} for clustering${study.clusterName ? ` by ${study.clusterName}` : ''} and `
    : '';
  return `The ${wordFor(limited.length, 'interval')} ${clusters}${wordFor(limited.length, 'holds', 'hold')} for ${listOf(whom)}.`;
}

function intervalSentence(study: Study, estimates: Estimate[]): string | undefined {
  const limited = estimates.filter(({ interval }) => interval);
  const level = limited[0]?.interval?.level;
  const methods = describedOnce(study, limited, (estimate) => {
    const method = estimate.interval?.method ?? 'score';
    return `the ${METHOD_NAMES[method]} method (${intervalSource(estimate, method)})`;
  }).map(({ description, where }) => description + where);
  const opening = wordFor(
    limited.length,
    `The ${level}% confidence interval was`,
    `The ${level}% confidence intervals were`,
  );
  return level && `${opening} found by ${listOf(methods)}.`;
}

function benchmarkSentence(study: Study, labelled: Estimate[]): string | undefined {
  const judged = labelled.filter(({ id, value }) => value !== null && COEFFICIENTS[id].benchmark);
  const scales = [...new Set(judged.map(({ id }) => BENCHMARKS[scaleFor(id, study.settings.scale)]))];
  const names = scales.map(({ name, year }) => `${name} (${year})`);
  return scales.length > 0 ? `Benchmarks follow ${listOf(names)}.` : undefined;
}

function modelSentences(rows: OverviewRow[]): string[] {
  const comparisons = rows.flatMap(({ model }) => model ?? []);
  if (comparisons.length === 0) return [];
  const sides = comparisons
    .map(({ difference }) => difference.sides[0])
    .filter(({ scope }) => isOverPairs(scope));
  const summed = sides.filter(({ pairs }) => pairs?.summed).length;
  const averaged = 'averaged over the pairs, weighted by their items';
  const added = 'taken from the pairs’ summed tables';
  const combined =
    summed === 0
      ? averaged
      : summed === sides.length
        ? added
        : `${averaged} or, where pairs shared few items, ${added}`;
  const tests = comparisons.flatMap((one) => one.test ?? []);
  const [test] = tests;
  const scores = new Set(tests.map(({ scoredBy }) => SCORE_NAMES[scoredBy]));
  return [
    `For each pair of people, a model took the place of one, and its agreement with the other was set against theirs on the same items; both were ${combined}.`,
    `A model was judged as good as the people if the lower limit of the difference (MOVER; Zou and Donner 2008) lay above −${marginText(comparisons[0].margin)}.`,
    ...(test
      ? [
          `The alternative annotator test (Calderon, Reichart and Dror 2025) was run with ε = ${marginText(test.epsilon)} and a false discovery rate of 0.05 (Benjamini and Yekutieli 2001), with ratings scored against the other people’s by ${listOf([...scores], 'or')}.`,
        ]
      : []),
  ];
}

function accuracySentence(study: Study, rows: OverviewRow[]): string | undefined {
  const figures = rows.flatMap(({ accuracy = [], estimate }) =>
    accuracy.map((one) => ({ ...one, scope: estimate.scope })),
  );
  if (figures.length === 0) return undefined;
  const positives = new Set(
    figures
      .filter(({ isPositive }) => isPositive)
      .map(({ scope, category }) => quoted(categoriesIn(study, scope)[category])),
  );
  const positive = positives.size > 0 ? `, taking ${listOf([...positives], 'or')} as positive` : '';
  const method =
    figures.find(({ sensitivity }) => sensitivity.interval)?.sensitivity.interval?.method ?? 'wilson';
  return `Accuracy against the reference standard was given with ${METHOD_NAMES[method]} intervals (Wilson 1927)${positive}.`;
}

/** For the figures that the Results add to a study's only result. */
function furtherSentences(study: Study, analysis: Analysis): (string | false | undefined)[] {
  const { otherIntervals, result } = analysis;
  const { similarRaters } = otherIntervals;
  const [specific] = specificsInText(analysis);
  const limits =
    specific?.specific.interval && specificsInText(analysis).length === 2
      ? `, with ${METHOD_NAMES[specific.specific.interval.method]} intervals (Wilson 1927)`
      : '';
  return [
    similarRaters &&
      couldHaveOtherRaters(study) &&
      `An interval for other raters like these was found by the ${METHOD_NAMES[similarRaters.method]} method (${intervalSource(result.estimate, similarRaters.method)}).`,
    specific &&
      `Agreement on each category was given as specific agreement (Cicchetti and Feinstein 1990)${limits}.`,
  ];
}

/** What a report states, for its Methods to describe. */
export interface Stated {
  rows: OverviewRow[];
  /** The estimates that the Results give a verbal label. */
  labelled: Estimate[];
  overviews: Overview[];
  /** Those that the Results give in full. */
  parts: Analysis[];
}

/** How the stated figures were worked out. */
export function analysisText(study: Study, { rows, labelled, overviews, parts }: Stated): string[] {
  const estimates = rows.map(({ estimate }) => estimate);
  const rated = estimates.filter(({ scope }) => scope.items > 0);
  const pooled = overviews.flatMap(({ pools }) => pools.map((pool) => pool.pooled));
  const pooledMethods = new Set(
    pooled.flatMap((one) => (one.interval ? `${METHOD_NAMES[one.interval.method]} interval` : [])),
  );
  const standIns = new Set(
    pooled
      .filter(({ id }) => !estimates.some((one) => one.id === id))
      .map((one) => coefficientPhrase(study, one)),
  );
  const sentences = [
    ...coefficientSentences(study, rated.length > 0 ? rated : estimates),
    intervalSentence(study, estimates),
    intervalScopeText(study, estimates),
    ...new Set(parts.flatMap((part) => [...furtherSentences(study, part), ...measurementMethods(part)])),
    pooled.length > 0 &&
      `Pooled values average observed and chance agreement first (De Vries et al. 2008)${pooledMethods.size > 0 ? `, and have a ${listOf([...pooledMethods], 'or')} that allows for an item’s ratings being related` : ''}.`,
    standIns.size > 0 && `The coefficient pooled was ${listOf([...standIns], 'or')}.`,
    ...modelSentences(rows),
    accuracySentence(study, rows),
    overviews.some(({ difference }) => difference?.interval) &&
      `The interval for the difference between two ${groupNoun(study)}s was built from their own limits (MOVER; Zou and Donner 2008).`,
    benchmarkSentence(study, labelled),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}
