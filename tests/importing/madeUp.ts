import { randomLcg } from 'd3-random';
import Papa from 'papaparse';

export type Cell = string | number;

const WORDS = 'care trial adult pain sleep nurse home dose risk cohort survey pilot effect outcome'.split(
  ' ',
);

/** Seeded made-up data. */
export class MadeUp {
  private readonly random: () => number;

  constructor(seed = 1) {
    this.random = randomLcg(seed);
  }

  pick<T>(values: readonly T[]): T {
    return values[Math.floor(this.random() * values.length)];
  }

  /** For each item, one label from each rater, who mostly agree. */
  ratings<T>(items: number, labels: readonly T[], raters = 2): T[][] {
    return Array.from({ length: items }, () => {
      const truth = this.pick(labels);
      return Array.from({ length: raters }, () => (this.random() < 0.7 ? truth : this.pick(labels)));
    });
  }

  text(words = 8): string {
    return Array.from({ length: words }, () => this.pick(WORDS)).join(' ');
  }

  shuffled<T>(values: readonly T[]): T[] {
    return values
      .map((value) => [this.random(), value] as const)
      .sort((a, b) => a[0] - b[0])
      .map(([, value]) => value);
  }
}

export function csv(rows: Cell[][], delimiter = ','): string {
  return rows.map((row) => Papa.unparse([row], { delimiter })).join('\n');
}

/** How often each combination of ratings comes, for the items that have two or more. */
export function tallyOf(items: Cell[][]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const ratings of items.filter((item) => item.filter((cell) => cell !== '').length > 1)) {
    counts.set(ratings.join('|'), (counts.get(ratings.join('|')) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}

/** A row for each item, under a header given with commas. */
export function table<T>(
  header: string,
  data: T[][],
  row: (ratings: T[], at: number) => Cell[],
  delimiter = ',',
): string {
  return csv([header.split(','), ...data.map(row)], delimiter);
}

/** For fast-check. FUZZ_RUNS=20000 gives a long run. */
export const runs = (usual: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
});
