import { sum } from 'd3-array';
import * as v from 'valibot';
import type { Ratings } from '../stats/ratings';
import { cannotOpen, CAUSES } from '../text/messages/links';
import { isExample } from './examples';
import { packText } from './items';
import { InputError, LIMITS } from './limits';
import { FORMAT, savedStudy, type SavedStudy, type SavedVariable } from './schema';
import { misfits } from './settings';
import type { Study, Variable } from './study';

type Origin = 'link' | 'file';
type Check = (holds: boolean, cause: string) => void;

export function damaged(origin: Origin, cause: string): InputError {
  return new InputError(cannotOpen(origin, cause));
}

export function checkFormat(format: unknown, origin: Origin): void {
  if (format === FORMAT) return;
  const isNewer = typeof format === 'number' && format > FORMAT;
  throw damaged(origin, isNewer ? CAUSES.newerFormat(format) : CAUSES.unknownFormat);
}

function parse<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, origin: Origin): Output {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const place = v.getDotPath(issue)?.replace(/^settings\./, '') ?? 'study';
  throw damaged(
    origin,
    issue.type === 'max_length' ? issue.message : CAUSES.wrongValue(issue.received, place),
  );
}

/** Format 1 may name its one model or reference standard among the settings. */
const markedRater = v.object({
  settings: v.optional(
    v.object({
      marked: v.optional(v.object({ rater: v.number(), role: v.picklist(['model', 'standard']) })),
    }),
  ),
});

/** The one way in for outside state, from a link or a downloaded JSON file. */
export function restore(json: unknown, origin: Origin = 'file'): Study {
  const check: Check = (holds, cause) => {
    if (!holds) throw damaged(origin, cause);
  };
  const { format, study } = Object(json) as { format?: unknown; study?: unknown };
  checkFormat(format, origin);
  const saved = parse(savedStudy, study, origin);
  const { variables, items, example, ...described } = saved;
  const { raters, kinds, sessions } = saved;
  check(raters.length > 1 || !!sessions, CAUSES.oneRater);
  check(!kinds || kinds.length === raters.length, CAUSES.kinds);
  const counts = new Set(saved.sharesRows ? variables.map(({ patterns }) => String(patterns.count)) : []);
  check(counts.size < 2, CAUSES.sharedRows);
  const restored: Study = {
    ...described,
    variables: variables.map((variable) => restoreVariable(variable, saved, check)),
  };
  const [misfit] = misfits(restored);
  if (misfit) throw damaged(origin, CAUSES.misfit(misfit));

  const marked = parse(markedRater, study, origin).settings?.marked;
  if (marked) {
    check(marked.rater in raters, CAUSES.misfit('marked'));
    const kind = marked.role === 'model' ? 'model' : 'reference';
    restored.kinds ??= raters.map((_, rater) => (rater === marked.rater ? kind : 'person'));
  }
  if (items) {
    restored.items = {
      ids: items.ids && packText(items.ids),
      titles: items.titles && packText(items.titles),
    };
  }
  if (example && isExample(example, variables[0].patterns.count)) restored.example = example;
  if (origin === 'file') {
    // Whoever ticked these did so for that file, and not for the next link.
    restored.namesFromFile = true;
    restored.settings = { ...restored.settings, shareNames: undefined, shareLabels: undefined };
  }
  return restored;
}

function restoreVariable(saved: SavedVariable, study: SavedStudy, check: Check): Variable {
  const { patterns, measurements, rowOfItem, ...described } = saved;
  const { categories, sets, scores, customWeights, positive } = described;
  const k = categories.length;
  check(k > 0 || !!measurements, CAUSES.noCategories);
  check(!measurements || k === 0 || k === measurements.length, CAUSES.measurements);
  const isSet = (labels: number[]): boolean => labels.every((one, at) => one < (labels[at + 1] ?? k));
  check(!sets || (!measurements && sets.every(isSet)), CAUSES.sets);
  const codes = (sets ?? measurements ?? categories).length;
  check(
    patterns.code.every((code) => code < codes),
    CAUSES.code,
  );
  check(positive === undefined || positive < k, CAUSES.misfit('positive'));
  check(!scores || (scores.length === k && new Set(scores).size > 1), CAUSES.scores);
  check(
    !customWeights ||
      (customWeights.length === k && customWeights.every((row, i) => row.length === k && row[i] === 1)),
    CAUSES.customWeights,
  );
  const named = [study.items?.ids, study.items?.titles].filter((column) => column !== undefined);
  check(
    !rowOfItem ||
      (rowOfItem.every((row) => row < patterns.count.length) &&
        named.every(({ length }) => length === rowOfItem.length)),
    CAUSES.items,
  );

  const variable: Variable = { ...described, ratings: restoreRatings(patterns, study, check) };
  if (measurements) variable.measurements = Float64Array.from(measurements);
  if (rowOfItem) variable.rowOfItem = Uint32Array.from(rowOfItem);
  return variable;
}

function restoreRatings(patterns: SavedVariable['patterns'], study: SavedStudy, check: Check): Ratings {
  const { size, rater, session, code, count, cluster, group, recurring } = patterns;
  const haveLength = (columns: (number[] | undefined)[], length: number): boolean =>
    columns.every((column) => !column || column.length === length);
  const areBelow = (column: number[] = [], limit = 0): boolean => column.every((one) => one < limit);
  check(
    haveLength([size, cluster, group, recurring], count.length) &&
      haveLength([rater, session, code], sum(size)),
    CAUSES.patterns,
  );
  check(sum(count) <= LIMITS.totalCount, CAUSES.tooManyItems);
  check(areBelow(cluster, LIMITS.rows) && areBelow(recurring, LIMITS.rows), CAUSES.rowNumber);
  check(!group === !study.groups && areBelow(group, study.groups?.labels.length), CAUSES.group);
  check(!session === !study.sessions && areBelow(session, study.sessions?.length), CAUSES.session);
  check(areBelow(rater, study.raters.length), CAUSES.rater);

  const start = new Uint32Array(count.length + 1);
  size.forEach((length, row) => {
    start[row + 1] = start[row] + length;
    for (let at = start[row] + 1; at < start[row + 1]; at++) {
      const step = rater[at] - rater[at - 1] || (session ? session[at] - session[at - 1] : 0);
      check(step > 0, CAUSES.rater);
    }
  });
  return {
    start,
    rater: Uint16Array.from(rater),
    code: Uint32Array.from(code),
    count: Float64Array.from(count),
    ...(session && { session: Uint8Array.from(session) }),
    ...(cluster && { cluster: Uint32Array.from(cluster) }),
    ...(group && { group: Uint32Array.from(group) }),
    ...(recurring && { recurring: Uint32Array.from(recurring) }),
  };
}
