import { range, sum } from 'd3-array';
import { codeOf } from '../../stats/ratings';
import type { ColumnUse, Reading, Reason } from '../../study/reading';
import { withColumns } from '../../study/readingEdits';
import { kindOf, type Study } from '../../study/study';
import { isBareRatingWord, mentionsConsensus, patternOf, plainWords } from '../tables/words';
import { SAMPLE, SHARE, SIZE } from '../thresholds';

// A consensus or a tie-breaker has the raters' labels, but follows from their ratings and is not one more opinion.

/** Items on which two or more others were of one mind (0), or were not (1). */
interface Habit {
  all: [number, number];
  rated: [number, number];
  /** Items on which this rater went against all the others, or beyond all their numbers. */
  dissent: number;
}

function habitsOf(study: Study, people: number[]): Habit[] {
  const habits = people.map((): Habit => ({ all: [0, 0], rated: [0, 0], dissent: 0 }));
  for (const { ratings, measurements, categories } of study.variables) {
    const areNumbers =
      measurements !== undefined || categories.every((label) => Number.isFinite(Number(label)));
    ratings.count.subarray(0, SAMPLE.keyRows).forEach((count, row) => {
      const given = people.map((person) => codeOf(ratings, row, person));
      given.forEach((own, at) => {
        const others = given.filter((other, who) => who !== at && other >= 0);
        if (others.length < 2) return;
        const [low, high] = [Math.min(...others), Math.max(...others)];
        habits[at].all[Number(low < high)] += count;
        if (own < 0) return;
        habits[at].rated[Number(low < high)] += count;
        if ((areNumbers || low === high) && (own < low || own > high)) habits[at].dissent += count;
      });
    });
  }
  return habits;
}

/** "bo_updated" is just Bo's file, unless there is another from Bo. */
function isNamedConsensus(name: string, all: string[]): boolean {
  const rest = plainWords(name)
    .replace(/\b(final|updated|revised|corrected|amended)\b/g, '')
    .trim();
  return (
    mentionsConsensus(name) &&
    (!rest ||
      mentionsConsensus(rest) ||
      isBareRatingWord(rest) ||
      all.some((other) => plainWords(other) === rest))
  );
}

function reasonsByHabit(study: Study, people: number[]): (Reason | undefined)[] {
  const habits = habitsOf(study, people);
  const patterns = people.map((person) => patternOf(study.raters[person]));
  return habits.map(({ all, rated, dissent }, at) => {
    const [ofSettled, ofDisputed] = [rated[0] / all[0], rated[1] / all[1]];
    if (
      Math.min(all[0], rated[1]) >= SIZE.evidence &&
      ofDisputed >= SHARE.most &&
      ofSettled <= ofDisputed - SHARE.half
    )
      return 'tieBreaker';
    // A good rater may never dissent by chance, so the others must do so often, and be named otherwise.
    const others = habits.toSpliced(at, 1).map((habit) => habit.dissent);
    const isApart = !patterns.toSpliced(at, 1).includes(patterns[at]);
    return dissent === 0 && isApart && !others.includes(0) && sum(others) > SIZE.evidence * others.length
      ? 'consensus'
      : undefined;
  });
}

function findFollowers(study: Study): Map<string, Reason> {
  const { raters } = study;
  const people = range(raters.length).filter((rater) => kindOf(study, rater) === 'person');
  if (people.length < 3 || study.unnamedRaters || study.sessions) return new Map();
  const named = people.map((person) =>
    isNamedConsensus(raters[person], raters) ? ('consensus' as const) : undefined,
  );
  const reasons =
    named.some(Boolean) || people.length > SIZE.comparedRaters ? named : reasonsByHabit(study, people);
  const found = people.flatMap((person, at) => (reasons[at] ? [[raters[person], reasons[at]] as const] : []));
  return new Map(people.length - found.length > 1 ? found : []);
}

/** Where names stand beside the ratings, it is a column that breaks ties, whoever filled it in. */
export function withoutNamesBeside(reading: Reading): Reading | undefined {
  const isBeside = ({ role, names }: ColumnUse): boolean => role === 'rater' && names?.rater !== undefined;
  const [{ columns }] = reading.tables;
  const positions = range(columns.length).filter((at) => isBeside(columns[at]));
  return positions.length > 2
    ? withColumns(reading, 0, positions, ({ header }) => ({ header, role: 'unused' }))
    : undefined;
}

/** The reading without such raters, if it has any. One who has columns of their own loses them. */
export function withoutFollowers(reading: Reading, study: Study): Reading | undefined {
  const followers = findFollowers(study);
  if (followers.size === 0) return undefined;
  const listed = new Map(followers);
  const tables = reading.tables.map((table) => ({
    ...table,
    columns: table.columns.map((use) => {
      const why = use.role !== 'unused' ? followers.get(use.names?.rater ?? '') : undefined;
      if (why) listed.delete(use.names?.rater ?? '');
      return why ? { header: use.header, role: 'unused' as const, why } : use;
    }),
  }));
  if (listed.size === 0) return { ...reading, tables };
  const leftOut = [...listed.keys()].map((name) => [name, 'leftOut'] as const);
  return { ...reading, tables, whyLeftOut: listed, raters: new Map([...leftOut, ...(reading.raters ?? [])]) };
}
