import type { Quantity } from '../analysis/estimate';
import type { Overview } from '../analysis/overview/overview';
import type { Study } from '../study/study';
import { differenceTitle } from '../text/page/overview';
import { estimateName } from '../text/scope';
import { quantityCell, withLevel } from './cells';
import { cellText } from './model';
import { linesOf, usualCoefficient, type Line } from './overviewTable';

/** An overview's figure, for `ForestPlot`. */
export interface Forest {
  /** `text` is printed beside the plot, and a summary is drawn as a diamond. */
  rows: (Quantity & { name: string; text: string; isSummary?: boolean })[];
  axisTitle: string;
  /** For differences: the value that they are judged against, drawn dashed. */
  threshold?: number;
}

/** What is plotted of each line: its estimate or, for models, its difference from the people against the margin. */
export function plottedOf(lines: Line[]): { plotted: (Quantity | undefined)[]; threshold?: number } {
  const comparison = lines.every(({ model, isSummary }) => model ?? isSummary) ? lines[0]?.model : undefined;
  if (!comparison) return { plotted: lines.map(({ estimate }) => estimate) };
  return { plotted: lines.map(({ model }) => model?.difference), threshold: -comparison.margin };
}

/** A row of another coefficient than the axis says so. */
export function overviewForest(study: Study, overviews: Overview[], decimals = 2): Forest {
  const lines = linesOf(study, overviews);
  const { plotted, threshold } = plottedOf(lines);
  const common = usualCoefficient(lines);
  const rows = lines.flatMap(({ name, estimate, isSummary }, at) => {
    const quantity = plotted[at];
    if (!quantity) return [];
    const fullName = estimateName(estimate) === common ? name : `${name}: ${estimateName(estimate)}`;
    return { ...quantity, name: fullName, text: cellText(quantityCell(quantity, decimals)), isSummary };
  });
  const isMixed = lines.some(({ estimate }, at) => plotted[at] && estimateName(estimate) !== common);
  const what = !common
    ? 'Coefficient named in each row'
    : isMixed
      ? `${common}, unless a row names another`
      : common;
  return {
    rows,
    axisTitle: withLevel(threshold === undefined ? what : differenceTitle(what), rows),
    threshold,
  };
}
