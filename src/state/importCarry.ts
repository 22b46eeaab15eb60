// Repeats the user's edits of a study on a new reading of its files. Everything is matched by name.
import { group } from 'd3-array';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../study/categoryEdits';
import { categoryAdded, categoryRenamed } from '../study/categoryNames';
import { withVariable } from '../study/countEdits';
import type { Study, Variable } from '../study/study';

/** What each label of the file has become, through merges and new names. */
function targetsOf(edited: Variable, asRead: Variable): Map<string, string> {
  const targets = new Map(edited.merges?.map(({ from, into }) => [from, into]));
  const [before, after] = [asRead.ratings, edited.ratings];
  // Unless ratings were moved or removed, each one shows what became of its label.
  if (!asRead.sets && before.start === after.start && before.rater === after.rater) {
    const newCode: number[] = [];
    for (let at = 0; at < before.code.length; at++) newCode[before.code[at]] = after.code[at];
    newCode.forEach((code, old) => targets.set(asRead.categories[old], edited.categories[code]));
  }
  return targets;
}

/** `start` has the one variable, as newly read. */
function withLabelsOf(edited: Variable, asRead: Variable, start: Study): Study {
  let study = start;
  const codeOf = (label: string): number => study.variables[0].categories.indexOf(label);
  const targets = targetsOf(edited, asRead);
  const targetOf = (label: string): string => targets.get(label) ?? label;
  const known = new Set([...asRead.categories, ...targets.values()]);
  // Beside a label that came from nowhere, one that has gone may only have been renamed.
  const mayBeRenamed = edited.categories.some((label) => !known.has(label));
  const mergedAway = new Set(edited.merges?.map(({ from }) => from));
  for (const [target, labels] of group(start.variables[0].categories, targetOf)) {
    const kept = labels.find((label) => !mergedAway.has(label)) ?? labels[0];
    for (const label of labels) study = categoriesMerged(study, codeOf(label), codeOf(kept));
    if (known.has(target) && !edited.categories.includes(target) && !mayBeRenamed)
      study = categoryRemoved(study, codeOf(kept));
  }
  const { categories, merges } = study.variables[0];
  return withVariable(study, {
    categories: categories.map(targetOf),
    merges: merges?.map(({ from, into }) => ({ from, into: targetOf(into) })),
  });
}

/** The user's order, added levels, scores and weights, unless the new reading has a category that they lack. */
function withScaleOf(edited: Variable, start: Study): Study {
  let study = start;
  const labels = (): string[] => study.variables[0].categories;
  if (!labels().every((label) => edited.categories.includes(label))) return study;
  edited.categories.forEach((label, place) => {
    if (!labels().includes(label)) study = categoryRenamed(categoryAdded(study), labels().length, label);
    const from = labels().indexOf(label);
    if (from !== place) study = categoryMoved(study, from, place);
  });
  const { orderGiven, scores, customWeights } = edited;
  return withVariable(study, { orderGiven, scores, customWeights });
}

function carriedVariable(edited: Variable, asRead: Variable, study: Study, fresh: Variable): Variable {
  const isReshaped =
    edited.categories !== asRead.categories || edited.scores || edited.customWeights || edited.orderGiven;
  const alone = { ...study, variables: [fresh], settings: { ...study.settings, variable: 0 } };
  const [variable] = (
    isReshaped && !fresh.measurements ? withScaleOf(edited, withLabelsOf(edited, asRead, alone)) : alone
  ).variables;
  const positive = variable.categories.indexOf(edited.categories[edited.positive ?? -1]);
  return {
    ...variable,
    name: edited.name === asRead.name ? variable.name : edited.name,
    positive: positive < 0 ? variable.positive : positive,
    unticked: edited.unticked,
  };
}

/** `study`, with the merges, order, scores, weights, names and ticks that turned `asRead` into `edited`. */
export function withEditsOf(edited: Study, asRead: Study, study: Study): Study {
  const isSingle = asRead.variables.length === 1 && study.variables.length === 1;
  const positions = new Map(asRead.variables.map(({ name }, at) => [name, at]));
  const variables = study.variables.map((fresh) => {
    const at = isSingle ? 0 : positions.get(fresh.name);
    return at === undefined
      ? fresh
      : carriedVariable(edited.variables[at], asRead.variables[at], study, fresh);
  });
  // Once the two raters have been swapped, their positions no longer tell who was renamed.
  const isInPlace = edited.variables[0].ratings.rater === asRead.variables[0].ratings.rater;
  const newNames = new Map(isInPlace ? asRead.raters.map((name, at) => [name, edited.raters[at]]) : []);
  const raters = study.raters.map((name) => newNames.get(name) ?? name);
  const areDistinct = new Set(raters).size === raters.length;
  return { ...study, variables, raters: areDistinct ? raters : study.raters, ownNames: edited.ownNames };
}
