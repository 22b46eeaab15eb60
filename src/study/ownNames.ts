import { labelKey, numberIn } from './labels';
import { isDefaultCategoryName, type Study, type Variable } from './study';
import { isScaleWord } from './wordScales';

// Which of a study's texts are the user's own, and which came from a file and may be private.

/** A label used less often than this may be a stray note about an item. */
const COMMON_USES = 3;

/** The user typed this text, or it came in a link, so sharing it gives nothing away. */
export const isOwnName = (study: Study, text: string): boolean =>
  !study.namesFromFile || !!study.ownNames?.includes(text);

export function withOwnNames(study: Study, texts: string[], replaced?: string): Study {
  if (!study.namesFromFile) return study;
  const kept = (study.ownNames ?? []).filter((text) => text !== replaced);
  return { ...study, ownNames: [...new Set([...kept, ...texts])] };
}

export const labelsOf = ({ categories, merges = [] }: Variable): string[] => [
  ...categories,
  ...merges.map(({ from }) => from),
];

function usesOf({ categories, sets, ratings: { start, code, count } }: Variable): number[] {
  const ofCode = new Float64Array((sets ?? categories).length);
  count.forEach((items, row) => {
    for (let at = start[row]; at < start[row + 1]; at++) ofCode[code[at]] += items;
  });
  if (!sets) return Array.from(ofCode);
  const uses = categories.map(() => 0);
  sets.forEach((labels, set) => labels.forEach((label) => (uses[label] += ofCode[set])));
  return uses;
}

/** The labels from a file that stay out of a link until they are ticked. */
export function rareLabels(study: Study): string[] {
  const isHarmless = (label: string): boolean =>
    isOwnName(study, label) ||
    isDefaultCategoryName(label) ||
    numberIn(label) !== undefined ||
    isScaleWord(labelKey(label));
  const rare = new Set(study.variables.flatMap(labelsOf).filter((label) => !isHarmless(label)));
  for (const variable of study.variables) {
    if (!variable.categories.some((label) => rare.has(label))) continue;
    usesOf(variable).forEach((uses, code) => uses >= COMMON_USES && rare.delete(variable.categories[code]));
  }
  return [...rare];
}
