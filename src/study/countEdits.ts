import { fromPatterns, tablePatterns, toPatterns } from './patterns';
import { carrySettings, DEFAULT_SETTINGS, type Pair } from './settings';
import { openVariable, type Study, type Table, type Variable } from './study';

export function withVariable(
  study: Study,
  change: Partial<Variable>,
  index = study.settings.variable,
): Study {
  return { ...study, variables: study.variables.with(index, { ...study.variables[index], ...change }) };
}

/** Typed counts belong to no item, cluster or third rater, so a study that has those shrinks to this one table. */
export function withTable(study: Study, pair: Pair, table: Table): Study {
  const variable = openVariable(study);
  const { cluster, group } = variable.ratings;
  const isWhole = study.raters.length === 2 && pair[0] === 0 && !study.unnamedRaters && !cluster && !group;
  const uncompared = isWhole ? toPatterns(variable.ratings).filter(({ codes }) => codes.length < 2) : [];
  const change = { ratings: fromPatterns([...tablePatterns(table), ...uncompared]), rowOfItem: undefined };
  if (isWhole) return { ...withVariable(study, change), example: undefined };
  const shrunk: Study = {
    raters: pair.map((rater) => study.raters[rater]),
    variables: [{ ...variable, ...change }],
    namesFromFile: study.namesFromFile,
    votes: study.votes,
    settings: DEFAULT_SETTINGS,
  };
  return carrySettings(study.settings, shrunk, 'reading');
}

/** An empty table that keeps only the names and the choice of methods. */
export function cleared(study: Study, pair: Pair): Study {
  const { categories, orderGiven, scores, customWeights, measurements } = openVariable(study);
  const scaleOfCategories = measurements
    ? { categories: ['Include', 'Exclude'] }
    : { categories, orderGiven, scores, customWeights };
  const empty: Study = {
    raters: pair.map((rater) => study.raters[rater]),
    variables: [{ name: '', ...scaleOfCategories, ratings: fromPatterns([]) }],
    namesFromFile: study.namesFromFile,
    settings: DEFAULT_SETTINGS,
  };
  return carrySettings({ ...study.settings, ...(measurements && { weights: 'unweighted' }) }, empty, 'paste');
}

/** Rows become columns. With more than two raters only the view turns. */
export function swapped(study: Study, [first, second]: Pair): Study {
  const { settings } = study;
  if (study.raters.length > 2) return { ...study, settings: { ...settings, pair: [second, first] } };
  const variables = study.variables.map(({ ratings, customWeights, ...variable }) => {
    const rater = ratings.rater.map((one) => 1 - one);
    const code = ratings.code.slice();
    for (let row = 0; row < ratings.count.length; row++) {
      for (const column of [rater, code])
        column.subarray(ratings.start[row], ratings.start[row + 1]).reverse();
    }
    const turned = customWeights?.map((row, i) => row.map((_, j) => customWeights[j][i]));
    return { ...variable, ratings: { ...ratings, rater, code }, customWeights: turned };
  });
  const marked = settings.marked && { ...settings.marked, rater: 1 - settings.marked.rater };
  return { ...study, raters: study.raters.toReversed(), variables, settings: { ...settings, marked } };
}
