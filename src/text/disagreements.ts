import type { Scope } from '../analysis/estimate';
import type { Study } from '../study/study';
import { quoted, whole } from './format';
import { isMeasured, itemCount, scopeText } from './scope';

/** What the list of disagreements holds: `found` items, of which the first `listed` are shown. */
export function listedText(
  study: Study,
  scope: Scope,
  found: number,
  listed: number,
  isOfCell: boolean,
): string {
  const isRanked = !isOfCell && found > 1 && (scope.ratingsPerItem[1] > 2 || isMeasured(scope));
  const about = !isOfCell && scopeText(study, scope);
  const { merges = [] } = study.variables[scope.variables[0]];
  const sentences = [
    `${itemCount(study, found)}${about ? ` (${about})` : ''}${isRanked ? ', the most disputed first' : ''}.`,
    listed < found && `The first ${whole(listed)} are listed; the CSV has all.`,
    study.votes === 'first' && 'These are first votes, so some may have been settled since.',
    ...merges.map(({ from, into }) => `${quoted(from)} is shown as ${quoted(into)}.`),
  ];
  return sentences.filter(Boolean).join(' ');
}
