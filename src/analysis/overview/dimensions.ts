import type { RaterKind, Study } from '../../study/study';
import { isAcrossSessions, type Part } from '../part';

/** What can differ between the rows of an overview, the one that leads the page first. */
export const DIMENSIONS = ['variable', 'label', 'model', 'reference', 'session', 'group'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/**
 * What the rows of an overview have in common, given the part that is open, or undefined if the study has no such
 * overview. Opening one of its rows leaves this as it is.
 */
export function sharedPart(study: Study, by: Dimension, open: Part): Part | undefined {
  const { variable, label, group, session, rater } = open;
  const has = (kind: RaterKind): boolean => !study.unnamedRaters && !!study.kinds?.includes(kind);
  const isPlainPair = study.raters.length < 3;
  const inSession = study.sessions && (session ?? 0);
  // A reference is set against one rater at a time, so that rater is part of what is open.
  const pair =
    rater !== undefined && study.kinds?.[rater] === 'reference' && !isAcrossSessions(study, open)
      ? open.pair
      : undefined;
  const shared: Record<Dimension, Part | false | undefined> = {
    variable: study.variables.length > 1 && { variable: 0, group, session, rater, pair },
    label: study.variables[variable].sets && { variable, group, session, rater, pair },
    model: has('model') && has('person') && !isPlainPair && { variable, label, group, session: inSession },
    reference: has('reference') && !isPlainPair && { variable, label, group, session: inSession },
    session: study.sessions && study.raters.length > 1 && { variable, label, group },
    group: (study.groups?.labels.length ?? 0) > 1 && { variable, label, session, rater, pair },
  };
  return shared[by] || undefined;
}
