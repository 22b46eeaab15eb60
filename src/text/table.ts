import type { Part } from '../analysis/part';
import type { Study } from '../study/study';
import { listOf, quoted } from './format';

/** Says which part of the study a table that cannot be typed into is of. */
export function partOfTable(study: Study, { variable, label, group, session, rater }: Part): string {
  const { categories } = study.variables[variable];
  const { groups, sessions, raters } = study;
  const parts = [
    label !== undefined && `the label ${quoted(categories[label])}`,
    groups &&
      group !== undefined &&
      `the ${groups.areStages ? 'stage' : 'group'} ${quoted(groups.labels[group])}`,
    sessions &&
      (session === undefined
        ? `${raters[rater ?? 0]}’s own sessions`
        : `the session ${quoted(sessions[session])}`),
  ];
  return `Counted from the ratings for ${listOf(parts.filter((part) => typeof part === 'string'))}.`;
}

export const TYPING_SHRINKS = 'Typing a count keeps only this table. Undo brings back the rest of the study.';

export const NO_TABLE = {
  measurements: 'These ratings are measurements, so there is no table of counts.',
  unnamedRaters:
    'These data do not say who gave which rating, so there is no table of one rater against another.',
  sets: 'An item can have several labels. Choose one in the overview to see its table.',
};
