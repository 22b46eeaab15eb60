import type { Result } from '../../analysis/result';
import { COEFFICIENTS } from '../../stats/coefficients';
import type { Study } from '../../study/study';
import { intervalLine, leadText, noteText } from '../notes';
import { capitalised, fixed } from '../format';
import { coefficientName } from '../names';

/** What a reader of the number needs to know. Empty for a plain table with nothing amiss. */
export function cardNotes(study: Study, result: Result): string {
  const { estimate, notes, unweighted } = result;
  const { chance, summary } = COEFFICIENTS[estimate.id];
  // An ICC's form comes from the user's answers about the design, which the card must not contradict.
  const lead = chance.from === 'variance' ? `${capitalised(summary)}.` : leadText(study, result);
  const describesInterval = estimate.interval && (lead ?? estimate.clusters);
  return [
    typeof unweighted?.value === 'number' &&
      `Unweighted, ${coefficientName(unweighted)} is ${fixed(unweighted.value)}.`,
    ...notes.map((note) => noteText(study, result, note)),
    lead,
    describesInterval && intervalLine(study, estimate),
  ]
    .filter(Boolean)
    .join(' ');
}
