import { greatest } from 'd3-array';
import { REPEATS, type Reading, type Repeats } from '../../study/reading';
import { columnName, withRole } from '../../study/readingEdits';
import { keysOf } from '../tables/keys';
import { partitionBy } from '../tables/partition';
import { SHARE, SIZE } from '../thresholds';
import type { RepeatCounts } from './gather';
import type { Option, Questions } from './questions';
import type { Source } from './rows';

/** The answer that discards nothing. Copies count once, and rows that always differ are one label each. */
export function proposedForRepeats(
  { pairs, count, conflicting, allDifferent }: RepeatCounts,
  isMeasured: boolean,
): Repeats {
  if (conflicting === 0) return 'first';
  const areLabels =
    count >= Math.max(SIZE.evidence, SHARE.few * pairs) && allDifferent >= SHARE.allButSlips * count;
  return areLabels && !isMeasured ? 'combine' : 'keep';
}

/** Repeats usually mean that the key lacks a column. Of those that end them, this is the one with the fewest values. */
function withColumnAdded(sources: Source[], reading: Reading): Option | undefined {
  const distinctRows = ({ table, uses }: Source, added: number[]): number => {
    const [first, ...others] = table.columns.flatMap((column, at) =>
      added.includes(at) ||
      ['item', 'rater', 'variable', 'session', 'group', 'cluster'].includes(uses[at].role)
        ? [keysOf(column).codes]
        : [],
    );
    return first ? partitionBy(first, ...others).size : table.size;
  };
  const source = sources.find((one) => distinctRows(one, []) < one.table.size);
  if (!source) return undefined;
  const placesOf = (header: string, at: number): number[] =>
    sources.map(({ uses }) =>
      uses[at]?.header === header ? at : uses.findIndex((use) => header !== '' && use.header === header),
    );
  const enders = Array.from(source.uses.keys()).filter(
    (at) =>
      source.uses[at].role === 'unused' &&
      !placesOf(source.uses[at].header, at).includes(-1) &&
      distinctRows(source, [at]) === source.table.size,
  );
  const best = greatest(enders, (at) => -keysOf(source.table.columns[at]).size);
  if (best === undefined) return undefined;
  const changed = placesOf(source.uses[best].header, best).reduce(
    (next, at, table) => withRole(next, table, [at], 'item'),
    reading,
  );
  return [{ addToKey: columnName(source.uses[best], best) }, { ...changed, repeats: undefined }];
}

export function askAboutRepeats(
  questions: Questions,
  sources: Source[],
  { count, conflicting }: RepeatCounts,
  example: { item: string; rater: string },
  answer: Repeats,
): void {
  const { reading } = questions;
  const answers = REPEATS.filter(
    (one) => conflicting > 0 || one === answer || one === 'keep' || one === 'first',
  );
  const options = answers.map((repeats): Option => [{ repeats }, { repeats }]);
  const added = reading.tool ? undefined : withColumnAdded(sources, reading);
  const doubt = { about: 'repeats', ...example, count, conflicting } as const;
  questions.ask(
    doubt,
    added ? [added, ...options] : options,
    answers.indexOf(answer) + (added ? 1 : 0),
    !reading.repeats,
  );
}
