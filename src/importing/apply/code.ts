import { InputError, LIMITS } from '../../study/limits';
import type { RaterUse, Reading, Repeats } from '../../study/reading';
import { READING_PROBLEMS } from '../../text/messages/reading';
import {
  cellCodes,
  countRatings,
  gather,
  SetList,
  settleRepeats,
  type ByItem,
  type RaterCounts,
  type RepeatCounts,
} from './gather';
import { checkLabels } from './labelDoubts';
import { tallyLabels, type Tally } from './labels';
import { placeRatings, someRows, type Placed, type RatingColumn } from './place';
import { Questions } from './questions';
import { raterNames, raterUses } from './raters';
import type { Source } from './rows';
import { scalesOf, type Scale } from './scales';
import { rowsWhere } from '../parse/column';

export interface CodedVariable {
  tally: Tally;
  scale: Scale;
  sets: SetList;
  byItem: ByItem;
}

/** The ratings of a reading as codes, item by item. */
export interface Coded {
  placed: Placed;
  variables: CodedVariable[];
  /** Everyone named, with those who are left out or rated nothing. */
  raters: { name: string; use: RaterUse; ratings: number; missing: number }[];
  /** The raters of the study, whom `ByItem.rater` indexes. */
  included: Coded['raters'];
  repeats: RepeatCounts;
  questions: Questions;
  /** A rater whose labels must be matched before there can be a study. */
  unmatched?: string;
}

function checkLimits({ raters, sessions, variables }: Placed): void {
  if (raters.length > LIMITS.raters) throw new InputError(READING_PROBLEMS.tooManyRaters(raters.length));
  if (sessions.length > LIMITS.sessions)
    throw new InputError(READING_PROBLEMS.tooMany(sessions.length, 'session', LIMITS.sessions));
  if (variables.length > LIMITS.columns)
    throw new InputError(READING_PROBLEMS.tooMany(variables.length, 'variable', LIMITS.columns));
}

/** A rater who is left out must not bring labels to the scale. */
function withoutLeftOut(ratingColumns: RatingColumn[], uses: RaterUse[]): RatingColumn[] {
  if (!uses.includes('leftOut')) return ratingColumns;
  return ratingColumns.flatMap((ratingColumn) => {
    const { rater } = ratingColumn;
    if (typeof rater === 'number') return uses[rater] === 'leftOut' ? [] : ratingColumn;
    return someRows(
      ratingColumn,
      rowsWhere(rater.length, (row) => uses[rater[row]] !== 'leftOut'),
    );
  });
}

/** With no `answer`, the first of any repeats stands. */
export function codeRatings(sources: Source[], reading: Reading, answer?: Repeats): Coded {
  const placed = placeRatings(sources, answer === 'keep');
  checkLimits(placed);
  const questions = new Questions(reading);
  const names = raterNames(placed.raters);
  const uses = raterUses(names, reading);
  const known = { combined: answer === 'combine', declared: sources[0].table.categories };
  const tallies = placed.variables.map(({ name, ratingColumns }) =>
    tallyLabels({ name, ratingColumns: withoutLeftOut(ratingColumns, uses) }, questions, known),
  );
  const unmatched = tallies.map((tally) => checkLabels(tally, names, questions, known)).find(Boolean);

  const counts: RaterCounts = {
    ratings: new Float64Array(names.length),
    missing: new Float64Array(names.length),
  };
  const coded = scalesOf(tallies, reading, known.declared).map((scale, at) => {
    const sets = new SetList();
    const codes = cellCodes(tallies[at], scale, sets);
    countRatings(tallies[at], codes, counts);
    return { tally: tallies[at], scale, sets, codes };
  });
  const raters = names.map((name, at) => ({
    name,
    use: uses[at],
    ratings: counts.ratings[at],
    missing: counts.missing[at],
  }));
  let next = 0;
  const raterOf = Int32Array.from(raters, ({ ratings }) => (ratings > 0 ? next++ : -1));
  const repeats: RepeatCounts = { pairs: 0, count: 0, conflicting: 0, allDifferent: 0 };
  const variables = coded.map(({ codes, ...variable }) => {
    const byItem = gather(variable.tally, codes, placed.row.length, raterOf);
    settleRepeats(byItem, answer ?? 'first', variable.sets, repeats);
    return { ...variable, byItem };
  });
  return {
    placed,
    variables,
    raters,
    included: raters.filter(({ ratings }) => ratings > 0),
    repeats,
    questions,
    unmatched,
  };
}
