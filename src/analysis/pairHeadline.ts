import { pairTable } from '../stats/ratings';
import { diagonalTotal, margins, sum } from '../stats/sums';
import { weightMatrix } from '../stats/weights';
import type { Pair } from '../study/settings';
import type { Study, Variable } from '../study/study';
import type { Coefficient } from './coefficient';
import { listOf } from '../text/format';
import type { Headline } from './headline';
import {
  methodFor,
  PAIR_COEFFICIENTS,
  pairCoefficient,
  pairEstimate,
  type PairCoefficientId,
  type PairInput,
} from './pairCoefficient';
import { weightingOf, type Weighting } from './weighting';
import type { OnProgress } from '../stats/intervals/bootstrap';

/** Two raters' table, with all that is needed to analyse and describe it. */
export interface PairData extends PairInput {
  weighting: Weighting;
  pair: Pair;
  raters: [string, string];
  categories: string[];
}

export function pairData(study: Study, variable: Variable, pair: Pair): PairData {
  const { weights, interval, level } = study.settings;
  return {
    table: pairTable(variable.ratings, variable.categories.length, ...pair),
    weighting: weightingOf(variable, weights),
    interval,
    level,
    pair,
    raters: [study.raters[pair[0]], study.raters[pair[1]]],
    categories: variable.categories,
  };
}

export function unweighted(input: PairInput): PairInput {
  const matrix = weightMatrix('unweighted', Array.from(input.table.keys()));
  return { ...input, weighting: { scheme: 'unweighted', matrix } };
}

/** Two named raters of independent items in categories: the case that the first screen solves by itself. */
export function isPlainPair(study: Study, variable: Variable): boolean {
  return (
    study.raters.length === 2 && !study.unnamedRaters && !variable.measurements && !variable.ratings.cluster
  );
}

/** Plain explanations of the tables that puzzle people. */
function tableNotes(data: PairData, coefficient: Coefficient): string[] {
  const { table, raters, categories, weighting } = data;
  const { rows, columns, total } = margins(table);
  if (coefficient.value === null) return [];
  const notes: string[] = [];
  const constant = [rows, columns].flatMap((totals, side) =>
    totals.includes(total) ? [`${raters[side]} chose “${categories[totals.indexOf(total)]}” every time`] : [],
  );
  if (constant.length > 0 && coefficient.id === 'cohen') {
    notes.push(`${listOf(constant)}, which forces kappa to 0 however often they agree. It cannot be tested.`);
  } else if (diagonalTotal(table) === total) {
    notes.push(
      'The raters agreed on every item. More items could still bring disagreements, so read the lower limit.',
    );
  }
  if (total < 30) notes.push('With fewer than 30 items the estimate is rough: report the interval with it.');
  const unused = categories.filter((_, index) => rows[index] + columns[index] === 0);
  if (
    unused.length > 0 &&
    weighting.scheme !== 'unweighted' &&
    ['score', 'likelihood'].includes(methodFor(data))
  ) {
    const names =
      unused.length > 4 ? `${unused.length} of the categories` : listOf(unused.map((one) => `“${one}”`));
    notes.push(
      `Nobody used ${names}. An unused level allows a larger miss, which can widen a weighted interval.`,
    );
  }
  return notes;
}

/** The headline for one pair of raters. With `withInterval` false it is instant at any size. */
export function pairHeadline(
  study: Study,
  variable: Variable,
  data: PairData,
  withInterval = true,
  onProgress?: OnProgress,
): Headline {
  const id: PairCoefficientId = PAIR_COEFFICIENTS.find((one) => one === study.settings.headline) ?? 'cohen';
  const coefficient = withInterval ? pairCoefficient(id, data, onProgress) : pairEstimate(id, data);
  const items = margins(data.table).total;
  const isWeighted = data.weighting.scheme !== 'unweighted';
  return {
    coefficient,
    items,
    unrated: sum(variable.ratings.count) - items,
    raters: data.pair,
    weights: data.weighting.scheme,
    pair: data.pair,
    choices: [...PAIR_COEFFICIENTS],
    beside:
      isWeighted && items > 0
        ? [{ name: 'Unweighted kappa', ...pairEstimate('cohen', unweighted(data)) }]
        : [],
    notes: tableNotes(data, coefficient),
  };
}
