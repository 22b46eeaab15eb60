// Intraclass correlations (Shrout and Fleiss 1979; with repeats, Eliasziw et al. 1994) and standard errors of
// measurement (de Vet et al. 2006), written in variance components. An ICC is 1 − error/(variance + error).
import type { Components, Source } from './varianceComponents';

export interface Statistic {
  /** The variance of one measurement about what it should have been. An SEM is its root. */
  error: (variance: Components) => number;
  /** For an ICC: the variance of all measurements, and the mean squares that raise it. */
  icc?: { total: (variance: Components) => number; signal: Source[] };
  /** The mean square against which ICC = 0 is tested. */
  testedAgainst?: Source;
  /** Differences between the raters' levels count, so it matters whether the raters are these or a sample. */
  countsRaters?: boolean;
}

const agreementError = ({ raters, error }: Components): number => raters + error;
const consistencyError = ({ error }: Components): number => error;
const repeatError = ({ repeats }: Components): number => repeats;
const agreementTotal = ({ items, raters, error }: Components): number => items + raters + error;
const consistencyTotal = ({ items, error }: Components): number => items + error;

export const STATISTICS = {
  icc1: {
    error: ({ oneWayError }) => oneWayError,
    icc: { total: ({ oneWayItems, oneWayError }) => oneWayItems + oneWayError, signal: ['between'] },
    testedAgainst: 'within',
  },
  icc2: {
    error: agreementError,
    icc: { total: agreementTotal, signal: ['items'] },
    testedAgainst: 'residual',
    countsRaters: true,
  },
  icc3: {
    error: consistencyError,
    icc: { total: consistencyTotal, signal: ['items'] },
    testedAgainst: 'residual',
  },
  intraAgreement: {
    error: repeatError,
    icc: { total: agreementTotal, signal: ['items', 'raters', 'residual'] },
    countsRaters: true,
  },
  intraConsistency: { error: repeatError, icc: { total: consistencyTotal, signal: ['items', 'residual'] } },
  semOneWay: { error: ({ oneWayError }) => oneWayError },
  semAgreement: { error: agreementError, countsRaters: true },
  semConsistency: { error: consistencyError },
  semIntra: { error: repeatError },
} satisfies Record<string, Statistic>;

/** NaN where the data do not define it. */
export function valueOf({ error, icc }: Statistic, variance: Components): number {
  if (!icc) return Math.sqrt(Math.max(0, error(variance)));
  const share = error(variance) / icc.total(variance);
  // Negative components can cancel the total, leaving rounding error.
  return share >= 0 && share < 1e9 ? 1 - share : NaN;
}
