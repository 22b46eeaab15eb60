import { sum } from 'd3-array';
import { squareOf } from '../stats/ratings';
import { roundTo } from '../stats/rounding';
import { fitOfTable, type PairData } from './pairData';
import { totalsOf, type Totals } from './totals';

/** One cell's part in observed and chance agreement. */
export interface Term {
  weight: number;
  count: number;
  expected: number;
}

/** A standard error, as the root of `spread` over N(1 − pe)². */
export interface ErrorSteps {
  spread: number;
  variance: number;
  se: number;
}

/** Cohen's kappa by hand. The figures are rounded, each to enough digits that they give the next as it is printed. */
export interface Working extends Totals {
  expected: number[][];
  /** The cells that earn any credit. */
  terms: Term[];
  po: number;
  pe: number;
  /** The decimals of those two. */
  decimals: number;
  kappa: number | null;
  error?: ErrorSteps;
  /** Without weights, the textbook error, whose spread is po(1 − po). */
  simpleError?: ErrorSteps;
}

export const RESULT_DECIMALS = 3;
const MOST_DIGITS = 15;

const significant = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** A value that lies on the edge between two roundings may come out on either side of it. */
const roundsTo = (value: number, printed: number, decimals: number): boolean =>
  Math.abs(value - printed) <= 0.501 * 10 ** -decimals;

/** The first rounding, from `fewest` digits up, that is good enough. */
function shortest<Rounded>(
  fewest: number,
  round: (digits: number) => Rounded,
  isEnough: (rounded: Rounded) => boolean,
): Rounded {
  const rounded = round(fewest);
  return fewest >= MOST_DIGITS || isEnough(rounded) ? rounded : shortest(fewest + 1, round, isEnough);
}

function errorSteps(exact: number, spreadTo: (digits: number) => number, divisor: number): ErrorSteps {
  return shortest(
    4,
    (digits) => ({
      spread: spreadTo(digits),
      variance: significant(spreadTo(digits) / divisor, digits),
      se: roundTo(exact, RESULT_DECIMALS),
    }),
    givesError,
  );
}

const givesError = (steps?: ErrorSteps): boolean =>
  !steps || roundsTo(Math.sqrt(steps.variance), steps.se, RESULT_DECIMALS);

/** From observed and chance agreement onwards. */
function lastSteps(data: PairData, total: number): Omit<Working, keyof Totals | 'expected' | 'terms'> {
  const fit = fitOfTable(data, 'cohen');
  if (!fit) return { po: 1, pe: 1, decimals: 0, kappa: null };
  const { value, se, simpleSe, po: observed = 1, pe: chance = 1 } = fit;
  const kappa = roundTo(value, RESULT_DECIMALS);
  return shortest(
    4,
    (decimals) => {
      const [po, pe] = [roundTo(observed, decimals), roundTo(chance, decimals)];
      const shares = { po, pe, decimals, kappa };
      if (se === null) return shares;
      const divisor = total * (1 - pe) ** 2;
      const spread = total * (se * (1 - chance)) ** 2;
      const isPlain = simpleSe && data.weighting.scheme === 'unweighted';
      return {
        ...shares,
        error: errorSteps(se, (digits) => significant(spread, digits), divisor),
        simpleError: (isPlain && errorSteps(simpleSe(), () => po * (1 - po), divisor)) || undefined,
      };
    },
    (steps: ReturnType<typeof lastSteps>) =>
      roundsTo((steps.po - steps.pe) / (1 - steps.pe), kappa, RESULT_DECIMALS) &&
      [steps.error, steps.simpleError].every(givesError),
  );
}

export function workingOf(data: PairData): Working {
  const { table, weighting } = data;
  const totals = totalsOf(table);
  const { rows, columns, total } = totals;
  const last = lastSteps(data, total);
  const first = shortest(
    2,
    (decimals) => {
      // A small expected count keeps its leading digits, and never reads as 0.
      const round = (value: number): number =>
        value < 0.1 ? significant(value, decimals) : Number(value.toFixed(decimals));
      const expected = squareOf(table.length, (i, j) => round((rows[i] * columns[j]) / total));
      const terms = weighting.matrix.flatMap((row, i) =>
        row.flatMap((weight, j) =>
          weight > 0 ? { weight: round(weight), count: table[i][j], expected: expected[i][j] } : [],
        ),
      );
      return { expected, terms };
    },
    ({ terms }) =>
      roundsTo(sum(terms, ({ weight, count }) => weight * count) / total, last.po, last.decimals) &&
      roundsTo(sum(terms, ({ weight, expected }) => weight * expected) / total, last.pe, last.decimals),
  );
  return { ...totals, ...first, ...last };
}
