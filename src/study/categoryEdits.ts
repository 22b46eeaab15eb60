import { squareOf } from '../stats/ratings';
import { filterRatings, selectRows } from '../stats/rows';
import { categoryAppended } from './categoryNames';
import { isWholeTable, withVariable } from './countEdits';
import { rareLabels, withOwnNames } from './ownNames';
import { openVariable, type Study, type Variable } from './study';
import { unusedLevels } from './unusedLevels';

/** The ratings with each category under its new code, where −1 takes a label out of its sets. */
function recoded({ ratings, sets }: Variable, newCode: number[]): Pick<Variable, 'ratings' | 'sets'> {
  if (!sets) return { ratings: { ...ratings, code: ratings.code.map((code) => newCode[code]) } };
  const distinct: number[][] = [];
  const codeOfSet = new Map<string, number>();
  const newSetCode = sets.map((labels) => {
    const set = [...new Set(labels.map((label) => newCode[label]))].filter((label) => label >= 0);
    const key = String(set.sort((a, b) => a - b));
    const code = codeOfSet.get(key) ?? distinct.push(set) - 1;
    codeOfSet.set(key, code);
    return code;
  });
  return { sets: distinct, ratings: { ...ratings, code: ratings.code.map((code) => newSetCode[code]) } };
}

/** Keeps the categories `kept`, in that order. `target` says which of them takes a category's ratings. */
function rearranged(study: Study, kept: number[], target = (code: number): number => code): Study {
  const variable = openVariable(study);
  const { categories, scores, customWeights } = variable;
  const newCode = categories.map((_, code) => kept.indexOf(target(code)));
  const follow = (code?: number): number | undefined =>
    code === undefined || newCode[code] < 0 ? undefined : newCode[code];
  const keptScores = scores && kept.map((code) => scores[code]);
  const { settings } = study;
  return {
    ...withVariable(study, {
      ...recoded(variable, newCode),
      categories: kept.map((code) => categories[code]),
      positive: follow(variable.positive),
      scores: new Set(keptScores).size > 1 ? keptScores : undefined,
      customWeights: customWeights && squareOf(kept.length, (i, j) => customWeights[kept[i]][kept[j]]),
    }),
    settings: { ...settings, focus: follow(settings.focus), openLabel: follow(settings.openLabel) },
  };
}

/** Makes an edit of the open variable in each variable that has the same categories, too. */
function acrossScale(study: Study, edit: (study: Study) => Study): Study {
  const scale = JSON.stringify(openVariable(study).categories);
  const variables = study.variables.map((variable) =>
    JSON.stringify(variable.categories) === scale
      ? edit({ ...study, variables: [variable], settings: { ...study.settings, variable: 0 } }).variables[0]
      : variable,
  );
  return { ...edit(study), variables };
}

const allCodes = (study: Study): number[] => Array.from(openVariable(study).categories.keys());

const moved = (study: Study, from: number, to: number): Study =>
  rearranged(study, allCodes(study).toSpliced(from, 1).toSpliced(to, 0, from));

/** Puts each level that the scale skips next to the level below it. */
export function unusedLevelsAdded(study: Study): Study {
  const { levels, isFalling } = unusedLevels(openVariable(study));
  const insert = (before: Study, { label, below }: (typeof levels)[number]): Study => {
    const { categories } = openVariable(before);
    return moved(
      categoryAppended(before, label),
      categories.length,
      categories.indexOf(below) + Number(!isFalling),
    );
  };
  return acrossScale(study, (one) => levels.reduce(insert, one));
}

/** In a typed table the category's row and column go. In imported ratings it becomes a missing rating. */
export function categoryRemoved(study: Study, removed: number): Study {
  const { categories, ratings, rowOfItem, sets, merges } = openVariable(study);
  const isClear = (row: number): boolean =>
    !ratings.code.subarray(ratings.start[row], ratings.start[row + 1]).includes(removed);
  let left = ratings;
  if (isWholeTable(study) && !rowOfItem && !study.sharesRows)
    left = selectRows(ratings, Array.from(ratings.count.keys()).filter(isClear));
  else if (!sets) left = filterRatings(ratings, (_rater, code) => code !== removed);
  const change = { ratings: left, merges: merges?.filter(({ into }) => into !== categories[removed]) };
  return rearranged(withVariable(study, change), allCodes(study).toSpliced(removed, 1));
}

/** `isFinal`: the new order is the user's word on the scale, and not a step towards it. */
export function categoryMoved(study: Study, from: number, to: number, isFinal = true): Study {
  const orderGiven = (isFinal && allCodes(study).length > 2) || undefined;
  return acrossScale(study, (one) => withVariable(moved(one, from, to), { orderGiven }));
}

export function orderConfirmed(study: Study): Study {
  return acrossScale(study, (one) => withVariable(one, { orderGiven: true }));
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
  const noted = withVariable(merged, {
    merges: [...carried, { from: categories[from], into: categories[into] }],
  });
  // The merged label has no ratings left to show that it was a common one.
  return rareLabels(study).includes(categories[from]) ? noted : withOwnNames(noted, [categories[from]]);
}
