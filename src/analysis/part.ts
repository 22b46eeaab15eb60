import type { Ratings } from '../stats/ratings';
import { acrossSessions, inSession, onItems } from '../stats/rows';
import type { Pair, Settings } from '../study/settings';
import type { Study, Variable } from '../study/study';

/** Which of a study's results is meant. What is absent is left to the design. */
export interface Part {
  variable: number;
  /** One label of a variable with several. Absent for the sets as wholes. */
  label?: number;
  /** Absent for all the items. Stages are pooled only on request. */
  group?: number;
  session?: number;
  /** A model or a reference; or, with no `session` in a study that has them, a rater against themselves. */
  rater?: number;
  /** The two raters in the grid. With a reference, the other one is set against it. */
  pair?: Pair;
}

/** The part that the card and the grid show. */
export function openPart(study: Study): Part {
  const {
    variable,
    openLabel: label,
    openGroup: group,
    openSession: session,
    openRater: rater,
    pair,
  } = study.settings;
  return withDefaults(study, { variable, label, group, session, rater, pair });
}

/** The change of settings that opens a part. */
export function opening({ variable, label, group, session, rater, pair }: Part): Partial<Settings> {
  return { variable, openLabel: label, openGroup: group, openSession: session, openRater: rater, pair };
}

/** The first stage that has items leads, and so does the first session. */
export function withDefaults(study: Study, part: Part): Part {
  const { sets, ratings } = study.variables[part.variable];
  const filled = { ...part, label: sets && part.label };
  if (study.groups?.areStages && !study.settings.poolStages) filled.group ??= groupsInUse(ratings)[0];
  if (study.sessions && study.raters.length === 1) return { ...filled, rater: 0, session: undefined };
  if (study.sessions && part.rater === undefined) filled.session ??= 0;
  return filled;
}

/** In the file's order. */
export function groupsInUse({ group = new Uint32Array(), start, count }: Ratings): number[] {
  const used = new Set(group.filter((_, row) => count[row] > 0 && start[row + 1] > start[row]));
  return [...used].sort((a, b) => a - b);
}

export const isAcrossSessions = (study: Study, { session }: Part): boolean =>
  study.sessions !== undefined && session === undefined;

/** A label's ratings: whether it was applied. */
function labelVariable({ categories, sets = [], ratings }: Variable, label: number): Variable {
  const answers = sets.map((labels) => (labels.includes(label) ? 0 : 1));
  const code = ratings.code.map((set) => answers[set]);
  return { name: categories[label], categories: ['Yes', 'No'], positive: 0, ratings: { ...ratings, code } };
}

const logarithmsOf = new WeakMap<Float64Array, Float64Array | undefined>();

/** Undefined unless the user asked for them and all the values are above 0. */
export function logarithms(study: Study, values?: Float64Array): Float64Array | undefined {
  if (!values || !study.settings.logarithms) return undefined;
  if (!logarithmsOf.has(values)) {
    logarithmsOf.set(values, values.every((value) => value > 0) ? values.map(Math.log) : undefined);
  }
  return logarithmsOf.get(values);
}

/**
 * The part as a variable of its own, with the rows of the whole. It holds every kind of rater, and has no sessions:
 * where those are compared, they stand in the place of the raters.
 */
export function variableOfPart(study: Study, part: Part): Variable {
  const whole = study.variables[part.variable];
  const variable = part.label === undefined ? whole : labelVariable(whole, part.label);
  let { ratings } = variable;
  const { group } = ratings;
  if (group && part.group !== undefined) ratings = onItems(ratings, (row) => group[row] === part.group);
  if (isAcrossSessions(study, part)) ratings = acrossSessions(ratings, part.rater ?? 0);
  else if (part.session !== undefined) ratings = inSession(ratings, part.session);
  return {
    ...variable,
    ratings,
    measurements: logarithms(study, whole.measurements) ?? variable.measurements,
  };
}

/** The names of the raters of `variableOfPart`. */
export const raterNames = (study: Study, part: Part): string[] =>
  (isAcrossSessions(study, part) && study.sessions) || study.raters;
