import { withVariable } from './countEdits';
import { numberIn } from './labels';
import { categoryScale, risingOrder } from './order';
import { filterRatings, selectRows } from '../stats/rows';
import { squareOf } from '../stats/ratings';
import type { Weights } from './settings';
import { defaultCategoryName, openVariable, type Study } from './study';

/** Keeps the categories `kept`, in that order. `target` says which of them takes a category's ratings. */
function rearranged(study: Study, kept: number[], target = (code: number): number => code): Study {
  const { categories, ratings, scores, customWeights } = openVariable(study);
  const newCode = categories.map((_, code) => kept.indexOf(target(code)));
  const keptScores = scores && kept.map((code) => scores[code]);
  const { focus } = study.settings;
  return {
    ...withVariable(study, {
      categories: kept.map((code) => categories[code]),
      ratings: { ...ratings, code: ratings.code.map((code) => newCode[code]) },
      scores: new Set(keptScores).size > 1 ? keptScores : undefined,
      customWeights: customWeights && squareOf(kept.length, (i, j) => customWeights[kept[i]][kept[j]]),
    }),
    settings: {
      ...study.settings,
      focus: focus === undefined || newCode[focus] < 0 ? undefined : newCode[focus],
    },
  };
}

const allCodes = (study: Study): number[] => Array.from(openVariable(study).categories.keys());

export function categoryAdded(study: Study): Study {
  const { categories, scores, customWeights } = openVariable(study);
  const numbers = categories.map(numberIn).filter((value) => value !== undefined);
  let position = categories.length;
  while (categories.includes(defaultCategoryName(position))) position++;
  const label =
    numbers.length === categories.length ? String(Math.max(...numbers) + 1) : defaultCategoryName(position);
  return withVariable(study, {
    categories: [...categories, label],
    orderGiven: undefined,
    scores: scores && [...scores, Math.max(...scores) + 1],
    customWeights:
      customWeights && squareOf(categories.length + 1, (i, j) => customWeights[i]?.[j] ?? Number(i === j)),
  });
}

export function categoryRenamed(study: Study, code: number, label: string): Study {
  const { categories, merges } = openVariable(study);
  return withVariable(study, {
    categories: categories.with(code, label),
    merges: merges?.map((merge) => (merge.into === categories[code] ? { ...merge, into: label } : merge)),
  });
}

/** In a typed table the category's row and column go. In imported ratings it becomes a missing rating. */
export function categoryRemoved(study: Study, removed: number): Study {
  const { ratings, rowOfItem } = openVariable(study);
  const isClear = (row: number): boolean =>
    !ratings.code.subarray(ratings.start[row], ratings.start[row + 1]).includes(removed);
  const left =
    rowOfItem || study.raters.length > 2
      ? filterRatings(ratings, (_rater, code) => code !== removed)
      : selectRows(ratings, Array.from(ratings.count.keys()).filter(isClear));
  return rearranged(withVariable(study, { ratings: left }), allCodes(study).toSpliced(removed, 1));
}

export function categoryMoved(study: Study, from: number, to: number): Study {
  const order = allCodes(study).toSpliced(from, 1).toSpliced(to, 0, from);
  return withVariable(rearranged(study, order), { orderGiven: order.length > 2 || undefined });
}

export function categoriesMerged(study: Study, from: number, into: number): Study {
  if (from === into) return study;
  const { categories, merges = [] } = openVariable(study);
  const merged = rearranged(study, allCodes(study).toSpliced(from, 1), (code) =>
    code === from ? into : code,
  );
  const carried = merges.map((merge) =>
    merge.into === categories[from] ? { ...merge, into: categories[into] } : merge,
  );
  return withVariable(merged, { merges: [...carried, { from: categories[from], into: categories[into] }] });
}

/** Chooses weights, and lays the table out in the order they use: Maybe goes between Include and Exclude. */
export function weighted(study: Study, weights: Weights): Study {
  const chosen = { ...study, settings: { ...study.settings, weights } };
  if (weights === 'unweighted' || weights === 'custom' || openVariable(study).measurements) return chosen;
  const { values } = categoryScale(openVariable(study));
  const rising = risingOrder(values);
  const order =
    values[0] > values[values.length - 1] || values[0] === Math.max(...values) ? rising.toReversed() : rising;
  return order.every((code, index) => code === index) ? chosen : rearranged(chosen, order);
}
