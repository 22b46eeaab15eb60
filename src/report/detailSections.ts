import type { Estimate, Interval } from '../analysis/estimate';
import type { Analysis } from '../analysis/studyAnalysis';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { accuracyNote, ratesOf } from '../text/accuracy';
import { intervalHolds } from '../text/notes';
import { clustersText, kappaTestText, pairedText, pairsText, PURPOSES } from '../text/details';
import { capitalised, percent, range } from '../text/format';
import { intervalSource, METHOD_NOTES, methodsNote, METHOD_NAMES } from '../text/intervals';
import { annotatorTestText, verdictText } from '../text/models';
import { coefficientName } from '../text/names';
import { categoriesIn, estimateName, sessionNames, subjectName, whoText } from '../text/scope';
import { quantityCell, quantityTable, section, tableOf, withLevel, type NamedQuantity } from './cells';
import { measurementSections } from './measurementSections';
import type { ReportSection, ReportTable } from './model';
import { tableSections } from './tableSections';

type Maker = (study: Study, analysis: Analysis, decimals: number) => ReportSection | false | undefined;

/** Rows that may differ in their items say how many each has. */
function named(estimates: Estimate[], nameOf: (estimate: Estimate) => string): NamedQuantity[] {
  return estimates.map((estimate) => ({ ...estimate, name: nameOf(estimate), items: estimate.scope.items }));
}

const model: Maker = (study, { model: comparison }, decimals) => {
  if (!comparison) return undefined;
  const { difference, test, consensus } = comparison;
  const [withModel, people, majority] = named([...difference.sides, consensus], ({ scope }) =>
    whoText(study, scope),
  );
  const rows = [
    withModel,
    people,
    { ...difference, name: 'Difference' },
    { ...majority, name: `${majority.name}: ${estimateName(consensus)}` },
  ];
  return section(
    'model',
    'The model and the people',
    [verdictText(study, comparison, decimals), test && annotatorTestText(test, decimals)],
    quantityTable(estimateName(difference.sides[0]), 'Comparison', rows, decimals),
  );
};

const accuracy: Maker = (study, { accuracy: figures, result: { estimate } }) => {
  if (!figures) return undefined;
  const rates = ratesOf(study, estimate.scope, figures);
  const shares = rates.map(({ quantity }) => quantity);
  return section(
    'accuracy',
    'Accuracy against the reference standard',
    [accuracyNote(figures)],
    tableOf(
      `Accuracy of ${whoText(study, estimate.scope)}`,
      rates,
      [
        ['Measure', ({ name }) => name],
        [withLevel('Value', shares), ({ quantity }) => quantityCell(quantity, 1, percent)],
      ],
      methodsNote(shares),
    ),
  );
};

const coefficients: Maker = (study, analysis, decimals) => {
  const all = [...analysis.coefficients, ...(analysis.unweighted ? [analysis.unweighted] : [])];
  const whoOf = ({ scope }: Estimate): string => whoText(study, scope);
  const usual = whoOf(all.find(({ id }) => COEFFICIENTS[id].chance.from !== 'pair') ?? all[0]);
  const rows = named(all, (estimate) => {
    const name =
      estimate === analysis.unweighted ? `${coefficientName(estimate)} (unweighted)` : estimateName(estimate);
    return whoOf(estimate) === usual ? name : `${name}, ${whoOf(estimate)} only`;
  });
  return (
    !analysis.model &&
    section(
      'coefficients',
      'Other coefficients',
      [],
      quantityTable(`Agreement coefficients for ${usual}`, 'Coefficient', rows, decimals),
    )
  );
};

const intervals: Maker = (_, { result: { estimate }, otherIntervals }, decimals) => {
  const { customary, simple, similarRaters } = otherIntervals;
  const uses: [string, Interval | null | undefined][] = [
    [`For ${intervalHolds(estimate)}`, estimate.interval],
    ['For raters like these', similarRaters],
    ['What most software prints', customary],
    ['In textbooks', simple],
  ];
  const rows = uses.flatMap(([use, interval]) => (interval ? { use, ...interval } : []));
  const why = ({ method }: Interval): string =>
    `${capitalised(METHOD_NAMES[method])}: ${METHOD_NOTES[method].reason.replace(/\.$/, '')} (${intervalSource(estimate, method)}).`;
  return (
    rows.length > 1 &&
    section(
      'intervals',
      'Other intervals',
      [similarRaters && PURPOSES.intervals],
      tableOf(
        `Intervals for ${estimateName(estimate)}`,
        rows,
        [
          ['Interval', ({ use }) => use],
          [`${rows[0].level}% CI`, (row) => range(row, decimals) + (row.cut ? ' (cut to the range)' : '')],
          ['Method', ({ method }) => METHOD_NAMES[method]],
        ],
        rows.map(why).join(' '),
      ),
    )
  );
};

