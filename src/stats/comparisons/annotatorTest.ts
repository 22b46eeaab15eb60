// The alternative annotator test (Calderon, Reichart and Dror 2025). Each person is left out in turn. On each of their
// items, they and the model are scored against the remaining people, and a side wins when its score is at least the
// other's. A one-sided t test asks whether mean(person wins − model wins) < ε, corrected over people by Benjamini and
// Yekutieli (2001).
import { mean } from 'd3-array';
import { fUpperTail } from '../quantiles';
import { codeOf, type Ratings } from '../ratings';
import { sum } from '../sums';

const FEWEST_ITEMS = 30;
const FALSE_DISCOVERY_RATE = 0.05;
/** Losses that are equal on paper can differ in their last digits. */
const TIE = 1e-12;

export interface AnnotatorTest {
  epsilon: number;
  /** The people who were left out in turn, and how many of them the model could replace. */
  people: number;
  replaced: number;
  /** `replaced` over `people`. The model passes at a half or more. */
  winningRate: number;
  passes: boolean;
  /** The mean, over the people, of the share of items that the model won. */
  advantageProbability: number;
}

interface Wins {
  items: number;
  /** The items that only the person won, and only the model. On the rest they tied. */
  person: number;
  model: number;
}

function countWins(ratings: Ratings, model: number, loss: (first: number, second: number) => number): Wins[] {
  const { start, rater, code, count } = ratings;
  const byRater = new Map<number, Wins>();
  count.forEach((items, row) => {
    const modelCode = codeOf(ratings, row, model);
    if (modelCode < 0 || start[row + 1] - start[row] < 3) return;
    for (let own = start[row]; own < start[row + 1]; own++) {
      if (rater[own] === model) continue;
      let [ofPerson, ofModel] = [0, 0];
      for (let at = start[row]; at < start[row + 1]; at++) {
        if (at === own || rater[at] === model) continue;
        ofPerson += loss(code[own], code[at]);
        ofModel += loss(modelCode, code[at]);
      }
      const wins = byRater.get(rater[own]) ?? { items: 0, person: 0, model: 0 };
      byRater.set(rater[own], wins);
      wins.items += items;
      if (ofPerson < ofModel * (1 - TIE)) wins.person += items;
      if (ofModel < ofPerson * (1 - TIE)) wins.model += items;
    }
  });
  return [...byRater.values()];
}

function pValue({ items, person, model }: Wins, epsilon: number): number {
  const average = (person - model) / items;
  const variance = (person + model - items * average ** 2) / (items - 1);
  if (!(variance > 0)) return average < epsilon ? 0 : 1;
  const t = (average - epsilon) / Math.sqrt(variance / items);
  const tail = fUpperTail(t * t, 1, items - 1) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** The largest i whose i-th smallest p is at most q·i/(m·Σ 1/j). */
function discoveries(pValues: number[]): number {
  const step = FALSE_DISCOVERY_RATE / (pValues.length * sum(pValues.map((_, rank) => 1 / (rank + 1))));
  return 1 + pValues.toSorted((a, b) => a - b).findLastIndex((p, rank) => p <= step * (rank + 1));
}

/**
 * `ratings` holds the people and the model. A score falls as the summed `loss` against the others rises, which is all
 * that a win depends on. Undefined when no one rated enough items.
 */
export function annotatorTest(
  ratings: Ratings,
  model: number,
  loss: (first: number, second: number) => number,
  epsilon: number,
): AnnotatorTest | undefined {
  const tested = countWins(ratings, model, loss).filter(({ items }) => items >= FEWEST_ITEMS);
  const advantageProbability = mean(tested, ({ items, person }) => 1 - person / items);
  if (advantageProbability === undefined) return undefined;
  const replaced = discoveries(tested.map((wins) => pValue(wins, epsilon)));
  const winningRate = replaced / tested.length;
  return {
    epsilon,
    people: tested.length,
    replaced,
    winningRate,
    passes: winningRate >= 0.5,
    advantageProbability,
  };
}
