import { range, sort } from 'd3-array';
import type { Table } from '../../stats/ratings';
import { dueByChance, searchTables, tableOf, type Run } from './fittingTables';
import type { Printed, Span } from './printed';
import type { Implied } from './spans';

interface TableSummary {
  /** Exact if the search was complete. */
  count: number;
  isComplete: boolean;
  /** Every table that fits or, if there are too many to list, the examples. */
  tables: Table[];
  /** Every table or, if there are too many to work out, an even sample with the most extreme ones. */
  examples: Table[];
  /** Absent when no table fits. */
  implied?: Implied;
}

const MOST_LISTED = 20_000;
const MOST_SOLVED = 1000;
const SAMPLED = 200;

/** The least and greatest value of a figure, with a table for each. */
class Extremes {
  readonly span: Span = [Infinity, -Infinity];
  readonly tables: Table[] = [];

  constructor(private readonly items: number) {}

  add(value: number, run: Run, disagreements: number): void {
    if (value < this.span[0])
      [this.span[0], this.tables[0]] = [value, tableOf(this.items, run, disagreements)];
    if (value > this.span[1])
      [this.span[1], this.tables[1]] = [value, tableOf(this.items, run, disagreements)];
  }
}

const sizeOf = ({ fewest, most }: Run): number => (most - fewest) / 2 + 1;

/** One table in every `step`. */
function listTables(printed: Printed, items: number, step: number): Table[] {
  const tables: Table[] = [];
  let next = 0;
  searchTables(printed, items, (run) => {
    for (; next < sizeOf(run); next += step) tables.push(tableOf(items, run, run.fewest + 2 * next));
    next -= sizeOf(run);
  });
  return tables;
}

export function summariseTables(printed: Printed, items: number): TableSummary {
  const figures = range(6).map(() => new Extremes(items));
  const [agreement, chance, kappa, prevalence, positivesA, positivesB] = figures;
  let visited = 0;
  const standsFor = searchTables(printed, items, (run) => {
    const { first, second, fewest, most } = run;
    const due = dueByChance(items, first, second);
    visited += sizeOf(run);
    agreement.add(1 - fewest / items, run, fewest);
    agreement.add(1 - most / items, run, most);
    if (due > 0) kappa.add(1 - fewest / due, run, fewest);
    if (due > 0) kappa.add(1 - most / due, run, most);
    chance.add(1 - due / items, run, fewest);
    prevalence.add(Math.min(first + second, 2 * items - first - second) / (2 * items), run, fewest);
    positivesA.add(first, run, fewest);
    positivesB.add(second, run, fewest);
  });
  const [count, isComplete] = [visited * standsFor, standsFor === 1];
  if (count === 0) return { count, isComplete, tables: [], examples: [] };

  const sample = listTables(printed, items, count <= MOST_SOLVED ? 1 : Math.ceil(visited / SAMPLED));
  const withExtremes = [...sample, ...figures.flatMap((figure) => figure.tables)];
  const examples = [...new Map(withExtremes.map((table) => [table.join(), table])).values()];
  const tables = isComplete && count <= MOST_LISTED ? listTables(printed, items, 1) : examples;
  return {
    count,
    isComplete,
    // Raters are most often about equally strict, so those tables come first.
    tables: sort(tables, (table) => Math.abs(table[0][1] - table[1][0])),
    examples,
    implied: {
      agreement: agreement.span,
      chance: chance.span,
      kappa: kappa.tables.length > 0 ? kappa.span : undefined,
      prevalence: prevalence.span,
      positivesA: positivesA.span,
      positivesB: positivesB.span,
    },
  };
}
