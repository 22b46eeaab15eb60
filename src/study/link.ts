import { pairTable } from '../stats/ratings';
import { quoted } from '../text/format';
import { CAUSES, rowPlace } from '../text/messages/links';
import { isWholeTable } from './countEdits';
import { LIMITS } from './limits';
import { categoryScale } from './order';
import { fromPatterns, tablePatterns, toPatterns, type Pattern } from './patterns';
import { withKind } from './raterEdits';
import { checkFormat, damaged, restore } from './restore';
import { savePatterns, saveStudy } from './save';
import { FORMAT } from './schema';
import { carrySettings, readSettings, writeSettings } from './settings';
import { indexOrText, numberOrText } from './settings/fields';
import { shareable } from './sharing';
import {
  defaultCategoryName,
  defaultRaterName,
  isDefaultCategoryName,
  type Study,
  type Variable,
} from './study';
import { blankStudy } from './tableStudy';

const KIND_KEYS = { model: 'model', reference: 'standard' } as const;

const isUnlabelled = (categories: string[]): boolean =>
  categories.length > 2 && categories.every(isDefaultCategoryName);

function needsOrder(
  weights: unknown,
  variable: Pick<Variable, 'categories' | 'scores' | 'orderGiven'>,
): boolean {
  const isWeighted = (weights ?? 'unweighted') !== 'unweighted';
  return isWeighted && variable.categories.length > 2 && categoryScale(variable).basis === 'unknown';
}

/** Adds the settings, and the version last so that a link cut short is refused. Undefined if too long. */
export function finishLink(params: URLSearchParams, study: Study): string | undefined {
  writeSettings(params, study.settings);
  params.set('v', String(FORMAT));
  const fragment = params.toString();
  return fragment.length <= LIMITS.linkWritten ? fragment : undefined;
}

/** The fragment with readable rows, if the study is one table small enough for that. */
export function plainLink(whole: Study): string | undefined {
  const [{ categories, ratings }] = whole.variables;
  if (whole.variables.length > 1 || !isWholeTable(whole)) return undefined;
  if (2 * categories.length ** 2 > LIMITS.linkWritten) return undefined;

  const study = shareable(whole, 'link');
  const [variable] = study.variables;
  const params = new URLSearchParams();
  const add = (key: string, values: readonly (string | number | undefined)[] = []): void => {
    for (const value of values) if (value !== undefined) params.append(key, String(value));
  };
  add(
    'row',
    pairTable(ratings, categories.length, 0, 1).map((row) => row.join('-')),
  );
  add('label', variable.categories);
  if (study.raters.some((name, index) => name !== defaultRaterName(index))) add('rater', study.raters);
  study.kinds?.forEach((kind, rater) => kind !== 'person' && add(KIND_KEYS[kind], [rater + 1]));
  add('name', [variable.name || undefined]);
  if (variable.positive !== undefined) add('positive', [variable.positive + 1]);

  const alone = [0, 1].map(() => categories.map(() => 0));
  let unrated = 0;
  for (const { raters, codes, count } of toPatterns(ratings)) {
    if (raters.length === 0) unrated += count;
    if (raters.length === 1) alone[raters[0]][codes[0]] += count;
  }
  alone.forEach((counts, rater) => add(`only${rater + 1}`, counts.some(Boolean) ? [counts.join('-')] : []));
  add('unrated', [unrated || undefined]);

  const mustAsk =
    needsOrder(study.settings.weights, variable) ||
    (variable.orderGiven === false && isUnlabelled(variable.categories));
  add('order', [variable.orderGiven ? 'given' : mustAsk ? 'ask' : undefined]);
  add('score', variable.scores);
  add(
    'wrow',
    variable.customWeights?.map((row) => row.join('-')),
  );
  add(
    'merged',
    variable.merges?.map(({ from }) => from),
  );
  add(
    'into',
    variable.merges?.map(({ into }) => into),
  );
  add('votes', [study.votes]);
  add('example', [study.example]);
  return finishLink(params, study);
}

/** The fragment of a plan or a check alone, for when the data are too large to go with it. */
export function linkWithoutData({ settings }: Study): string | undefined {
  if ((settings.mode ?? 'calculate') === 'calculate') return undefined;
  return finishLink(new URLSearchParams(), carrySettings(settings, blankStudy(), 'paste'));
}

