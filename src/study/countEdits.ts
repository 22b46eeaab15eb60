import type { Table } from '../stats/ratings';
import { fromPatterns, ratingsOfTable, tablePatterns, toPatterns } from './patterns';
import { kindsIfMixed } from './raterEdits';
import { carrySettings, DEFAULT_SETTINGS, type Pair } from './settings';
import { isOwnName, rareLabels, withOwnNames } from './ownNames';
import { defaultRaterName, kindOf, openVariable, type Study, type Variable } from './study';
import { blankStudy } from './tableStudy';

export function withVariable(
  study: Study,
  change: Partial<Variable>,
  index = study.settings.variable,
): Study {
  return { ...study, variables: study.variables.with(index, { ...study.variables[index], ...change }) };
}

/** The table of two raters holds every rating of the open variable, so typing into it loses none. */
export function isWholeTable({ raters, unnamedRaters, sessions, groups, ...study }: Study): boolean {
  const { sets, measurements, ratings } = study.variables[study.settings.variable];
  const isDivided = sessions ?? groups ?? ratings.cluster;
  return raters.length === 2 && !unnamedRaters && !isDivided && !sets && !measurements;
}

/** A study of one variable and two of the raters, whose names stay as private as they were. */
function studyOfPair(study: Study, pair: Pair, variable: Variable): Study {
  const isPair = pair[0] !== pair[1] && pair.every((rater) => rater < study.raters.length);
  return {
    raters: isPair ? pair.map((rater) => study.raters[rater]) : [0, 1].map(defaultRaterName),
    kinds: isPair ? kindsIfMixed(pair.map((rater) => kindOf(study, rater))) : undefined,
    variables: [variable],
    namesFromFile: study.namesFromFile,
    ownNames: study.ownNames,
    settings: { ...DEFAULT_SETTINGS, shareNames: study.settings.shareNames },
  };
}

/** Typed counts belong to no item, cluster or third rater, so a study that has those shrinks to this one table. */
export function withTable(study: Study, pair: Pair, table: Table): Study {
  const variable = openVariable(study);
  if (!isWholeTable(study)) {
    const raters = pair.map((rater) => study.raters[rater]);
    return tableAlone(study, { table, categories: variable.categories, raters, pair });
  }
  const uncompared = toPatterns(variable.ratings).filter(({ codes }) => codes.length < 2);
  const ratings = fromPatterns([...tablePatterns(table), ...uncompared]);
  return {
    ...withVariable(study, { ratings, rowOfItem: undefined }),
    example: undefined,
    sharesRows: undefined,
  };
}

/** The table of one pair, label, stage or session, as a study of its own. */
export function tableAlone(
  study: Study,
  { table, categories, raters, pair }: { table: Table; categories: string[]; raters: string[]; pair: Pair },
): Study {
  const whole = openVariable(study);
  const described = whole.sets ? { name: '', categories } : { ...whole, rowOfItem: undefined };
  const alone = studyOfPair(study, pair, { ...described, ratings: ratingsOfTable(table) });
  // Two sessions stand in the place of the raters when one rater is set against themselves.
  const kinds = String(alone.raters) === String(raters) ? alone.kinds : undefined;
  return carrySettings(study.settings, { ...alone, raters, kinds, votes: study.votes }, 'reading');
}

/** An empty table that keeps only the names and the choice of methods. */
export function cleared(study: Study, pair: Pair): Study {
  const { categories, orderGiven, scores, customWeights, positive, measurements, sets } = openVariable(study);
  const [blank] = blankStudy().variables;
  if (measurements || sets) {
    const settings = { ...study.settings, weights: DEFAULT_SETTINGS.weights };
    return carrySettings(settings, studyOfPair(study, pair, blank), 'paste');
  }
  const empty = studyOfPair(study, pair, {
    ...blank,
    categories,
    orderGiven,
    scores,
    customWeights,
    positive,
  });
  // An empty table would make every label a rare one.
  const rare = rareLabels(study);
  const common = categories.filter((label) => !rare.includes(label));
  return carrySettings(study.settings, withOwnNames(empty, common), 'paste');
}

/** Two names that only say which rater is first: "A" and "B", or "Reader 1" and "Reader 2". */
const PLACEHOLDERS = /^(\p{L}+[ _])?[A1]\n\1[B2]$/u;

/**
 * Newly pasted or opened data, with what the user had already chosen: the methods, the names that they gave two
 * raters whom the data leave unnamed, and what they said of the same categories.
 */
export function withEarlierChoices(earlier: Study, fresh: Study): Study {
  let study = carrySettings(earlier.settings, fresh, 'paste');
  const areUnnamed = PLACEHOLDERS.test(study.raters.join('\n')) && !study.unnamedRaters;
  if (areUnnamed && earlier.raters.length === 2) {
    const raters = earlier.raters.map((name, at) =>
      isOwnName(earlier, name) && name !== defaultRaterName(at) ? name : study.raters[at],
    );
    const kinds = String(raters) === String(earlier.raters) ? earlier.kinds : undefined;
    const typed = raters.filter((name) => earlier.raters.includes(name));
    if (raters[0] !== raters[1])
      study = withOwnNames({ ...study, raters, kinds: study.kinds ?? kinds }, typed);
  }
  const { categories, orderGiven, scores, customWeights, positive } = openVariable(earlier);
  const now = openVariable(study);
  if (JSON.stringify(now.categories) !== JSON.stringify(categories) || now.measurements) return study;
  return withVariable(study, {
    orderGiven: now.orderGiven ?? orderGiven,
    scores: now.scores ?? scores,
    customWeights: now.customWeights ?? customWeights,
    positive: now.positive ?? positive,
  });
}
