// One rater against what the others say together: their commonest rating, or the mean of their measurements.
import { codeOf, type Ratings } from '../ratings';

/** Two raters: 0 is the one, and 1 the consensus. The rows are those of `ratings`; one with no consensus has no items. */
function withConsensus(
  ratings: Ratings,
  one: number,
  consensusOf: (codes: number[], row: number) => number,
): Ratings {
  const rows = ratings.count.length;
  const code = new Uint32Array(2 * rows);
  const count = ratings.count.map((items, row) => {
    const others: number[] = [];
    for (let at = ratings.start[row]; at < ratings.start[row + 1]; at++) {
      if (ratings.rater[at] !== one) others.push(ratings.code[at]);
    }
    const [own, consensus] = [codeOf(ratings, row, one), others.length > 0 ? consensusOf(others, row) : -1];
    if (own < 0 || consensus < 0) return 0;
    code.set([own, consensus], 2 * row);
    return items;
  });
  const start = new Uint32Array(rows + 1).map((_, row) => 2 * row);
  return {
    start,
    rater: new Uint16Array(2 * rows).map((_, at) => at % 2),
    code,
    count,
    cluster: ratings.cluster,
  };
}

/** An item on which two ratings tie for commonest is left out. */
export function againstMajority(ratings: Ratings, one: number): Ratings {
  return withConsensus(ratings, one, (codes) => {
    const votes = new Map<number, number>();
    for (const code of codes) votes.set(code, (votes.get(code) ?? 0) + 1);
    const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
    return first[1] === second?.[1] ? -1 : first[0];
  });
}

/** The means are new values, so they follow the given ones. */
export function againstMean(
  ratings: Ratings,
  one: number,
  given: Float64Array,
): [Ratings, values: Float64Array] {
  const values = new Float64Array(given.length + ratings.count.length);
  values.set(given);
  const paired = withConsensus(ratings, one, (codes, row) => {
    values[given.length + row] = codes.reduce((total, code) => total + given[code], 0) / codes.length;
    return given.length + row;
  });
  return [paired, values];
}
