import { minIndex, sum } from 'd3-array';
import { codeTotals } from '../../stats/patterns';
import { roundTo } from '../../stats/rounding';
import { openVariable, type Study } from '../../study/study';
import { variableHeadline } from '../variableHeadline';
import type { Pilot } from './inputs';

export function pilotOf(study: Study): Pilot | undefined {
  const variable = openVariable(study);
  const { coefficient, raters } = variableHeadline(study, variable, undefined, false);
  const totals = Array.from(codeTotals(variable.ratings, variable.categories.length));
  const percents = totals.map((total) => Number(((100 * total) / sum(totals)).toPrecision(3)));
  const value = roundTo(coefficient.value ?? 0, 2);
  const yes = minIndex(totals);
  return {
    kind: 'binary',
    raters: raters.length,
    values: { binary: value },
    yes: { category: variable.categories[yes], percent: percents[yes] },
  };
}
