import { squareOf } from '../stats/ratings';
import { withVariable } from './countEdits';
import { numberIn } from './labels';
import { withOwnNames } from './ownNames';
import { defaultCategoryName, openVariable, type Study } from './study';

// The edits of categories that leave every rating's code as it is.

export function categoryAppended(study: Study, label: string): Study {
  const { categories, scores, customWeights } = openVariable(study);
  return withVariable(study, {
    categories: [...categories, label],
    scores: scores && [...scores, Math.max(...scores) + 1],
    customWeights:
      customWeights && squareOf(categories.length + 1, (i, j) => customWeights[i]?.[j] ?? Number(i === j)),
  });
}

export function categoryAdded(study: Study): Study {
  const { categories } = openVariable(study);
  const numbers = categories.map(numberIn).filter((value) => value !== undefined);
  let position = categories.length;
  while (categories.includes(defaultCategoryName(position))) position++;
  const label =
    numbers.length === categories.length ? String(Math.max(...numbers) + 1) : defaultCategoryName(position);
  return withVariable(categoryAppended(study, label), { orderGiven: undefined });
}

export function categoryRenamed(study: Study, code: number, label: string): Study {
  const { categories, merges } = openVariable(study);
  const renamed = withVariable(study, {
    categories: categories.with(code, label),
    merges: merges?.map((merge) => (merge.into === categories[code] ? { ...merge, into: label } : merge)),
  });
  return withOwnNames(renamed, [label], categories[code]);
}
