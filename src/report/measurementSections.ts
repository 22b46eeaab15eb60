import type { Interval } from '../analysis/estimate';
import type { Figure } from '../analysis/measurements/figures';
import type { MeasurementDetails } from '../analysis/measurements/measurementDetails';
import { raterNames } from '../analysis/part';
import type { Analysis } from '../analysis/studyAnalysis';
import { COEFFICIENTS } from '../stats/coefficients';
import type { Study } from '../study/study';
import { fixed, range } from '../text/format';
import {
  classicalNote,
  errorsNote,
  FORMS_NOTE,
  iccNotes,
  testText,
  offsetsNote,
  sessionsNote,
} from '../text/measurements/notes';
import { sessionMeanText } from '../text/measurements/paper';
import { directionText, limitsSentence } from '../text/measurements/plot';
import { unitsOf, type Units } from '../text/measurements/units';
import { countCell, NONE, numberCell, section, tableOf, type Column } from './cells';
import { errorRows, pairRows, sessionRows, type FigureRow } from './measurementRows';
import type { ReportSection, ReportTable } from './model';

type Builder = (study: Study, details: MeasurementDetails) => ReportSection | undefined;
type IntervalColumn = [heading: string, pick: (figure: Figure) => Interval | null | undefined];

const isForOthers = ({ interval }: Figure): boolean => interval?.method === 'mls';

/** With `decimals`, it is the paper's table, which has each figure's own interval and no other. */
export function figureTable(
  caption: string,
  rows: FigureRow[],
  units: Units,
  decimals?: number,
): ReportTable {
  const level = rows.find(({ figure }) => figure.interval)?.figure.interval?.level;
  const correlation = {
    number: (value: number): string => fixed(value, decimals ?? 3),
    range: (interval: Interval): string => range(interval, decimals ?? 3),
  };
  const formatOf = ({ isCorrelation }: FigureRow): typeof correlation =>
    isCorrelation ? correlation : units;
  const intervals: IntervalColumn[] =
    decimals === undefined
      ? [
          [`${level}% CI`, (figure) => (isForOthers(figure) ? undefined : figure.interval)],
          ['Raters like these', (figure) => (isForOthers(figure) ? figure.interval : figure.similarRaters)],
        ]
      : [[`${level}% CI`, (figure) => figure.interval]];
  return tableOf(caption, rows, [
    ['Figure', ({ name, isCorrelation }) => (isCorrelation ? name : name + units.suffix)],
    [
      'Value',
      (row) =>
        row.figure.value === null ? 'undefined' : numberCell(row.figure.value, 0, formatOf(row).number),
    ],
    ...intervals.map(([heading, pick]): Column<FigureRow> => [
      heading,
      (row) => {
        const interval = pick(row.figure);
        return interval ? formatOf(row).range(interval) : NONE;
      },
    ]),
  ]);
}

function classicalTable(details: MeasurementDetails): ReportTable {
  const rows = details.iccs.filter(({ classical, test }) => classical ?? test);
  const level = rows.find(({ classical }) => classical)?.classical?.level;
  return tableOf(
    'Classical intervals and tests',
    rows,
    [
      ['Form', ({ id }) => COEFFICIENTS[id].name],
      [`${level}% CI`, ({ classical }) => (classical ? range(classical, 3) : NONE)],
      ['Test of ICC = 0', ({ test }) => (test ? testText(test) : NONE)],
    ],
    classicalNote(details),
  );
}

const iccs: Builder = (study, details) => {
  if (details.iccs.every(({ value }) => value === null)) return undefined;
  const rows = details.iccs.map((figure) => ({
    name: COEFFICIENTS[figure.id].name,
    figure,
    isCorrelation: true,
  }));
  const forms = { ...figureTable('Each form of the ICC', rows, unitsOf(study, details)), note: FORMS_NOTE };
  return section('icc', 'Intraclass correlations', iccNotes(study, details), forms, classicalTable(details));
};

const errors: Builder = (study, details) => {
  const rows = errorRows(details, 'all');
  if (rows.length === 0) return undefined;
  const table = figureTable('Error of one measurement', rows, unitsOf(study, details));
  return section('errors', 'Measurement error', [errorsNote(details)], table);
};

const sessions: Builder = (study, details) => {
  const { sessionMeans = [] } = details;
  if (sessionMeans.length < 2) return undefined;
  const units = unitsOf(study, details);
  const pooled = figureTable('Between and within raters', sessionRows(details), units);
  const means = tableOf('Each session’s level', sessionMeans, [
    ['Session', ({ session }) => study.sessions?.[session] ?? ''],
    ['Measurements', ({ measurements }) => countCell(measurements)],
    [
      (units.areRatios ? 'Geometric mean' : 'Mean') + units.ofValues,
      ({ mean }) => ({ value: mean, text: sessionMeanText(study, details, mean) }),
    ],
  ]);
  return section('sessions', 'All sessions together', [sessionsNote(details)], pooled, means);
};

const offsets: Builder = (study, details) => {
  if (details.offsets.length === 0) return undefined;
  const [{ number, suffix }, names] = [unitsOf(study, details), raterNames(study, details.part)];
  const who = details.estimate.scope.between === 'sessions' ? 'Session' : 'Rater';
  const table = tableOf(`Each ${who.toLowerCase()} against the others`, details.offsets, [
    [who, ({ rater }) => names[rater]],
    ['Shared items', ({ items }) => countCell(items)],
    [`Offset${suffix}`, ({ offset }) => numberCell(offset, 0, number)],
  ]);
  return section('offsets', 'Offsets', [offsetsNote(details)], table);
};

const limits: Builder = (study, details) => {
  const plot = details.blandAltman;
  if (!plot) return undefined;
  const table = figureTable(directionText(study, details, plot), pairRows(details), unitsOf(study, details));
  return section('limits', 'Limits of agreement', [limitsSentence(study, details, plot)], table);
};

export function measurementSections(study: Study, { measurements }: Analysis): ReportSection[] {
  if (!measurements) return [];
  return [iccs, errors, sessions, offsets, limits].flatMap((build) => build(study, measurements) ?? []);
}