const categories: Maker = (study, { categories: each, result: { estimate, positive } }, decimals) => {
  if (each.length < 2) return undefined;
  const names = categoriesIn(study, estimate.scope);
  const role = (category: number): string =>
    positive ? ` (${category === positive.category ? 'positive' : 'negative'} agreement)` : '';
  const [specifics, kappas] = [each.map(({ specific }) => specific), each.map(({ kappa }) => kappa)];
  // With two categories, each one's kappa is the overall kappa.
  const hasKappas = names.length > 2;
  const table = tableOf(
    each.length < names.length
      ? `Agreement on the ${each.length} commonest categories`
      : 'Agreement on each category',
    each,
    [
      ['Category', ({ category }) => names[category] + role(category)],
      [withLevel('Specific agreement', specifics), ({ specific }) => quantityCell(specific, decimals)],
      hasKappas && [
        withLevel(`${coefficientName(kappas[0])} against the rest`, kappas),
        ({ kappa }) => quantityCell(kappa, decimals),
      ],
    ],
    methodsNote([...specifics, ...(hasKappas ? kappas : [])]),
  );
  return section('categories', 'Agreement on each category', [PURPOSES.categories], table);
};

const test: Maker = (_, analysis) =>
  analysis.test && section('test', 'Test against chance', [kappaTestText(analysis.test)]);

const clusters: Maker = (study, { clusters: details, result: { estimate } }, decimals) => {
  if (!details) return undefined;
  const rows = [
    { ...estimate, name: 'Allowing for the clusters' },
    { ...details.ignoring, name: 'Ignoring the clusters' },
  ];
  return section(
    'clusters',
    'Clustered items',
    [clustersText(study, estimate, details.within, decimals)],
    quantityTable(`${estimateName(estimate)} and the clusters`, 'Estimate', rows, decimals),
  );
};

function pairsTable(study: Study, pairs: Estimate[], decimals: number): ReportTable {
  const rows = named(
    pairs.filter(({ scope }) => scope.items > 0),
    ({ scope }) =>
      scope.between === 'sessions' ? sessionNames(study, scope).join(' and ') : whoText(study, scope),
  );
  return quantityTable(`${estimateName(pairs[0])} for each pair`, 'Pair', rows, decimals);
}

const pairs: Maker = (study, { raters, coefficients: all }, decimals) => {
  const text =
    raters && pairsText(raters, Math.max(...all.map(({ scope }) => scope.raters.length)), decimals);
  return (
    raters && !!text && section('pairs', 'Pairs of raters', [text], pairsTable(study, raters.pairs, decimals))
  );
};

const rest: Maker = (study, { raters }, decimals) => {
  const rows = named(raters?.againstRest ?? [], ({ scope }) => subjectName(study, scope));
  const caption = raters?.againstRest[0] && `${estimateName(raters.againstRest[0])} against the rest`;
  return (
    !!caption &&
    section(
      'rest',
      'Each rater against the rest',
      [PURPOSES.rest],
      quantityTable(caption, 'Rater', rows, decimals),
    )
  );
};

const paired: Maker = (study, { raters }, decimals) => {
  if (!raters) return undefined;
  const { sides } = raters.paired.difference;
  const rows = sides[0].scope.items > 0 ? named(sides, ({ scope }) => whoText(study, scope)) : [];
  return section(
    'paired',
    'Two pairs on the same items',
    [pairedText(study, raters.paired, decimals)],
    quantityTable(`${estimateName(sides[0])} on the same items`, 'Pair', rows, decimals),
  );
};

const LEVELS: Record<string, string> = {
  unweighted: 'Nominal',
  krippendorff: 'Ordinal',
  quadratic: 'Interval',
  ratio: 'Ratio',
};

const alpha: Maker = (_, { alphaLevels }, decimals) => {
  const rows = alphaLevels.map((estimate) => ({ ...estimate, name: LEVELS[estimate.scope.weights] }));
  return (
    rows.length > 0 &&
    section(
      'alpha',
      'Krippendorff’s alpha',
      [PURPOSES.alpha],
      quantityTable('Krippendorff’s alpha at each level', 'Level', rows, decimals),
    )
  );
};

/** All that can be said of one result beyond its card. The Details tab shows them, and the report can take any. */
export function detailSections(study: Study, analysis: Analysis, decimals = 3): ReportSection[] {
  const made = (makers: Maker[]): ReportSection[] =>
    makers.flatMap((make) => make(study, analysis, decimals) || []);
  return [
    ...made([model, accuracy]),
    ...measurementSections(study, analysis),
    ...made(analysis.measurements ? [] : [coefficients, intervals, categories, test]),
    ...tableSections(study, analysis, decimals),
    ...made([clusters, pairs, rest, paired, alpha]),
  ];
}