/** The keys of a fragment, once it is known to be whole and of a version that can be read. */
export function linkParams(fragment: string): URLSearchParams {
  if (fragment.length > LIMITS.linkRead) throw damaged('link', CAUSES.tooLong);
  const params = new URLSearchParams(
    fragment.replace(/^#/, '').replace(/([.,;:!?)\]}>'"”’»\s]|%22|%3E){1,20}$/i, ''),
  );
  const version = params.get('v');
  if (!version) throw damaged('link', CAUSES.cutShort);
  checkFormat(numberOrText(version.replace(/(?<=\d)[\p{P}\p{S}]{1,20}$/u, '')), 'link');
  return params;
}

function readCounts(text: string, k: number, place: string): number[] {
  const cells = text.split('-');
  if (!cells.every((cell) => /^\d+$/.test(cell))) throw damaged('link', CAUSES.notCounts(place));
  if (cells.length !== k) throw damaged('link', CAUSES.countsDiffer(place, cells.length, k));
  return cells.map(Number);
}

/** The study that a link's data describe, with the settings and the raters' kinds from its other keys. */
export function restoreLink(saved: object, params: URLSearchParams): Study {
  let study = restore({ format: FORMAT, study: { ...saved, settings: readSettings(params) } }, 'link');
  const { settings } = study;
  for (const kind of ['model', 'reference'] as const) {
    for (const rater of params.getAll(KIND_KEYS[kind]).map(indexOrText)) {
      if (typeof rater === 'string' || rater >= study.raters.length)
        throw damaged('link', CAUSES.misfit(KIND_KEYS[kind]));
      study = withKind(study, rater, kind);
    }
  }
  return { ...study, settings };
}

export function readPlainLink(params: URLSearchParams): Study {
  // A plan or a check needs no table.
  if (!params.has('row') && params.has('mode')) return restoreLink(saveStudy(blankStudy()), params);
  const rows = params.getAll('row');
  const k = rows.length;
  if (k === 0) throw damaged('link', CAUSES.noRows);
  const list = (key: string, length: number, fallback: (index: number) => string): string[] => {
    const given = params.getAll(key);
    if (given.length > 0 && given.length !== length)
      throw damaged('link', CAUSES.keysDiffer(key, given.length, length));
    return given.length > 0 ? given : Array.from({ length }, (_, index) => fallback(index));
  };
  const optional = <Value>(
    key: string,
    parse: (text: string, index: number) => Value,
  ): Value[] | undefined => (params.has(key) ? params.getAll(key).map(parse) : undefined);

  const patterns: Pattern[] = tablePatterns(rows.map((row, index) => readCounts(row, k, rowPlace(index))));
  for (const rater of [0, 1]) {
    const key = `only${rater + 1}`;
    optional(key, (text) => readCounts(text, k, quoted(key)))?.[0].forEach((count, code) => {
      if (count > 0) patterns.push({ raters: [rater], codes: [code], count });
    });
  }
  optional('unrated', (text) =>
    patterns.push({ raters: [], codes: [], count: readCounts(text, 1, quoted('unrated'))[0] }),
  );

  const categories = list('label', k, defaultCategoryName);
  const scores = optional('score', numberOrText);
  // Whoever writes weights into a link by hand has put the rows in order.
  const isImplied = needsOrder(readSettings(params).weights, { categories }) && !scores;
  const order = params.get('order') ?? (isImplied ? 'given' : undefined);
  const mustAsk = order === 'ask' && isUnlabelled(categories);
  const variable = {
    name: params.get('name') ?? '',
    categories,
    patterns: savePatterns(fromPatterns(patterns)),
    orderGiven: mustAsk ? false : order === 'ask' ? undefined : order === 'given' || order,
    positive: optional('positive', indexOrText)?.[0],
    scores,
    customWeights: optional('wrow', (row) => row.split(/(?<!e)-/).map(numberOrText)),
    merges: optional('merged', (from, index) => ({ from, into: params.getAll('into')[index] })),
  };
  const study = {
    raters: list('rater', 2, defaultRaterName),
    variables: [variable],
    votes: params.get('votes') ?? undefined,
    example: params.get('example') ?? undefined,
  };
  return restoreLink(study, params);
}
