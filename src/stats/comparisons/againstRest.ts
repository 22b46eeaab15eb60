import { squareOf, type Ratings } from '../ratings';

/**
 * One rater (rows) against the other ratings of the same items (columns). Each item counts once, divided among the
 * others who rated it, so the table works however seldom any two raters meet.
 */
export function againstRestTable(ratings: Ratings, categories: number, one: number): number[][] {
  const { start, rater, code, count } = ratings;
  const table = squareOf(categories, () => 0);
  for (let row = 0; row < count.length; row++) {
    const others = start[row + 1] - start[row] - 1;
    for (let own = start[row]; own < start[row + 1] && rater[own] <= one; own++) {
      if (rater[own] !== one) continue;
      for (let at = start[row]; at < start[row + 1]; at++) {
        if (at !== own) table[code[own]][code[at]] += count[row] / others;
      }
    }
  }
  return table;
}
