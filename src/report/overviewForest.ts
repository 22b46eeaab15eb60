import type { Quantity } from '../analysis/estimate';
import type { Overview } from '../analysis/overview/overview';
import type { Study } from '../study/study';
import { differenceTitle } from '../text/page/overview';
import { estimateName } from '../text/scope';
import { quantityCell, withLevel } from './cells';
import { cellText } from './model';
import { linesOf, sharedName, type Line } from './overviewTable';

/** An overview's figure. Its rows are those of the table, but for any that has nothing to plot, which come last. */
export interface Forest {
  rows: (Quantity & { name: string; text: string; isSummary?: boolean })[];
  axisTitle: string;
  threshold?: number;
}

/** Models are plotted by their difference from the people. A row of another coefficient than the axis says so. */
export function overviewForest(
  study: Study,
  overview: Overview,
  pools = overview.pools,
  decimals = 2,
): Forest {
  const lines = linesOf(study, overview, pools);
  const results = lines.filter(({ isSummary }) => !isSummary);
  const common = sharedName(results, ({ estimate }) => estimateName(estimate));
  const comparison = results.every(({ model }) => model) ? results[0]?.model : undefined;
  const nameOf = ({ name, estimate }: Line): string =>
    estimateName(estimate) === common ? name : `${name}: ${estimateName(estimate)}`;
  const rows = lines.flatMap((line) => {
    const plotted = comparison ? line.model?.difference : line.estimate;
    if (!plotted) return [];
    return {
      ...plotted,
      name: nameOf(line),
      text: cellText(quantityCell(plotted, decimals)),
      isSummary: line.isSummary,
    };
  });
  const title = comparison
    ? differenceTitle(comparison, !!common)
    : (common ?? 'Coefficient named in each row');
  return { rows, axisTitle: withLevel(title, rows), threshold: comparison && -comparison.margin };
}
