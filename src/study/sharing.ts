import { categoryScale } from './order';
import { isOwnName, labelsOf, rareLabels } from './ownNames';
import { positiveCategory } from './positive';
import { defaultCategoryName, defaultRaterName, kindOf, type Study, type Variable } from './study';

const EMAIL = /[^\s@]@[^\s@]+\.\p{L}{2}/u;

const KIND_NAMES = { model: 'Model', reference: 'Reference' };

/** Replaces some names by neutral ones that no other name has. */
function masked(
  names: string[],
  isHidden: (name: string) => boolean,
  neutral: (at: number) => string,
): string[] {
  const taken = new Set(names.filter((name) => !isHidden(name)));
  return names.map((name, at) => {
    if (!isHidden(name)) return name;
    let candidate = neutral(at);
    for (let copy = 2; taken.has(candidate); copy++) candidate = `${neutral(at)} (${copy})`;
    taken.add(candidate);
    return candidate;
  });
}

/** What the hidden labels implied, an order or a positive category, is stated outright, so no number moves. */
function withoutLabels(variable: Variable, isHidden: (label: string) => boolean): Variable {
  const labels = labelsOf(variable);
  if (!labels.some(isHidden)) return variable;
  const shown = masked(labels, isHidden, defaultCategoryName);
  const k = variable.categories.length;
  const hidden: Variable = {
    ...variable,
    categories: shown.slice(0, k),
    merges: variable.merges?.map(({ into }, at) => ({
      from: shown[k + at],
      into: shown[labels.indexOf(into)] ?? defaultCategoryName(labels.length),
    })),
  };
  const positive = positiveCategory(variable);
  if (positiveCategory(hidden) !== positive) hidden.positive = positive;
  const { values, basis } = categoryScale(variable);
  if (basis === 'unknown') return { ...hidden, orderGiven: false };
  if (basis === categoryScale(hidden).basis) return hidden;
  return values.every((value, at) => value === at + 1)
    ? { ...hidden, orderGiven: true }
    : { ...hidden, scores: values };
}

function neutralRaterName(study: Study, rater: number): string {
  const kind = kindOf(study, rater);
  if (kind === 'person') return defaultRaterName(rater);
  const alike = Array.from(study.raters.keys()).filter((other) => kindOf(study, other) === kind);
  return alike.length > 1 ? `${KIND_NAMES[kind]} ${alike.indexOf(rater) + 1}` : KIND_NAMES[kind];
}

/**
 * The study as others may see it: no IDs or titles, no e-mail addresses, and names from a file only if ticked. A link
 * also leaves out rare labels, since it lands in the address bar unasked. Fields are listed one by one, so
 * that a new one is private until it is added here.
 */
export function shareable(study: Study, medium: 'json' | 'link' = 'json'): Study {
  const { groups, sessions, clusterName, settings } = study;
  const isPrivate = (name: string): boolean =>
    EMAIL.test(name) || !(settings.shareNames || isOwnName(study, name));
  const numbered = (names: string[], noun: string): string[] =>
    masked(names, isPrivate, (at) => `${noun} ${at + 1}`);
  const rare = new Set(medium === 'link' && !settings.shareLabels ? rareLabels(study) : []);
  const variableNames = masked(
    study.variables.map(({ name }) => name),
    (name) => EMAIL.test(name) || (!!settings.hideVariableNames && name !== ''),
    (at) => `Variable ${at + 1}`,
  );
  const groupNoun = groups?.areStages ? 'Stage' : 'Group';
  return {
    raters: masked(study.raters, isPrivate, (rater) => neutralRaterName(study, rater)),
    kinds: study.kinds,
    unnamedRaters: study.unnamedRaters,
    sessions: sessions && numbered(sessions, 'Session'),
    variables: study.variables.map((variable, at) => ({
      ...withoutLabels(variable, (label) => rare.has(label) || EMAIL.test(label)),
      name: variableNames[at],
    })),
    clusterName: clusterName && (isPrivate(clusterName) ? 'Cluster' : clusterName),
    groups: groups && {
      name: isPrivate(groups.name) ? groupNoun : groups.name,
      labels: numbered(groups.labels, groupNoun),
      areStages: groups.areStages,
      recurringUnknown: groups.recurringUnknown,
    },
    sharesRows: study.sharesRows,
    votes: study.votes,
    example: study.example,
    settings,
  };
}
