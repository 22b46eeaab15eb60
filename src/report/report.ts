import { group as groupBy, max, min } from 'd3-array';
import { BENCHMARKS, scaleFor, verdictOf } from '../analysis/benchmarks';
import type { Estimate } from '../analysis/estimate';
import type { Dimension } from '../analysis/overview/dimensions';
import { roundTo } from '../stats/rounding';
import type { Overview, OverviewRow } from '../analysis/overview/overview';
import type { Analysis, StudyAnalysis } from '../analysis/studyAnalysis';
import { printNumber } from '../study/numberEntry';
import { variableName, type Study } from '../study/study';
import { designText, pilotText } from '../text/design';
import { analysisText, intervalScopeText, type Stated } from '../text/methods';
import { differenceText, rowNoun, sharedPlace } from '../text/overview';
import { labelledRows, overviewText } from '../text/overviewResults';
import { referencesIn } from '../text/references';
import { furtherText, rowText } from '../text/results';
import { scopeText } from '../text/scope';
import { section } from './cells';
import { detailSections } from './detailSections';
import { figureOfOverviews, figureOfPart, type ReportFigure } from './figure';
import { measurementTable } from './measurementTable';
import type { ReportSection, ReportTable } from './model';
import { overviewTable } from './overviewTable';
import { countsTable } from './tableSections';

export interface Report {
  /** Methods, Results, whatever was ticked, and the references that these cite. */
  sections: ReportSection[];
  /** It follows the Results. */
  figure?: ReportFigure;
  /** The further sections that can be ticked. */
  offered: { id: string; heading: string }[];
}

/** A larger table of counts would not fit a page. */
const MOST_CATEGORIES_PRINTED = 15;
/** Beyond this many variables, their own results by group are left to the tables. */
const MOST_GROUPINGS_TOLD = 6;

const rowOf = ({ result, model, accuracy }: Analysis): OverviewRow => ({ ...result, model, accuracy });
const rowsOf = ({ rows, overall }: Overview): OverviewRow[] => (overall ? [overall, ...rows] : rows);

function counts(study: Study, { table, result }: Analysis): ReportTable[] {
  const fits = table && result.isOfPair && table.table.length <= MOST_CATEGORIES_PRINTED;
  return fits ? [countsTable(study, result.estimate.scope, table)] : [];
}

/** The paper's one table, where the study has one result. */
function tableOfPart(study: Study, analysis: Analysis, decimals: number): ReportTable[] {
  const measured = measurementTable(study, analysis, decimals);
  if (measured) return [measured];
  const [table] = counts(study, analysis);
  return table
    ? [table]
    : (detailSections(study, analysis, decimals).find(({ id }) => id === 'categories')?.tables ?? []);
}

function customWeightTables(study: Study, rows: OverviewRow[]): ReportTable[] {
  const weighted = rows.flatMap(({ estimate: { scope } }) =>
    scope.weights === 'custom' ? scope.variables : [],
  );
  return [...new Set(weighted)].map((at) => {
    const { categories, customWeights = [] } = study.variables[at];
    return {
      caption: `Custom agreement weights${study.variables.length > 1 ? ` for ${variableName(study, at)}` : ''}, with the first rater in rows`,
      head: ['', ...categories],
      rows: customWeights.map((weights, row) => [categories[row], ...weights.map(printNumber)]),
    };
  });
}

/** A later overview's overall row has been stated already, unless it is of whole sets of labels. */
const withoutRepeat = (overview: Overview, first: Overview): Overview =>
  overview.by === first.by || overview.by === 'label' ? overview : { ...overview, overall: undefined };

/** Where another overview leads, it is already given stage by stage. */
function toldOverviews(study: Study, overviews: Overview[]): Overview[] {
  const groupings = overviews.filter(({ by }) => by === 'group');
  const areTold =
    overviews[0]?.by === 'group' || (!study.groups?.areStages && groupings.length <= MOST_GROUPINGS_TOLD);
  return overviews
    .filter(({ by }) => by !== 'group' || areTold)
    .map((one) => withoutRepeat(one, overviews[0]));
}

/** A study is run for its models, its reference or its sessions, so these get the table even among several variables. */
const TABULATED_FIRST: Dimension[] = ['model', 'reference', 'session'];

/** The benchmarks' own decimals: the fewest, unless a value would then be printed in another band than its label's. */
function decimalsFor({ settings }: Study, estimates: Estimate[], labelled: Estimate[]): number {
  const decimalsOf = ({ id }: Estimate): number => BENCHMARKS[scaleFor(id, settings.scale)].decimals;
  const fewest = min(estimates, decimalsOf) ?? 2;
  const misprinted = labelled.filter((estimate) => {
    const labelAt = (value: number | null): string | undefined =>
      verdictOf({ ...estimate, value }, scaleFor(estimate.id, settings.scale))?.label;
    return estimate.value !== null && labelAt(roundTo(estimate.value, fewest)) !== labelAt(estimate.value);
  });
  return settings.decimals ?? max(misprinted, decimalsOf) ?? fewest;
}

