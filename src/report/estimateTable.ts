import { METHOD_NAMES } from '../analysis/coefficient';
import { fixed, range, whole } from '../text/format';
import type { NamedEstimate } from '../analysis/headline';
import type { Cell, ReportTable } from './model';

export const numberCell = (value: number | null | undefined, decimals = 3): Cell =>
  value === null || value === undefined ? '–' : { value, text: fixed(value, decimals) };

export const countCell = (value: number): Cell => ({ value, text: whole(value) });

/** Named estimates with their standard errors and intervals, to three decimals. */
export function estimateTable(
  caption: string,
  firstHead: string,
  estimates: readonly NamedEstimate[],
): ReportTable {
  const level = estimates.find(({ interval }) => interval)?.interval?.level;
  const hasErrors = estimates.some(({ se }) => se !== null);
  return {
    caption,
    head: [firstHead, 'Value', ...(hasErrors ? ['SE'] : []), ...(level ? [`${level}% CI`, 'Method'] : [])],
    rows: estimates.map(({ name, value, se, interval }) => [
      name,
      value === null ? 'undefined' : numberCell(value),
      ...(hasErrors ? [numberCell(se)] : []),
      ...(level ? (interval ? [range(interval, 3), METHOD_NAMES[interval.method]] : ['–', '–']) : []),
    ]),
  };
}
