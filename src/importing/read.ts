import { InputError } from '../study/limits';
import type { Reading } from '../study/reading';
import type { Hints, Notice, Outcome } from '../study/readingOutcome';
import { READING_PROBLEMS } from '../text/messages/reading';
import { outcomeOf, visiblePlaces } from './outcome';
import type { ParsedFile } from './parse/parseFile';
import { withoutFollowers, withoutNamesBeside } from './propose/followers';
import { rankedProposals } from './propose/rank';
import { detailsOf, reusedReading, withStageAdded } from './propose/reuse';
import { SAMPLE, SHOWN } from './thresholds';

/** Notices that say how the files were read, and give no cause to doubt it. */
const HARMLESS: Notice['about'][] = ['firstVotes', 'maybeAsYes', 'spansLeftOut'];

/** No detail was a choice either. Who is a model is read from names, which among three raters moves the number. */
function isSettled({ study, account }: Outcome): boolean {
  if (!study || !account || (study.kinds && study.raters.length > 2)) return false;
  return (
    account.questions.every(({ open }) => !open) &&
    account.notices.every(({ about }) => HARMLESS.includes(about))
  );
}

function rolesOf({ tool, counts, tables }: Reading): string {
  return JSON.stringify([
    tool,
    counts,
    tables.map(({ file, sheet, names, columns }) => [file, sheet, names, columns]),
  ]);
}

function othersThan(shown: Reading, readings: Reading[]): Reading[] {
  const distinct = new Map(readings.map((reading) => [rolesOf(reading), reading]));
  distinct.delete(rolesOf(shown));
  return [...distinct.values()].slice(0, SHOWN.others);
}

/** A proposal that pairs no ratings gives way to the next that does. A tool's export is never read as anything else. */
function bestOutcome(files: ParsedFile[], [best, ...others]: Reading[]): Outcome {
  const outcome = outcomeOf(files, best);
  if (outcome.account?.compared !== 0 || best.tool || best.tables.length > 1) return outcome;
  for (const reading of others.slice(0, SAMPLE.candidates)) {
    const other = outcomeOf(files, reading);
    if (other.study) return other;
  }
  return outcome;
}

/** Applies a reading as it stands. Details that it leaves open get the answers proposed for its roles. */
export function applyReading(files: ParsedFile[], reading: Reading): Outcome {
  return outcomeOf(files, reading);
}

/** Applies the best reading of the files, and lists the others. It throws only if they hold no table at all. */
export function proposeReading(files: ParsedFile[], hints: Hints = {}): Outcome {
  const { earlier, tables, each } = hints;
  const places = tables ?? visiblePlaces(files);
  const proposals = rankedProposals(files, places, hints);
  if (proposals.length === 0) throw new InputError(READING_PROBLEMS.empty(files[0].name));
  const areNewFiles = !tables && !each;
  const details = earlier && !areNewFiles ? detailsOf(earlier) : {};
  // What to do with repeats depends on the roles, which are new.
  const readings = proposals.map(({ reading }) => ({ ...reading, ...details, repeats: reading.repeats }));
  const comesAtOnce = (outcome: Outcome): boolean =>
    areNewFiles &&
    proposals[0].atOnce === true &&
    rolesOf(outcome.reading) === rolesOf(readings[0]) &&
    isSettled(outcome);

  const reused = earlier && areNewFiles && reusedReading(files, places, earlier, readings[0]);
  const again = reused && outcomeOf(files, reused);
  if (again && again.study) {
    const hasAnswers = Object.entries(detailsOf(reused)).some(
      ([key, answer]) => answer !== readings[0][key as keyof Reading],
    );
    return {
      ...again,
      reused: true,
      atOnce: !hasAnswers && comesAtOnce(again),
      others: othersThan(reused, readings),
    };
  }
  const longer = earlier && each === 'stage' && !tables && withStageAdded(files, places, earlier);
  if (longer) return { ...outcomeOf(files, longer), others: othersThan(longer, readings) };

  const outcome = bestOutcome(files, readings);
  const others = othersThan(outcome.reading, readings);
  const bySlot = withoutNamesBeside(outcome.reading);
  const { study } = bySlot ? outcomeOf(files, bySlot) : outcome;
  const trimmed = study && withoutFollowers(outcome.reading, study);
  if (trimmed) return { ...outcomeOf(files, trimmed), others: [outcome.reading, ...others] };
  return { ...outcome, atOnce: comesAtOnce(outcome), others };
}
