import type { Estimate, Scope } from '../analysis/estimate';
import type { Dimension } from '../analysis/overview/dimensions';
import { variableName, type Study } from '../study/study';
import { capitalised, listOf, plural, quoted, whole } from './format';
import { coefficientName, weightsPhrase } from './names';

/** Beyond this many, names give way to a count. */
const MOST_NAMED = 6;

/** Names that hold "and" or a comma are quoted, so that the list can be told from them. */
export const nameList = (names: string[]): string =>
  listOf(names.length > 1 && names.some((name) => /,| and /.test(name)) ? names.map(quoted) : names);

export const namesOrCount = (names: string[], noun: string, many?: string): string =>
  names.length > MOST_NAMED ? plural(names.length, noun, many) : nameList(names);

/** For the page's own words only: a user's name keeps its case. */
export const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** The user gives only the plural. */
export const itemNoun = ({ settings }: Study, count = 2): string =>
  count === 1 ? 'item' : settings.facts?.itemKind?.trim() || 'items';

/** "1 item", "400 records" */
export const itemCount = (study: Study, count: number): string => `${whole(count)} ${itemNoun(study, count)}`;

export const isMeasured = ({ values }: Scope): boolean =>
  values === 'measurements' || values === 'logarithms';

/** A model is set against each of several people in turn. */
export const isOverPairs = ({ between, raters }: Scope): boolean =>
  between === 'modelPeers' || (between === 'model' && raters.length > 2);

/** "Cohen’s kappa (linear weights)", for the start of a sentence or the middle of one. */
export function estimateName(estimate: Estimate): string {
  const { scope, pairs } = estimate;
  const qualifiers = [
    isOverPairs(scope) && (pairs?.summed ? 'all pairs together' : 'mean over pairs'),
    weightsPhrase(scope),
    scope.values === 'logarithms' && 'on logarithms',
  ].filter(Boolean);
  return coefficientName(estimate) + (qualifiers.length > 0 ? ` (${qualifiers.join(', ')})` : '');
}

/** One label's categories say whether it was applied. */
export const categoriesIn = (study: Study, { labels, variables }: Scope): string[] =>
  labels ? ['Yes', 'No'] : study.variables[variables[0]].categories;

/** The names behind the raters of a table, which are sessions when a rater is set against themselves. */
export const sidesIn = (study: Study, { between }: Scope): string[] =>
  (between === 'sessions' && study.sessions) || study.raters;

export const subjectName = (study: Study, { subject = 0 }: Scope): string => study.raters[subject];

export const variableNames = (study: Study, { variables }: Scope): string[] =>
  variables.map((variable) => variableName(study, variable));

export const labelNames = (study: Study, { variables, labels = [] }: Scope): string[] =>
  labels.map((label) => study.variables[variables[0]].categories[label]);

export const sessionNames = (study: Study, { sessions = [] }: Scope): string[] =>
  sessions.flatMap((session) => study.sessions?.[session] ?? []);

/** A bare number would read as a figure, so it gets its column's name: "Round 2". */
export const withNoun = (noun: string, name: string): string =>
  /\p{L}/u.test(name) ? name : `${noun} ${name}`;

export const groupNoun = ({ groups }: Study): string => (groups?.areStages ? 'stage' : 'group');

export const groupHeading = (study: Study): string => study.groups?.name || capitalised(groupNoun(study));

export function groupName(study: Study, { group }: Scope): string {
  const { groups } = study;
  if (!groups || group === undefined) return `All ${groupNoun(study)}s`;
  return withNoun(groupHeading(study), groups.labels[group]);
}

/** "Day 8" reads as a session by itself, and "first" does not. */
const asSession = (name: string): string =>
  /\d|session/i.test(name) ? withNoun('session', name) : `session ${quoted(name)}`;

export const sessionName = (study: Study, scope: Scope): string =>
  listOf(sessionNames(study, scope).map(asSession));

/** Whose ratings are compared: "KT and MW", "5 raters", "GPT against 3 people". */
export function whoText(study: Study, scope: Scope): string {
  const subject = subjectName(study, scope);
  const others = scope.raters.filter((rater) => rater !== scope.subject).map((rater) => study.raters[rater]);
  const counted = (one: string, many?: string): string =>
    others.length > 2 || others.length === 0 ? plural(others.length, one, many) : listOf(others);
  const people = counted('person', 'people');
  return {
    people: study.unnamedRaters ? 'unnamed raters' : study.kinds ? people : counted('rater'),
    raters: counted('rater'),
    sessions: `${subject} in ${sessionName(study, scope)}`,
    model: `${subject} against ${people}`,
    modelPeers: `${people} on the same items as ${subject}`,
    consensus: `${subject} against the people’s ${isMeasured(scope) ? 'mean' : 'majority'}`,
    reference: `${listOf(others)} against ${subject}`,
    rest: `${subject} against the rest`,
  }[scope.between];
}

/** The variable, label, stage and session, as far as the study has more than one. */
export function placeOf(study: Study, scope: Scope): Partial<Record<Dimension, string>> {
  return {
    variable: study.variables.length > 1 ? namesOrCount(variableNames(study, scope), 'variable') : undefined,
    label: scope.labels && withNoun('Label', namesOrCount(labelNames(study, scope), 'label')),
    group: study.groups?.areStages || scope.group !== undefined ? groupName(study, scope) : undefined,
    session: scope.between === 'sessions' ? undefined : sessionName(study, scope),
  };
}

/** "Blinding · Pilot · KT and MW". Empty for a study of one table. */
export function scopeText(study: Study, scope: Scope): string {
  const isEveryone = scope.subject === undefined && scope.raters.length === study.raters.length;
  const who = !isEveryone && !study.unnamedRaters && whoText(study, scope);
  return [...Object.values(placeOf(study, scope)), who].filter(Boolean).join(' · ');
}
