import * as v from 'valibot';
import { sum } from '../stats/sums';
import { isExample } from './examples';
import { packText } from './items';
import { InputError, LIMITS } from './limits';
import { FORMAT, savedStudy, type SavedStudy, type SavedVariable } from './schema';
import { misfits } from './settings';
import type { Ratings, Study, Variable } from './study';

export type Origin = 'link' | 'file';

export function damaged(origin: Origin, cause: string): InputError {
  return new InputError(`This ${origin} cannot be opened: ${cause}.`);
}

export function checkFormat(format: unknown, origin: Origin): void {
  if (format === FORMAT) return;
  throw typeof format === 'number' && format > FORMAT
    ? damaged(origin, `it was made by a newer version of the calculator (format ${format})`)
    : damaged(origin, 'it is damaged, and its format version is not one that exists');
}

/** The one way in for outside state, from a link or a downloaded JSON file. */
export function restore(json: unknown, origin: Origin = 'file'): Study {
  const check = (holds: boolean, cause: string): void => {
    if (!holds) throw damaged(origin, cause);
  };
  const { format, study } = Object(json) as { format?: unknown; study?: unknown };
  checkFormat(format, origin);
  const parsed = v.safeParse(savedStudy, study, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const place = v.getDotPath(issue)?.replace(/^settings\./, '') ?? 'study';
    const cause = issue.message.startsWith('the limit')
      ? issue.message
      : `it is damaged, with ${issue.received.slice(0, 40)} for “${place}”`;
    throw damaged(origin, cause);
  }
  const { variables, items, example, ...saved } = parsed.output;
  const restored: Study = {
    ...saved,
    variables: variables.map((variable) => restoreVariable(variable, parsed.output, check)),
  };
  if (items) {
    restored.items = {
      ids: items.ids && packText(items.ids),
      titles: items.titles && packText(items.titles),
    };
  }
  if (example && isExample(example, variables[0].patterns.count)) restored.example = example;
  const [misfit] = misfits(restored);
  check(!misfit, `its setting “${misfit}” names something that it does not hold`);
  return restored;
}

type Check = (holds: boolean, cause: string) => void;

function restoreVariable(saved: SavedVariable, study: SavedStudy, check: Check): Variable {
  const { patterns, measurements, rowOfItem, ...described } = saved;
  const { size, rater, code, count, cluster, group } = patterns;
  const { categories, scores, customWeights } = described;
  const k = categories.length;
  const rows = count.length;
  check(k > 0 || !!measurements, 'it has no categories');
  check(
    !measurements || k === 0 || k === measurements.length,
    'its categories and measurements differ in number',
  );
  check(
    [size, cluster ?? size, group ?? size].every(({ length }) => length === rows) &&
      [rater, code].every(({ length }) => length === sum(size)),
    'its rating patterns are incomplete',
  );
  check(sum(count) <= LIMITS.totalCount, 'the limit is 10¹² items in a table');
  check(
    code.every((one) => one < (measurements?.length ?? k)),
    'a rating is not one of its categories',
  );
  check(!cluster || cluster.every((one) => one < LIMITS.rows), 'a cluster number is out of range');
  check(
    !group === !study.groups && !group?.some((one) => one >= (study.groups?.labels.length ?? 0)),
    'a group is unnamed',
  );
  check(
    !scores || (scores.length === k && new Set(scores).size > 1),
    'it needs one score for each category, not all equal',
  );
  check(
    !customWeights ||
      (customWeights.length === k && customWeights.every((row, i) => row.length === k && row[i] === 1)),
    'its custom weights must match the table and have 1 on the diagonal',
  );
  const named = [study.items?.ids, study.items?.titles].filter((column) => column !== undefined);
  check(
    !rowOfItem ||
      (rowOfItem.every((row) => row < rows) && named.every(({ length }) => length === rowOfItem.length)),
    'its items do not match its ratings',
  );

  const start = new Uint32Array(rows + 1);
  size.forEach((length, row) => {
    start[row + 1] = start[row] + length;
    for (let at = start[row]; at < start[row + 1]; at++) {
      check(
        rater[at] < study.raters.length && (at === start[row] || rater[at] > rater[at - 1]),
        'a rater is out of place',
      );
    }
  });
  const ratings: Ratings = {
    start,
    rater: Uint16Array.from(rater),
    code: Uint32Array.from(code),
    count: Float64Array.from(count),
  };
  if (cluster) ratings.cluster = Uint32Array.from(cluster);
  if (group) ratings.group = Uint32Array.from(group);
  const variable: Variable = { ...described, ratings };
  if (measurements) variable.measurements = Float64Array.from(measurements);
  if (rowOfItem) variable.rowOfItem = Uint32Array.from(rowOfItem);
  return variable;
}
