import { sum, zip } from 'd3-array';
import { polarity, usualSpelling } from '../tables/cells';
import { SHARE, SIZE } from '../thresholds';
import { countOf, isNumeric, keysOf, targetOf, textsOf, type Label, type Tally } from './labels';
import type { Option, Questions } from './questions';

// Raters who write their labels differently (Y and Yes) would seem never to agree.

type Counts = Map<Label, number>;

function isOneEditApart(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const swapped = one[start] === other[start + 1] && one[start + 1] === other[start];
  return [[1, 1], [0, 1], [1, 0], ...(swapped ? [[2, 2]] : [])].some(
    ([a, b]) => one.slice(start + a) === other.slice(start + b),
  );
}

/** Whether two labels probably mean the same: Y and Yes, a typing slip, or "Strong" and "Strong: …". */
export function seemAlike(one: Label, other: Label): boolean {
  const [short, long] = [one.key, other.key].sort((a, b) => a.length - b.length);
  if (usualSpelling(short) === usualSpelling(long)) return true;
  if (long.startsWith(short) && /^\s*[:(=]|^\s+[–-]/.test(long.slice(short.length))) return true;
  return short.length >= SIZE.evidence && !/\d|\b\p{L}{1,2}\b/u.test(long) && isOneEditApart(short, long);
}

function suggestedFor(label: Label, targets: Label[]): Label | undefined {
  const begins = ({ key }: Label): boolean => key.startsWith(label.key) || label.key.startsWith(key);
  return (
    targets.find((target) => seemAlike(label, target)) ??
    targets.find(({ key }) => polarity(key) !== undefined && polarity(key) === polarity(label.key)) ??
    (isNumeric(label) ? undefined : targets.find(begins))
  );
}

/** How often some raters gave each category, once merges are made. */
function merged(tally: Tally, raters: Counts[], { reading }: Questions): Counts {
  const all: Counts = new Map();
  for (const [label, count] of raters.flatMap((counts) => [...counts])) {
    const target = targetOf(tally, label, reading.labels);
    if (target) all.set(target, (all.get(target) ?? 0) + count);
  }
  return all;
}

/** The labels that only the first side gave, commonest first. */
function onlyIn(side: Counts, other: Counts): Label[] {
  return [...side]
    .filter(([label]) => !other.has(label))
    .sort((a, b) => b[1] - a[1])
    .map(([label]) => label);
}

function oftenIn(side: Counts, labels: Label[], share: number, least: number): Label[] {
  return labels.filter((label) => (side.get(label) ?? 0) >= Math.max(least, share * sum(side.values())));
}

/** Matches that the spelling suggests are proposed. Failing those, labels are paired by frequency, as an offer. */
function askToMatch(
  rater: string,
  own: Label[],
  theirs: Label[],
  mustAnswer: boolean,
  questions: Questions,
): 'matched' | 'kept' | 'open' {
  const { labelsDiffer } = questions.reading;
  const suggested = own
    .map((label) => [label, suggestedFor(label, theirs)])
    .filter((pair): pair is Label[] => pair[1] !== undefined);
  const matches = suggested.length > 0 || own.length !== theirs.length ? suggested : zip(own, theirs);
  const match: Option = [
    { matches: matches.map(([label, target]) => [label.text, target.text]) },
    {
      ...questions.labelled(matches.map(([label, target]) => [label.key, { into: target.text }])),
      labelsDiffer: undefined,
    },
  ];
  const options: Option[] = [
    ...(matches.length > 0 ? [match] : []),
    [{ labelsDiffer: true }, { labelsDiffer: true }],
  ];
  const state = labelsDiffer ? 'kept' : suggested.length > 0 ? 'matched' : mustAnswer ? 'open' : 'kept';
  const current = { matched: 0, kept: options.length - 1, open: undefined }[state];
  questions.ask(
    { about: 'unmatchedLabels', rater, labels: textsOf(own), targets: textsOf(theirs) },
    options,
    current,
    !labelsDiffer,
  );
  if (state === 'matched')
    for (const [label, target] of suggested) questions.propose([label], { into: target.text });
  return state;
}

/** Looks for a rater who often uses labels that nobody else does. Gives that rater if the user must match them first. */
export function checkSharedLabels(
  tally: Tally,
  byRater: Counts[],
  raters: string[],
  questions: Questions,
): string | undefined {
  // The later of two raters is the one whose labels are matched to the other's.
  for (let at = raters.length - 1; at >= 0; at--) {
    const [own, theirs] = [[byRater[at]], byRater.toSpliced(at, 1)].map((side) =>
      merged(tally, side, questions),
    );
    const [alone, lacking] = [onlyIn(own, theirs), onlyIn(theirs, own)];
    const ratings = sum(own.values());
    const frequent = oftenIn(own, alone, SHARE.some, SIZE.evidence);
    if (frequent.length > 0 && lacking.length === 0 && theirs.size > 1) {
      const doubt = {
        about: 'ownLabel',
        rater: raters[at],
        labels: textsOf(frequent),
        count: countOf(frequent),
      } as const;
      questions.askUse(doubt, keysOf(frequent), ['category', 'missing'], 'category', true);
    }
    // A few ratings on a long numeric scale miss each other's values by chance.
    const isSparse =
      [...alone, ...lacking].every(isNumeric) &&
      tally.labels.size > SIZE.evidence &&
      ratings < SIZE.evidence * own.size;
    if (isSparse || alone.length === 0 || lacking.length === 0) continue;
    const sharesNone = alone.length === own.size && (ratings >= SIZE.evidence || raters.length === 2);
    const isOften =
      oftenIn(own, alone, SHARE.few, 2).length > 0 && oftenIn(theirs, lacking, SHARE.few, 2).length > 0;
    if (!sharesNone && !isOften) continue;
    const state = askToMatch(raters[at], alone, lacking, sharesNone, questions);
    if (state !== 'matched') return state === 'open' ? raters[at] : undefined;
  }
  return undefined;
}
