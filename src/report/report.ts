import { scaleFor, verdictOf, BENCHMARKS } from '../analysis/benchmarks';
import { METHOD_NAMES } from '../analysis/coefficient';
import type { VariableDetails } from '../analysis/details';
import { pairLeads } from '../analysis/pairLeads';
import { percent, range } from '../text/format';
import type { NamedEstimate } from '../analysis/headline';
import { coefficientName, weightedName } from '../analysis/names';
import type { StudyAnalysis, Summary } from '../analysis/summary';
import { variableName, type Study } from '../study/study';
import { countCell, numberCell } from './estimateTable';
import { groupSections } from './group/groupSections';
import { methodsText } from './methodsText';
import type { Cell, Report, ReportSection, ReportTable } from './model';
import {
  accuracySection,
  coefficientsTable,
  countsTable,
  namedCoefficients,
  specificAgreements,
} from './pairSections';
import { overviewText, pilotText, poolText, resultsText } from './resultsText';

/** A larger table of counts would not fit a page. */
const MOST_CATEGORIES_PRINTED = 15;

/** One row for each variable. The coefficient is named in the heading when all share it. */
export function summaryTable(study: Study, { headlines, agreements }: Summary): ReportTable {
  const names = headlines.map(({ coefficient, weights }) => weightedName(coefficient.id, weights));
  const isShared = new Set(names).size === 1;
  return {
    caption: `${isShared ? names[0] : 'Agreement'} for each variable`,
    head: [
      'Variable',
      'Value',
      `${study.settings.level}% CI`,
      'N',
      'Agreed',
      ...(isShared ? [] : ['Coefficient']),
    ],
    rows: headlines.map(({ items, coefficient: { value, interval } }, index) => [
      variableName(study, index),
      value === null ? 'undefined' : numberCell(value),
      interval ? range(interval, 3) : '–',
      countCell(items),
      agreements[index] === null ? '–' : percent(agreements[index]),
      ...(isShared ? [] : [names[index]]),
    ]),
  };
}

function variableSections(study: Study, details: VariableDetails, index: number): ReportSection[] {
  const isAlone = study.variables.length === 1;
  const { marked } = study.settings;
  const pair =
    pairLeads(details) && details.pair.data.table.length <= MOST_CATEGORIES_PRINTED
      ? details.pair
      : undefined;
  const further = [
    pair && marked && accuracySection(pair, study.raters[marked.rater]),
    ...(details.group ? groupSections(study, study.variables[index], details.group) : []),
  ].filter((section) => section !== undefined);
  const name = variableName(study, index);
  return [
    {
      heading: isAlone ? 'Results' : `Results: ${name}`,
      paragraphs: [[isAlone && pilotText(study), resultsText(study, details)].filter(Boolean).join(' ')],
      tables: [...(pair ? [countsTable(pair.data)] : []), coefficientsTable(study, details)],
    },
    ...further.map((section) => (isAlone ? section : { ...section, heading: `${section.heading}: ${name}` })),
  ];
}

function estimateRows(study: Study, details: VariableDetails, index: number): Cell[][] {
  const { items, weights, coefficient } = details.headline;
  const scale = scaleFor(coefficient.id, study.settings.scale);
  const exact = (value?: number | null): Cell => (typeof value === 'number' ? numberCell(value) : '');
  const row =
    (scheme: string, label = '') =>
    ({ name, value, se, interval }: NamedEstimate): Cell[] => [
      study.variables[index].name,
      name,
      scheme,
      countCell(items),
      ...[value, se, interval?.lower, interval?.upper, interval?.level].map(exact),
      interval ? METHOD_NAMES[interval.method] : '',
      label,
    ];
  const verdict = verdictOf(coefficient, scale);
  const label = verdict && `${verdict.label} (${BENCHMARKS[scale].name})`;
  return [
    ...namedCoefficients(study, details).map((one, at) =>
      row(weights, details.coefficients[at].id === coefficient.id ? label : '')(one),
    ),
    ...(pairLeads(details) ? specificAgreements(details.pair).map(row('')) : []),
  ];
}

/** With several variables, only `all` gives each its own tables and further sections. */
export type Detail = 'text' | 'main' | 'all';

export function reportOf(study: Study, analysis: StudyAnalysis, detail: Detail = 'main'): Report {
  const { variables, headlines, pools } = analysis;
  const isBrief = variables.length > 1 && detail !== 'all';
  const overview: ReportSection = {
    heading: 'Results',
    paragraphs: [
      pilotText(study),
      overviewText(study, headlines),
      ...pools.map((pool) => poolText(study, pool)),
    ].filter((text) => text !== undefined),
    tables: [summaryTable(study, analysis)],
  };
  const poolRows = pools.flatMap(({ id, weights, variables: members, mean, pooled }) =>
    Object.entries({ Mean: mean, Pooled: pooled }).map(([kind, value]) => [
      members.map((index) => variableName(study, index)).join(' + '),
      `${kind} ${coefficientName(id)}`,
      weights,
      '',
      value === null ? '' : numberCell(value),
    ]),
  );
  const textOf = (section: ReportSection): ReportSection => ({ ...section, tables: [] });
  const sections = [
    { heading: 'Methods', paragraphs: [methodsText(study, headlines)], tables: [] },
    ...(variables.length > 1 ? [overview] : []),
    ...variables.flatMap((details, index) => {
      const all = variableSections(study, details, index);
      return isBrief ? [textOf(all[0])] : all;
    }),
  ];
  return {
    sections:
      detail === 'text' ? sections.map(textOf).filter(({ paragraphs }) => paragraphs.length > 0) : sections,
    estimates: {
      caption: 'Estimates',
      head: [
        'variable',
        'measure',
        'weights',
        'items',
        'value',
        'se',
        'lower',
        'upper',
        'level',
        'method',
        'label',
      ],
      rows: [...variables.flatMap((details, index) => estimateRows(study, details, index)), ...poolRows],
    },
  };
}
