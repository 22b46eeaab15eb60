import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import type { Fit } from '../stats/fits/fit';
import { fitTable } from '../stats/fits/table';
import { pairTable, type Table } from '../stats/ratings';
import { positiveCategory } from '../study/positive';
import type { IntervalChoice, Level, Pair } from '../study/settings';
import type { Study } from '../study/study';
import { raterNames, variableOfPart, type Part } from './part';
import { weightingOf, type Weighting } from './weighting';

/** Two raters' table as the grid shows it, with all that is needed to chart and describe it. */
export interface PairData {
  table: Table;
  weighting: Weighting;
  interval: IntervalChoice;
  level: Level;
  /** These index `raterNames`: they are sessions when a rater is set against themselves. */
  pair: Pair;
  raters: [string, string];
  categories: string[];
  positive?: number;
  /** The table is of one label, group or session, and is not all that the two said of the variable. */
  isDerived: boolean;
}

/** Undefined for measurements, sets of labels and unnamed raters, which have no such table. */
export function pairDataOf(study: Study, part: Part, pair: Pair): PairData | undefined {
  const { measurements, sets } = study.variables[part.variable];
  if (measurements || (sets && part.label === undefined) || study.unnamedRaters) return undefined;
  const variable = variableOfPart(study, part);
  const { weights, interval, level } = study.settings;
  const names = raterNames(study, part);
  return {
    table: pairTable(variable.ratings, variable.categories.length, ...pair),
    weighting: weightingOf(variable, weights),
    interval,
    level,
    pair,
    raters: [names[pair[0]], names[pair[1]]],
    categories: variable.categories,
    positive: positiveCategory(variable),
    isDerived: variable.ratings !== study.variables[part.variable].ratings,
  };
}

/** A coefficient of the table, or of another one under the same weights. */
export function fitOfTable(
  { table, weighting }: Pick<PairData, 'table' | 'weighting'>,
  id: CoefficientId,
): Fit | undefined {
  return fitTable(COEFFICIENTS[id].chance, table, weighting.matrix);
}
