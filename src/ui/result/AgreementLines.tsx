import type { ReactElement } from 'react';
import { METHOD_NAMES } from '../../analysis/coefficient';
import { estimateText, fixed, percent, plural, range, whole } from '../../text/format';
import type { Headline } from '../../analysis/headline';
import { pairCoefficient } from '../../analysis/pairCoefficient';
import type { PairData } from '../../analysis/pairHeadline';
import { totalsOf } from '../../analysis/totals';

interface AgreementLinesProps {
  headline: Headline;
  /** The table behind the headline, if one table is. */
  data?: PairData;
}

export function AgreementLines({ headline, data }: AgreementLinesProps): ReactElement {
  const { coefficient, items, unrated, raters, weights, beside } = headline;
  const { po, pe, id } = coefficient;
  const isWeighted = weights !== 'unweighted';
  const agreed = data && totalsOf(data.table).agreed;
  const opening =
    agreed === undefined
      ? `${plural(items, 'item')}, ${plural(raters.length, 'rater')}`
      : `Agreed on ${whole(agreed)} of ${whole(items)} (${percent(agreed / items)})`;
  const observed =
    po !== undefined && (isWeighted || !data)
      ? `; ${isWeighted ? 'weighted ' : ''}agreement ${percent(po)}`
      : '';
  const chance = pe !== undefined && id !== 'percent' ? `; chance alone gives ${percent(pe)}` : '';
  return (
    <div className="agreement">
      {items > 0 && (
        <p>
          {opening + observed + chance}.
          {unrated > 0 && ` Left out: ${plural(unrated, 'item')} lacking the ratings needed.`}
        </p>
      )}{' '}
      {beside.map((estimate) => (
        <p key={estimate.name}>
          {estimate.name}: <strong>{estimateText(estimate)}</strong>
        </p>
      ))}
    </div>
  );
}

/** Names the method, and gives the limits that a reader will meet elsewhere. */
export function MethodLine({
  headline,
  data,
  isExample,
}: AgreementLinesProps & { isExample: boolean }): ReactElement {
  const { interval } = headline.coefficient;
  const other = (method: 'wald' | 'simple', opening: string): string => {
    const limits =
      data && interval?.method !== method && pairCoefficient('cohen', { ...data, interval: method }).interval;
    return limits ? ` ${opening} ${range(limits)}${limits.cut ? ' (cut to the range)' : ''}.` : '';
  };
  const name = interval ? METHOD_NAMES[interval.method] : '';
  return (
    <p className="muted">
      {interval && `${name[0].toUpperCase() + name.slice(1)} interval`}
      {interval &&
        (interval.cut
          ? `, cut at ${fixed(interval.upper === 1 ? 1 : interval.lower)}, the end of the range.`
          : '.')}
      {other('wald', 'What most software prints (Wald):')}
      {isExample && other('simple', 'Textbook simple formula:')}
    </p>
  );
}
