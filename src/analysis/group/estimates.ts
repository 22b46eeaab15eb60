import type { Fit } from '../../stats/raters/fit';
import { congerFit, measurementAlphaFit, pooledFit } from '../../stats/raters/groupFit';
import { lightFit } from '../../stats/raters/light';
import { pairFit } from '../../stats/raters/pairFit';
import { itemsWith, sizeOf } from '../../stats/patterns';
import { lowestValue } from '../../stats/tableCoefficient';
import { pairTable } from '../../stats/ratings';
import { selectRows } from '../../stats/rows';
import { isIcc, type CoefficientId, type Pair } from '../../study/settings';
import type { Ratings } from '../../study/study';
import { undefinedBecause, type Coefficient } from '../coefficient';
import {
  methodFor,
  PAIR_COEFFICIENTS,
  pairCoefficient,
  pairEstimate,
  type PairCoefficientId,
  type PairInput,
} from '../pairCoefficient';
import type { Weighting } from '../weighting';
import { fitEstimate, type IntervalPlan } from './fitEstimate';
import { iccOfSquares, squaresOf } from './iccEstimates';
import type { Scope } from './scope';
import type { OnProgress } from '../../stats/intervals/bootstrap';

/** A coefficient, and the pair of raters that it is for if it comes from a table. */
export interface Target {
  id: CoefficientId;
  pair: Pair;
  /** For Light's kappa: the mean over this rater's pairs, in place of the people's. */
  onlyWith?: number;
}

/** The coefficient's name among those of a table, if that is where it comes from. */
export function tableId({ isPair, weighting }: Scope, id: CoefficientId): PairCoefficientId | undefined {
  return weighting && (isPair || id === 'cohen') ? PAIR_COEFFICIENTS.find((one) => one === id) : undefined;
}

/** Fits without the rows that hold no item or no rating, which the solver would take for patterns not yet seen. */
export function onRatedRows<Result extends Fit>(
  ratings: Ratings,
  fitTo: (rows: Ratings) => Result | undefined,
): Result | undefined {
  const rows = Array.from(ratings.count.keys()).filter(
    (row) => ratings.count[row] > 0 && sizeOf(ratings, row) > 0,
  );
  const fit = fitTo(selectRows(ratings, rows));
  if (!fit) return undefined;
  const cellOfRow = new Int32Array(ratings.count.length).fill(-1);
  rows.forEach((row, kept) => (cellOfRow[row] = fit.cellOfRow[kept]));
  return { ...fit, cellOfRow };
}

/** Undefined for an ICC, and for a coefficient that these ratings leave undefined. */
export function fitOf(scope: Scope, { id, pair, onlyWith }: Target): Fit | undefined {
  const { ratings, people, metric, weighting } = scope;
  if (isIcc(id)) return undefined;
  if (!weighting) return measurementAlphaFit(people, metric);
  const ofTable = tableId(scope, id);
  if (ofTable) return pairFit(ofTable, ratings, pair, weighting.matrix);
  if (id === 'light')
    return onRatedRows(onlyWith === undefined ? people : ratings, (rows) => lightFit(rows, metric, onlyWith));
  if (id === 'conger') return onRatedRows(people, (rows) => congerFit(rows, metric));
  return pooledFit(id === 'cohen' || id === 'scott' ? 'fleiss' : id, people, metric);
}

function inputOf({ ratings, settings }: Scope, weighting: Weighting, pair: Pair): PairInput {
  const { interval, level } = settings;
  return { table: pairTable(ratings, weighting.matrix.length, ...pair), weighting, interval, level };
}

function planFor({ settings: { interval, level }, weighting }: Scope, id: CoefficientId): IntervalPlan {
  const isSymmetric = interval === 'wald' || interval === 'simple';
  if (!weighting)
    return { method: isSymmetric ? 't' : interval === 'bootstrap' ? interval : 'fisher', level, lowest: -1 };
  const method = methodFor({ table: weighting.matrix, weighting, interval, level });
  const model = id === 'gwet' || id === 'bp' || id === 'percent' ? id : 'scott';
  const isUnbounded = weighting.scheme === 'custom' && id !== 'percent';
  return {
    method: method === 'wald' || method === 'simple' ? 't' : method,
    level,
    lowest: isUnbounded ? -Infinity : lowestValue(model, weighting.matrix),
  };
}

function whyUndefined({ people, weights, weighting }: Scope, id: CoefficientId): string {
  if (itemsWith(people, 2) === 0) return 'No item has two or more ratings.';
  if (!weighting) return 'Every measurement is the same, so the formula divides 0 by 0.';
  const which = id === 'light' ? 'Each pair of raters used' : 'The raters used';
  const what =
    weights === 'unweighted' ? 'one and the same category' : 'only categories that count as agreeing';
  return `${which} ${what} throughout, so chance alone gives 100% agreement and the formula divides 0 by 0.`;
}

/** Any coefficient on the scope's items, under its weights and with its kind of interval. */
export function estimateOf(
  scope: Scope,
  target: Target,
  withInterval = true,
  onProgress?: OnProgress,
): Coefficient {
  const { id, pair } = target;
  const { ratings, weighting, settings } = scope;
  if (isIcc(id)) {
    const { test: _test, ...coefficient } = iccOfSquares(id, squaresOf(scope), settings.level);
    return coefficient;
  }
  const ofTable = tableId(scope, id);
  const fit = ofTable && !ratings.cluster ? undefined : fitOf(scope, target);
  if (fit) {
    const estimate = fitEstimate(fit, ratings, withInterval ? planFor(scope, id) : undefined, onProgress);
    return { id, ...estimate, po: fit.po, pe: fit.pe };
  }
  if (!ofTable || !weighting) return { id, ...undefinedBecause(whyUndefined(scope, id)) };
  const input = inputOf(scope, weighting, pair);
  return withInterval ? pairCoefficient(ofTable, input, onProgress) : pairEstimate(ofTable, input);
}
