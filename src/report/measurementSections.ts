import type { Interval, Quantity } from '../analysis/estimate';
import type { Figure } from '../analysis/measurements/figures';
import { iccForm } from '../analysis/measurements/forms';
import type { MeasurementDetails } from '../analysis/measurements/measurementDetails';
import { raterNames } from '../analysis/part';
import type { Analysis } from '../analysis/studyAnalysis';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { fixed, pText, range, whole } from '../text/format';
import { errorsNote, iccNotes, offsetsNote, sessionsNote } from '../text/measurements/notes';
import { sessionMeanText } from '../text/measurements/paper';
import { directionText, limitsSentence } from '../text/measurements/plot';
import { unitsOf, type Units } from '../text/measurements/units';
import { errorRows, pairRows, sessionRows, type FigureRow } from './measurementRows';
import type { Cell, ReportSection, ReportTable } from './model';

type Section = ReportSection & { id: string };
type Builder = (study: Study, details: MeasurementDetails) => Section | undefined;

const CORRELATION = {
  number: (value: number): string => fixed(value, 3),
  range: (interval: Interval): string => range(interval, 3),
};

const countOf = (value: number): Cell => ({ value, text: whole(value) });

/** A column for each kind of interval that some row has. */
export function figureTable(caption: string, rows: FigureRow[], units: Units, others = true): ReportTable {
  const level = rows.find(({ figure }) => figure.interval)?.figure.interval?.level;
  const isForOthers = ({ interval }: Quantity): boolean => interval?.method === 'mls';
  const kinds: [string, (figure: Figure) => Interval | null | undefined][] = [
    [`${level}% CI`, (figure) => (others && isForOthers(figure) ? undefined : figure.interval)],
    [
      'For raters like these',
      (figure) => (others && (isForOthers(figure) ? figure.interval : figure.similarRaters)) || undefined,
    ],
    ['Classical', (figure) => (others ? figure.classical : undefined)],
  ];
  const columns = kinds.filter(([, pick]) => rows.some(({ figure }) => pick(figure)));
  return {
    caption,
    head: ['Figure', 'Value', ...columns.map(([name]) => name)],
    rows: rows.map(({ name, figure, isCorrelation }) => {
      const format = isCorrelation ? CORRELATION : units;
      const { value } = figure;
      return [
        isCorrelation ? name : name + units.suffix,
        value === null ? 'undefined' : { value, text: format.number(value) },
        ...columns
          .map(([, pick]) => pick(figure))
          .map((interval) => (interval ? format.range(interval) : '–')),
      ];
    }),
  };
}

const iccs: Builder = (study, details) => {
  if (details.iccs.every(({ value }) => value === null)) return undefined;
  const rows = details.iccs.map((figure) => {
    const { name, summary } = COEFFICIENTS[figure.id];
    return { name: `${name}: ${summary}`, figure, isCorrelation: true };
  });
  return {
    id: 'icc',
    heading: 'Intraclass correlations',
    paragraphs: iccNotes(study, details),
    tables: [figureTable('Each form of the ICC', rows, unitsOf(study, details)), ...testTable(details)],
  };
};

/** Forms that share a model share its test. */
function testTable({ iccs: forms }: MeasurementDetails): ReportTable[] {
  const rows = forms.flatMap(({ id, test }): Cell[][] => {
    const icc = iccForm(id);
    if (!test || !icc || icc.ofMean || icc.form === 3) return [];
    const { f, df1, df2, p } = test;
    const model = icc.form === 1 ? 'One-way' : 'Two-way';
    return [[model, { value: f, text: fixed(f) }, countOf(df1), countOf(df2), { value: p, text: pText(p) }]];
  });
  const caption = 'Test of ICC = 0, taking the items as independent';
  return rows.length > 0 ? [{ caption, head: ['Model', 'F', 'df₁', 'df₂', 'p'], rows }] : [];
}

const errors: Builder = (study, details) => {
  const rows = errorRows(details, 'all');
  if (rows.length === 0) return undefined;
  return {
    id: 'errors',
    heading: 'Measurement error',
    paragraphs: [errorsNote(details)],
    tables: [figureTable('Error of one measurement', rows, unitsOf(study, details))],
  };
};

const sessions: Builder = (study, details) => {
  const { sessionMeans = [] } = details;
  if (sessionMeans.length < 2) return undefined;
  const [units, rows] = [unitsOf(study, details), sessionRows(details)];
  const means = {
    caption: 'Each session’s level',
    head: ['Session', 'Measurements', (units.areRatios ? 'Geometric mean' : 'Mean') + units.ofValues],
    rows: sessionMeans.map(({ session, measurements, mean }) => [
      study.sessions?.[session] ?? '',
      countOf(measurements),
      { value: mean, text: sessionMeanText(study, details, mean) },
    ]),
  };
  return {
    id: 'sessions',
    heading: 'All sessions together',
    paragraphs: [sessionsNote(details)],
    tables: rows.length > 0 ? [figureTable('Between and within raters', rows, units), means] : [means],
  };
};

const offsets: Builder = (study, details) => {
  if (details.offsets.length === 0) return undefined;
  const [{ number, suffix }, names] = [unitsOf(study, details), raterNames(study, details.part)];
  const who = details.estimate.scope.between === 'sessions' ? 'Session' : 'Rater';
  return {
    id: 'offsets',
    heading: 'Offsets',
    paragraphs: [offsetsNote(details)],
    tables: [
      {
        caption: `Each ${who.toLowerCase()} against the others`,
        head: [who, 'Shared items', `Offset${suffix}`],
        rows: details.offsets.map(({ rater, items, offset }) => [
          names[rater],
          countOf(items),
          { value: offset, text: number(offset) },
        ]),
      },
    ],
  };
};

const limits: Builder = (study, details) => {
  const plot = details.blandAltman;
  if (!plot) return undefined;
  return {
    id: 'limits',
    heading: 'Limits of agreement',
    paragraphs: [limitsSentence(study, details, plot)],
    tables: [figureTable(directionText(study, details, plot), pairRows(details), unitsOf(study, details))],
  };
};

export function measurementSections(study: Study, { measurements }: Analysis): Section[] {
  if (!measurements) return [];
  return [iccs, errors, sessions, offsets, limits].flatMap((build) => build(study, measurements) ?? []);
}
