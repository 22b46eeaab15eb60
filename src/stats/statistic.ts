// Every coefficient for categories is (po − pe)/(1 − pe) = 1 − observed/expected disagreement. Disagreements keep
// their digits when po and pe are both close to 1.

/** A smooth function of the shares of some cells, NaN where undefined. It fills in `gradient` if given one. */
export type Statistic = (shares: Float64Array, gradient?: Float64Array) => number;

/** The mean distance between two ratings of one item, and what chance would make it. Their gradients average 0. */
export interface Disagreement {
  observed: Statistic;
  expected: Statistic;
}

export function chanceCorrected({ observed, expected }: Disagreement, cells: number): Statistic {
  const observedSlopes = new Float64Array(cells);
  return (shares, gradient) => {
    const byChance = expected(shares, gradient);
    const ratio = observed(shares, gradient && observedSlopes) / byChance;
    for (let cell = 0; gradient && cell < cells; cell++) {
      gradient[cell] = (ratio * gradient[cell] - observedSlopes[cell]) / byChance;
    }
    return 1 - ratio;
  };
}
