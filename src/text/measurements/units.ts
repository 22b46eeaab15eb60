import type { Interval, Quantity } from '../../analysis/estimate';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import type { Study } from '../../study/study';
import { fixed, range } from '../format';

/** Prints one variable's differences and errors. */
export interface Units {
  /** They are ratios, because logarithms were analysed. */
  areRatios: boolean;
  /** " (mmHg)" for a heading, or empty. `ofValues` is the same for a measurement, which is never a ratio. */
  suffix: string;
  ofValues: string;
  number: (value: number) => string;
  /** "6.21 mmHg" */
  amount: (value: number) => string;
  range: (interval: Pick<Interval, 'lower' | 'upper'>) => string;
  /** "6.21 mmHg (95% CI 5.10 to 7.93)" */
  quantity: (quantity: Quantity) => string;
}

/** Beyond these sizes, the zeros would be too many to count. */
const PLAIN = { smallest: 1e-7, largest: 1e12 };

const scientific = (value: number, decimals: number): string =>
  value === 0 ? '0' : value.toExponential(decimals).replaceAll('-', '−').replace('+', '');

/** A number of any size, to three significant figures of `size`. */
export function toPrecisionOf(size: number, value: number, moreDecimals = 0): string {
  if (size < PLAIN.smallest || Math.max(size, Math.abs(value)) >= PLAIN.largest) {
    return scientific(value, 2 + moreDecimals);
  }
  return fixed(value, Math.max(0, 2 - Math.floor(Math.log10(size))) + moreDecimals);
}

/** Measurements come in any unit, so they are printed to three figures of their error. */
export function unitsOf(study: Study, { part, estimate, errors, blandAltman }: MeasurementDetails): Units {
  const { unit = '' } = study.variables[part.variable];
  const areRatios = estimate.scope.values === 'logarithms';
  const sizeOf = (value?: number | null): number =>
    value ? Math.abs(areRatios ? Math.log(value) : value) : 0;
  const error = sizeOf(errors?.sem.value) || blandAltman?.sd || sizeOf(blandAltman?.bias.value) || 1;
  const size = areRatios ? Math.min(1, 10 * error) : error;
  const number = (value: number, moreDecimals = 0): string => toPrecisionOf(size, value, moreDecimals);
  const amount = (value: number): string =>
    number(value) + (!unit || areRatios ? '' : /^[%°]$/.test(unit) ? unit : ` ${unit}`);
  const limits: Units['range'] = (interval) => range(interval, 0, number);
  const ofValues = unit && ` (${unit})`;
  return {
    areRatios,
    suffix: areRatios ? ' (ratio)' : ofValues,
    ofValues,
    number: (value) => number(value),
    amount,
    range: limits,
    quantity: ({ value, interval }) =>
      value === null
        ? 'undefined'
        : amount(value) + (interval ? ` (${interval.level}% CI ${limits(interval)})` : ''),
  };
}
