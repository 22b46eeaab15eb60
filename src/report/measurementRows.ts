import type { Quantity } from '../analysis/estimate';
import type { Figure } from '../analysis/measurements/figures';
import type { MeasurementDetails } from '../analysis/measurements/measurementDetails';
import type { Analysis } from '../analysis/studyAnalysis';
import type { Study } from '../study/study';
import { capitalised } from '../text/format';
import { differenceName, SEM_MODELS, sessionOf } from '../text/measurements/paper';
import { directionText, pairText } from '../text/measurements/plot';
import { unitsOf } from '../text/measurements/units';

/** Anything but a correlation is in the measurements' unit, or is a ratio. */
export interface FigureRow {
  name: string;
  figure: Figure;
  isCorrelation?: boolean;
}

const defined = (rows: FigureRow[]): FigureRow[] => rows.filter(({ figure }) => figure.value !== null);

/** With `all`, a two-way model gives both its SEMs. */
export function errorRows(details: MeasurementDetails, which: 'leading' | 'all'): FigureRow[] {
  if (!details.errors) return [];
  const { model, sem, semAgreement, semConsistency, reproducibility } = details.errors;
  const sems =
    which === 'all' && semAgreement && semConsistency
      ? ([
          ['agreement', semAgreement],
          ['consistency', semConsistency],
        ] as const)
      : ([[model, sem]] as const);
  return defined([
    ...sems.map(([kind, figure]) => ({ name: `SEM, ${SEM_MODELS[kind]}`, figure })),
    { name: capitalised(differenceName(details)), figure: reproducibility },
  ]);
}

export function sessionRows({ sessions }: MeasurementDetails): FigureRow[] {
  if (!sessions) return [];
  const model = SEM_MODELS[sessions.isConsistency ? 'consistency' : 'agreement'];
  return defined([
    { name: `Inter-rater ICC, ${model}`, figure: sessions.interRater, isCorrelation: true },
    { name: `Intra-rater ICC, ${model}`, figure: sessions.intraRater, isCorrelation: true },
    { name: `Inter-rater SEM, ${model}`, figure: sessions.semInterRater },
    { name: 'Intra-rater SEM', figure: sessions.semIntraRater },
    { name: 'Reproducibility coefficient', figure: sessions.reproducibility },
    { name: 'Repeatability coefficient', figure: sessions.repeatability },
  ]);
}

export function pairRows({ blandAltman: plot, estimate }: MeasurementDetails): FigureRow[] {
  if (!plot) return [];
  return defined([
    {
      name: estimate.scope.values === 'logarithms' ? 'Geometric mean' : 'Mean difference',
      figure: plot.bias,
    },
    { name: 'Lower limit of agreement', figure: plot.lower },
    { name: 'Upper limit of agreement', figure: plot.upper },
    { name: 'Concordance correlation', figure: plot.concordance, isCorrelation: true },
  ]);
}

/** The rows beyond the ICC, each named in full and with the items behind it. */
export function namedRows(
  study: Study,
  details: MeasurementDetails,
  which: 'leading' | 'all',
): (FigureRow & { items: number })[] {
  const { layout, blandAltman: plot, sessions } = details;
  const session = sessionOf(study, details);
  // The paper's table names the pair once, in its note.
  const pairOf = ({ isCorrelation }: FigureRow): string | undefined =>
    plot && which === 'all' ? (isCorrelation ? pairText : directionText)(study, details, plot) : undefined;
  const about = (
    rows: FigureRow[],
    scope: (string | undefined)[],
    items = 0,
  ): (FigureRow & { items: number })[] =>
    rows.map((row) => ({ ...row, name: [row.name, ...scope].filter(Boolean).join(', '), items }));
  return [
    ...about(errorRows(details, which), [session], layout.items),
    ...pairRows(details).flatMap((row) => about([row], [pairOf(row), session], plot?.items)),
    ...about(sessionRows(details), ['all sessions'], sessions?.items),
  ];
}

/** For the table of all estimates. */
export function measurementQuantities(
  study: Study,
  { measurements }: Analysis,
): { name: string; quantity: Quantity; items: number }[] {
  if (!measurements) return [];
  const { suffix } = unitsOf(study, measurements);
  return namedRows(study, measurements, 'all').map(({ name, figure, isCorrelation, items }) => ({
    name: isCorrelation ? name : name + suffix,
    quantity: figure,
    items,
  }));
}