/** A further section of one result among several says which it is of. */
function sectionsOfPart(
  study: Study,
  analysis: Analysis,
  decimals: number,
  isOneOfMany: boolean,
): [string, ReportSection][] {
  const scope = isOneOfMany && scopeText(study, analysis.result.estimate.scope);
  const tables = isOneOfMany ? counts(study, analysis) : [];
  const sections = [
    ...tables.map((table) => section('counts', 'Table of counts', [], table)),
    ...detailSections(study, analysis, decimals),
  ];
  return sections.map((one) => [one.heading, scope ? { ...one, heading: `${one.heading}: ${scope}` } : one]);
}

function resultsParagraphs(
  study: Study,
  { rows, overviews, parts }: Stated,
  told: Overview[],
  decimals: number,
): string[] {
  const estimates = rows.map(({ estimate }) => estimate);
  const scopeOfIntervals = intervalScopeText(study, estimates) ?? [];
  if (told.length === 0) {
    return [
      [rowText(study, rows[0], decimals), scopeOfIntervals, furtherText(study, parts[0], decimals)]
        .flat()
        .join(' '),
    ];
  }
  const about = (place: string, text: string): string => (place && text ? `${place}: ${text}` : text);
  const paragraphs = [
    ...told.flatMap((overview) => overviewText(study, overview, told, decimals)),
    ...overviews.flatMap((one) =>
      one.difference && !told.some(({ by }) => by === one.by)
        ? about(sharedPlace(study, one), differenceText(study, one.by, one.difference, decimals))
        : [],
    ),
  ];
  return [
    ...paragraphs.with(-1, [paragraphs.at(-1), scopeOfIntervals].flat().join(' ')),
    ...parts.map((part) =>
      about(scopeText(study, part.result.estimate.scope), furtherText(study, part, decimals).join(' ')),
    ),
  ];
}

export function reportOf(study: Study, analysis: StudyAnalysis, ticked: readonly string[] = []): Report {
  const overviews = analysis.overviews.filter((overview) => rowsOf(overview).length > 0);
  const { parts } = analysis;
  const [first] = overviews;
  const told = toldOverviews(study, overviews);
  const leadsBy = TABULATED_FIRST.find((kind) => overviews.some(({ by }) => by === kind)) ?? first?.by;
  const leading = overviews.filter(({ by }) => by === leadsBy);
  const rows = first ? [...new Set([...told, ...leading].flatMap(rowsOf))] : parts.map(rowOf);
  const stated: Stated = {
    rows,
    labelled: (first ? labelledRows(study, told) : rows).map(({ estimate }) => estimate),
    overviews: study.groups?.areStages ? overviews : told,
    // Beside models, the limits of agreement of two of the people are beside the point.
    parts: first ? parts.filter(({ measurements }) => measurements && leadsBy !== 'model') : parts,
  };
  const estimates = rows.map(({ estimate }) => estimate);
  const decimals = decimalsFor(study, estimates, stated.labelled);

  const methods = [...designText(study, estimates), ...analysisText(study, stated)];
  const results = resultsParagraphs(study, stated, told, decimals).filter(Boolean);
  results[0] = [pilotText(study), results[0]].filter(Boolean).join(' ');
  const tables = first ? [overviewTable(study, leading, decimals)] : tableOfPart(study, parts[0], decimals);

  const others = groupBy(
    overviews.filter((overview) => !leading.includes(overview)),
    ({ by }) => by,
  );
  const further = [
    ...Array.from(others, ([by, own]): [string, ReportSection] => {
      const heading = by === 'session' ? 'Within and between raters' : `Each ${rowNoun(study, by)}`;
      return [heading, section(`each ${by}`, heading, [], overviewTable(study, own, decimals))];
    }),
    ...parts.flatMap((part) => sectionsOfPart(study, part, decimals, !!first)),
  ].filter(([, one]) => first || one.tables[0]?.caption !== tables[0]?.caption || one.tables.length === 0);
  const sections = [
    section('methods', 'Methods', [methods.join(' ')], ...customWeightTables(study, rows)),
    section('results', 'Results', results, ...tables),
    ...further.map(([, one]) => one).filter(({ id = '' }) => ticked.includes(id)),
  ];
  const figure = first
    ? figureOfOverviews(study, leading, decimals)
    : figureOfPart(study, parts[0], decimals);
  const cited = sections.flatMap((one) => [...one.paragraphs, ...one.tables.map(({ note }) => note)]);
  const references = referencesIn([...cited, figure?.caption].join(' '));
  return {
    sections:
      references.length > 0 ? [...sections, section('references', 'References', references)] : sections,
    figure,
    offered: Array.from(new Map(further.map(([heading, { id = '' }]) => [id, { id, heading }])).values()),
  };
}
