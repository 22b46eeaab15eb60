import { InputError, LIMITS } from '../../study/limits';
import { categoryScale, risingOrder } from '../../study/order';
import type { Reading } from '../../study/reading';
import type { Variable } from '../../study/study';
import { READING_NAMES, READING_PROBLEMS } from '../../text/messages/reading';
import { cellKey, naturally } from '../tables/cells';
import { SHARE } from '../thresholds';
import { isNumeric, targetOf, type Label, type Tally } from './labels';
import { positionsIn, risingDistinct } from './manyNumbers';

/** One variable's values, and the code of each label. */
export interface Scale extends Pick<Variable, 'categories' | 'measurements' | 'merges'> {
  /** Absent for a label that is missing, and for the blank among sets. */
  codeOf: Map<Label, number>;
}

/** A variable that used only some of another's words has the same scale. Numbers must overlap more: 0/1 is not 0–4. */
function shareScale(one: Label[], other: Label[]): boolean {
  const keys = new Set(one.map(({ key }) => key));
  const shared = other.filter(({ key }) => keys.has(key)).length;
  const fewer = Math.min(one.length, other.length);
  if (shared === 0) return false;
  if (one.every(isNumeric) && other.every(isNumeric) && fewer > 1)
    return (
      shared > SHARE.half * (one.length + other.length - shared) && (fewer > 2 || one.length === other.length)
    );
  return shared === fewer;
}

function inOrder(labels: Label[], declared?: string[]): Label[] {
  const place = ({ key }: Label): number => declared?.findIndex((text) => cellKey(text) === key) ?? -1;
  const texts = labels.toSorted((a, b) => naturally(a.text, b.text));
  if (declared) return texts.sort((a, b) => (place(a) >>> 0) - (place(b) >>> 0));
  return risingOrder(categoryScale({ categories: texts.map(({ text }) => text) }).values).map(
    (at) => texts[at],
  );
}

/** The scale of each variable. Variables that share a scale share all its levels. */
export function scalesOf(tallies: Tally[], reading: Reading, declared?: string[]): Scale[] {
  const targets = tallies.map(
    (tally) =>
      new Map([...tally.labels.values()].map((label) => [label, targetOf(tally, label, reading.labels)])),
  );
  const used = targets.map((own, at) => {
    const { kind, name } = tallies[at];
    const labels = [...new Set(own.values())].filter((label) => label !== undefined);
    if (kind === 'measurements') return labels.filter(isNumeric);
    if (labels.length > LIMITS.categories)
      throw new InputError(READING_PROBLEMS.tooManyCategories(name, labels.length));
    return kind === 'sets' ? labels.filter(({ key }) => key !== '') : labels;
  });
  // Each joins the longest scale that it fits, so that a constant variable cannot tie two scales together.
  const scales: Label[][] = [];
  const levelsOf = new Map<number, Label[]>();
  for (const at of Array.from(used.keys()).sort((a, b) => used[b].length - used[a].length)) {
    if (tallies[at].kind !== 'categories') continue;
    const levels = scales.find((scale) => shareScale(scale, used[at])) ?? scales[scales.push([]) - 1];
    levels.push(...used[at].filter(({ key }) => !levels.some((level) => level.key === key)));
    levelsOf.set(at, levels);
  }

  return tallies.map(({ kind, numbers = [] }, at) => {
    const isMeasured = kind === 'measurements';
    const levels = isMeasured
      ? used[at].sort((a, b) => Number(a.key) - Number(b.key))
      : inOrder(levelsOf.get(at) ?? used[at], declared);
    const labelled = isMeasured ? levels.map(({ key }) => Number(key)) : undefined;
    const measurements = labelled && risingDistinct([labelled, ...numbers]);
    const positions = measurements && positionsIn(measurements, labelled);
    const codes = new Map(levels.map(({ key }, code) => [key, positions?.[code] ?? code]));
    const codeOf = new Map<Label, number>();
    const merges: Scale['merges'] = [];
    for (const [label, target] of targets[at]) {
      const code = target && codes.get(target.key);
      if (!target || code === undefined) continue;
      codeOf.set(label, code);
      if (target !== label && label.key !== '') merges.push({ from: label.text, into: target.text });
    }
    return {
      codeOf,
      categories:
        (measurements ?? levels).length > LIMITS.categories
          ? []
          : levels.map(({ key, text }) => (key ? text : READING_NAMES.blank)),
      ...(measurements && { measurements }),
      ...(merges.length > 0 && { merges }),
    };
  });
}
