import { labelKey } from './labels';
import type { Variable } from './study';

// Only words that themselves say yes. Which of Benign and Malignant is sought is for the user to say.
const YES =
  /^(\+|y|pos|incl|(yes|true|oui|ja|s[ií]|sim|positive|present|included?|inclusion|relevant|eligible|accept(ed)?|abnormal)([ :(].*)?)$/;
const NEGATION = /^(?:no|not|non)[ _-](.+)/;

/** The category that means yes: the user's pick, or else the one label that says so. */
export function positiveCategory(
  variable: Pick<Variable, 'categories' | 'positive' | 'measurements' | 'sets'>,
): number | undefined {
  if (variable.measurements || variable.sets) return undefined;
  if (variable.positive !== undefined) return variable.positive;
  const keys = variable.categories.map(labelKey);
  const isDeniedBy = (key: string, other: string): boolean =>
    NEGATION.exec(other)?.[1] === key || (key === '1' && other === '0');
  const meansYes = keys.map(
    (key, at) => YES.test(key) || (keys.length === 2 && isDeniedBy(key, keys[1 - at])),
  );
  return meansYes.filter(Boolean).length === 1 ? meansYes.indexOf(true) : undefined;
}
