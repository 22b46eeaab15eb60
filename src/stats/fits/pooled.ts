// Pooled kappa (De Vries et al. 2008): 1 − Σ observed/Σ expected disagreement, over variables. The cells of all the
// variables are laid end to end, and each variable's shares are scaled to add up to 1.
import type { Statistic } from '../statistic';
import { sum } from '../sums';
import { fitDisagreement, type DisagreementCells, type Fit } from './fit';

/** What a variable adds to the cost of the statistic, however small its table. */
const VARIABLE_COST = 5000;

export interface PooledFit extends Fit {
  /** Where each variable's cells start. */
  offsets: number[];
}

export function fitPooled(variables: DisagreementCells[]): PooledFit | undefined {
  const offsets = [0];
  for (const { counts } of variables) offsets.push(offsets[offsets.length - 1] + counts.length);
  const counts = new Float64Array(offsets[variables.length]);
  variables.forEach((cells, at) => counts.set(cells.counts, offsets[at]));

  const meanOf =
    (key: 'observed' | 'expected'): Statistic =>
    (shares, gradient) => {
      const each = variables.map((cells, at) => {
        const own = shares.subarray(offsets[at], offsets[at + 1]);
        const slopes = gradient?.subarray(offsets[at], offsets[at + 1]);
        const mass = sum(own);
        const value = cells[key](
          own.map((share) => share / mass),
          slopes,
        );
        slopes?.forEach((slope, cell) => (slopes[cell] = slope / (mass * variables.length)));
        return value;
      });
      return sum(each) / variables.length;
    };
  const cost = sum(variables.map((cells) => cells.cost + VARIABLE_COST));
  const cellOfRow = new Int32Array(0);
  const fit = fitDisagreement({
    counts,
    cellOfRow,
    cost,
    observed: meanOf('observed'),
    expected: meanOf('expected'),
  });
  return fit && { ...fit, offsets, hasOnePeak: true };
}
