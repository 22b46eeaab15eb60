import { estimateText, fixed, plural, pText, range, whole } from '../../text/format';
import type { GroupDetails } from '../../analysis/group/groupDetails';
import { measureDecimals } from '../../analysis/group/measureDecimals';
import { coefficientName } from '../../analysis/names';
import type { IccId } from '../../study/settings';
import type { Study } from '../../study/study';
import { numberCell } from '../estimateTable';
import type { ReportSection } from '../model';

/** In the words of McGraw and Wong (1996), which journals ask for. */
export const ICC_MODELS: Record<IccId, string> = {
  icc1: 'one-way random, single rater',
  icc2: 'two-way random, absolute agreement, single rater',
  icc3: 'two-way mixed, consistency, single rater',
  icc1k: 'one-way random, mean of the raters',
  icc2k: 'two-way random, absolute agreement, mean of the raters',
  icc3k: 'two-way mixed, consistency, mean of the raters',
};

export function iccSection({ measurements }: GroupDetails): ReportSection | undefined {
  if (!measurements) return undefined;
  const { layout, iccs } = measurements;
  const leftOut = layout.leftOut > 0 ? `, leaving out ${plural(layout.leftOut, 'incomplete item')}` : '';
  const level = iccs.find(({ interval }) => interval)?.interval?.level;
  return {
    heading: 'Intraclass correlations',
    paragraphs: [
      `The intraclass correlations (Shrout and Fleiss 1979) are based on ${plural(layout.items, 'item')} with ${whole(layout.ratingsPerItem)} measurements each${leftOut}. Their intervals come from the F distribution, and assume independent items and roughly normal measurements.`,
    ],
    tables: [
      {
        caption: 'Each form of the ICC',
        head: ['Form', 'Value', level ? `${level}% CI` : 'CI', 'Test of ICC = 0'],
        rows: iccs.map(({ id, value, interval, test }) => [
          `${coefficientName(id)}: ${ICC_MODELS[id]}`,
          value === null ? 'undefined' : numberCell(value),
          interval ? range(interval, 3) : '–',
          test ? `F(${test.df1}, ${test.df2}) = ${fixed(test.f)}, ${pText(test.p)}` : '–',
        ]),
      },
    ],
  };
}

export function blandAltmanSection(
  { raters }: Study,
  { measurements }: GroupDetails,
): ReportSection | undefined {
  const plot = measurements?.blandAltman;
  if (!plot) return undefined;
  const decimals = measureDecimals(plot);
  const { bias, lower, upper, pair, items } = plot;
  const direction = `${raters[pair[0]]} minus ${raters[pair[1]]}`;
  const limits =
    plot.sd > 0
      ? `with 95% limits of agreement from ${fixed(lower.value ?? 0, decimals)} to ${fixed(upper.value ?? 0, decimals)}`
      : 'and was the same on every item';
  const rows = Object.entries({
    'Mean difference': bias,
    'Lower limit of agreement': lower,
    'Upper limit of agreement': upper,
  });
  return {
    heading: 'Limits of agreement',
    paragraphs: [
      `Over ${plural(items, 'item')}, the mean difference (${direction}) was ${estimateText(bias, decimals)}, ${limits} (Bland and Altman 1999).`,
    ],
    tables: [
      {
        caption: `Differences, ${direction}`,
        head: ['Figure', 'Value', bias.interval ? `${bias.interval.level}% CI` : 'CI'],
        rows: rows.map(([name, { value, interval }]) => [
          name,
          numberCell(value, decimals),
          interval ? range(interval, decimals) : '–',
        ]),
      },
    ],
  };
}
