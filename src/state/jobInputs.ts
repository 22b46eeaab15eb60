import { shallow } from 'zustand/shallow';
import { NO_PATTERNS } from '../stats/patterns';
import { settingsAffecting } from '../study/settings';
import type { Study, Variable } from '../study/study';

/** Remembers the last result for as long as the keys stay the same, so that a job's input keeps its identity. */
export function lastOf<Input extends unknown[], Output>(
  keys: (...input: Input) => unknown[],
  compute: (...input: Input) => Output,
): (...input: Input) => Output {
  let last: { input: Input; keys: unknown[]; output: Output } | undefined;
  return (...input) => {
    if (last && shallow(last.input, input)) return last.output;
    const now = keys(...input);
    last = { input, keys: now, output: last && shallow(last.keys, now) ? last.output : compute(...input) };
    return last.output;
  };
}

/** What every result depends on, apart from the variables. No result holds a name. */
export function studyKeys({ raters, kinds, unnamedRaters, sessions, groups, settings }: Study): unknown[] {
  return [raters.length, kinds, unnamedRaters, sessions, groups, ...settingsAffecting('numbers', settings)];
}

/** What a variable's own results depend on. */
export function variableKeys({
  name: _name,
  unit: _unit,
  unticked: _unticked,
  ...rated
}: Variable): unknown[] {
  return Object.values(rated);
}

/** The study without its items, which a worker would have to copy and has no use for. */
export function withoutItems(study: Study): Study {
  return {
    ...study,
    items: undefined,
    variables: study.variables.map((one) => ({ ...one, rowOfItem: undefined })),
  };
}

const UNSENT: Variable = { name: '', categories: [], ratings: { ...NO_PATTERNS, rater: new Uint16Array(0) } };

/** Likewise, and with only one variable's ratings. */
export function withOnly(study: Study, variable: number): Study {
  const variables = study.variables.map((one, at) =>
    at === variable ? { ...one, rowOfItem: undefined } : UNSENT,
  );
  return { ...study, items: undefined, variables };
}
