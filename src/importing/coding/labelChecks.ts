import { labelKey, numberIn } from '../../study/labels';
import { InputError } from '../../study/limits';
import type { ImportOptions, LabelUse } from '../../study/readingOptions';
import { usualSpelling } from '../cells';
import { Ask } from '../context';
import { counted, quoted, quotedList } from '../wording';
import type { Label } from './tally';

/** Codes that statistics programs use for "not answered". */
const SENTINEL = /^-?(9+[78]?|[78]{2,}|-\d+)$/;

export function relabelled(options: ImportOptions, keys: string[], use: LabelUse): ImportOptions {
  return { labels: new Map([...(options.labels ?? []), ...keys.map((key) => [key, use] as const)]) };
}

const total = (labels: Label[]): number => labels.reduce((sum, label) => sum + label.count, 0);

function askIfMissing(odd: Label[], what: string, options: ImportOptions): void {
  const open = odd.filter(({ key }) => !options.labels?.has(key));
  if (open.length === 0) return;
  const keys = open.map(({ key }) => key);
  throw new Ask(
    `${quotedList(open.map(({ text }) => text))} (${counted(total(open), 'rating')}) ${open.length > 1 ? 'are' : 'is'} ${what}. Does that mean the rating is missing?`,
    [
      { label: 'Yes, treat as missing', change: relabelled(options, keys, 'missing') },
      { label: 'No, it is a real rating', change: relabelled(options, keys, 'category') },
    ],
  );
}

/** The labels beyond a gap that is too wide for the scale, at the high end of `rising`. */
function beyondGap(rising: [Label, number][], isMeasured: boolean): Label[] {
  const all = total(rising.map(([label]) => label));
  for (let cut = Math.max(2, rising.length - 4); cut < rising.length; cut++) {
    const gap = rising[cut][1] - rising[cut - 1][1];
    const span = rising[cut - 1][1] - rising[0][1];
    const far = rising.slice(cut).map(([label]) => label);
    const isCode = far.every(({ key }) => SENTINEL.test(key) && key !== '-1');
    const isWild = isCode
      ? gap >= (isMeasured ? span : Math.max(span / 2, (3 * span) / (cut - 1)))
      : gap > (isMeasured ? 10 : 3) * span && total(far) <= all / 5;
    if (isWild && far.every(({ key }) => key !== '-1' && key !== '0')) return far;
  }
  return [];
}

/** One stray 99 among ratings of 1 to 5 can wreck a weighted kappa. */
export function checkNumbers(labels: Label[], isMeasured: boolean, options: ImportOptions): void {
  const words = labels.filter(({ key }) => numberIn(key) === undefined);
  if (isMeasured) askIfMissing(words, 'not a number, as the other ratings are', options);
  const rising = labels
    .flatMap((label): [Label, number][] =>
      numberIn(label.key) === undefined ? [] : [[label, Number(label.key)]],
    )
    .sort((a, b) => a[1] - b[1]);
  const falling = rising.map(([label, value]): [Label, number] => [label, -value]).reverse();
  const high = beyondGap(rising, isMeasured);
  askIfMissing(
    [
      ...high,
      ...beyondGap(
        falling.filter(([label]) => !high.includes(label)),
        isMeasured,
      ),
    ],
    'far from the other ratings',
    options,
  );
}

export function checkOneLabelEach(labels: Label[], options: ImportOptions): void {
  const spans = labels.find(({ text }) => /^\[\s*\{.*["'](start|x|points)["']\s*:/.test(text));
  if (spans)
    throw new InputError(
      'The ratings are marked spans or regions, and kappa needs one label for each item. Export a column with a single choice for each item.',
    );
  const keys = new Set(labels.map(({ key }) => key));
  const several = labels.filter(({ text, key }) => {
    const parts = text
      .replace(/^\[|\]$/g, '')
      .split(/[;,|]/)
      .map(labelKey);
    const isList =
      parts.length > 1 && numberIn(key) === undefined && parts.filter((part) => keys.has(part)).length > 1;
    return (isList || text.startsWith('{"choices"')) && !options.labels?.has(key);
  });
  if (several.length === 0 || options.combinations) return;
  throw new Ask(
    `Some cells hold several labels, such as ${quoted(several[0].text)}, and kappa needs one for each rating. Export a yes/no column for each label and rater, or:`,
    [
      { label: 'Count each combination as a category', change: { combinations: true } },
      {
        label: 'Treat those cells as missing',
        change: relabelled(
          options,
          several.map(({ key }) => key),
          'missing',
        ),
      },
    ],
  );
}

function isOneEditApart(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const swapped = one[start] === other[start + 1] && one[start + 1] === other[start];
  return [[1, 1], [0, 1], [1, 0], ...(swapped ? [[2, 2]] : [])].some(
    ([a, b]) => one.slice(start + a) === other.slice(start + b),
  );
}

/** Whether two labels probably mean the same: Y and Yes, a typing slip, or "Strong" and "Strong: …". */
export function seemAlike(one: string, other: string): boolean {
  const [short, long] = [labelKey(one), labelKey(other)].sort((a, b) => a.length - b.length);
  if (usualSpelling(short) === usualSpelling(long)) return true;
  if (long.startsWith(short) && /^\s*[:(=–-]/.test(long.slice(short.length))) return true;
  return short.length > 4 && !/\d|\b\p{L}{1,2}\b/u.test(long) && isOneEditApart(short, long);
}

/** Stops when each rater often uses a label that the others never do. `counts` is by rater, then category. */
export function checkSharedLabels(
  categories: string[],
  counts: Uint32Array[],
  raters: string[],
  options: ImportOptions,
): void {
  const sums = categories.map((_, code) => counts.reduce((sum, own) => sum + own[code], 0));
  const all = sums.reduce((sum, count) => sum + count, 0);
  const areNumbers = categories.every((label) => numberIn(label) !== undefined);
  // A few ratings on a long numeric scale miss each other's values by chance.
  if (options.labelsConfirmed || (areNumbers && categories.length > 5 && all < 5 * categories.length)) return;
  // The second of two raters is the one whose labels are matched to the first's.
  for (const [rater, own] of [...counts.entries()].reverse()) {
    const rated = own.reduce((sum, count) => sum + count, 0);
    const alone = categories.filter((_, code) => own[code] > 0 && own[code] === sums[code]);
    const targets = categories.filter((_, code) => sums[code] > own[code]);
    const isOften = (count: number, of: number): boolean => count > 1 && count >= of / 10;
    const usesOwn = own.some((count, code) => count === sums[code] && isOften(count, rated));
    const lacksTheirs = own.some((count, code) => count === 0 && isOften(sums[code], all - rated));
    const sharesNone =
      alone.length > 0 &&
      targets.length > 0 &&
      own.every((count, code) => count === 0 || count === sums[code]) &&
      (rated > 4 || counts.length === 2);
    if (!(sharesNone || (usesOwn && lacksTheirs))) continue;
    const suggest = (label: string): string | undefined =>
      targets.find((target) => seemAlike(label, target)) ??
      targets.find((target) => labelKey(target).startsWith(labelKey(label)));
    const unused = categories.filter((_, code) => own[code] === 0 && sums[code] > 0);
    throw new Ask(
      `Only ${raters[rater]} uses ${quotedList(alone)}, and never ${quotedList(unused)}. Match the labels that mean the same.`,
      sharesNone && !areNumbers
        ? []
        : [{ label: 'They are all different categories', change: { labelsConfirmed: true } }],
      {
        matching: {
          labels: alone.slice(0, 50).map((label) => ({ label, suggested: suggest(label) })),
          targets,
        },
      },
    );
  }
}
