import { max, min, sum } from 'd3-array';
import type { LabelUse } from '../../study/reading';
import { READING_NAMES } from '../../text/messages/reading';
import { isDoubtfulCode, isMissingCode, polarity, usualSpelling } from '../tables/cells';
import { SHARE, SHOWN, SIZE } from '../thresholds';
import { categoriesIn, countOf, countsByRater, isNumeric, targetOf, type Label, type Tally } from './labels';
import type { Option, Questions } from './questions';

// Each check raises its doubt, and puts the proposed answer in force on the labels that the user has not settled.

/** Codes that statistics programs use for "not answered". */
const SENTINEL = /^-?(9+[78]?|[78]{2,}|-\d+)$/;

const textsOf = (labels: Label[]): string[] => labels.slice(0, SHOWN.values).map(({ text }) => text);
const keysOf = (labels: Label[]): string[] => labels.map(({ key }) => key);
const writtenIn = ({ labels }: Tally): Label[] =>
  [...labels.values()].filter(({ key, count }) => count > 0 && key !== '' && !isMissingCode(key));

function propose(labels: Label[], use: LabelUse, { reading }: Questions): void {
  for (const label of labels) label.use = reading.labels?.get(label.key) ?? use;
}

/** The labels beyond a gap that is too wide for the scale, at the high end of `rising`. */
function beyondGap(rising: Label[], isMeasured: boolean): Label[] {
  const distance = (from: number, to: number): number =>
    Math.abs(Number(rising[to].key) - Number(rising[from].key));
  for (let cut = Math.max(2, rising.length - SIZE.evidence); cut < rising.length; cut++) {
    const [gap, span, far] = [distance(cut - 1, cut), distance(0, cut - 1), rising.slice(cut)];
    const isWild = far.every(({ key }) => SENTINEL.test(key))
      ? gap >= (isMeasured ? span : Math.max(span / 2, (SIZE.farGap * span) / (cut - 1)))
      : gap > SIZE.farGap ** (isMeasured ? 2 : 1) * span && countOf(far) <= SHARE.some * countOf(rising);
    if (isWild && far.every(({ key }) => key !== '-1' && key !== '0')) return far;
  }
  return [];
}

/** One stray 99 among ratings of 1 to 5 can wreck a weighted kappa. */
function checkNumbers(tally: Tally, questions: Questions): void {
  const isMeasured = tally.kind === 'measurements';
  const written = writtenIn(tally);
  const rising = written.filter(isNumeric).sort((a, b) => Number(a.key) - Number(b.key));
  const high = beyondGap(rising, isMeasured);
  const far = [...high, ...beyondGap(rising.slice(0, rising.length - high.length).reverse(), isMeasured)];
  if (far.length > 0) {
    const doubt = { about: 'farCodes', labels: textsOf(far), count: countOf(far) } as const;
    questions.askUse(doubt, keysOf(far), ['category', 'missing'], 'category', true);
  }
  const words = isMeasured ? written.filter((label) => !isNumeric(label)) : [];
  if (words.length === 0) return;
  propose(words, 'missing', questions);
  const doubt = { about: 'notNumbers', labels: textsOf(words), count: countOf(words) } as const;
  questions.askUse(doubt, keysOf(words), ['missing'], 'missing', true);
}

function checkBlanks(
  tally: Tally,
  byRater: Map<Label, number>[],
  questions: Questions,
  combined: boolean,
): void {
  const blank = tally.labels.get('');
  if (!blank || tally.kind === 'measurements') return;
  const marks = writtenIn(tally).filter(({ key }) => !isDoubtfulCode(key));
  const doubt = {
    about: 'blanks',
    marks: tally.kind === 'sets' ? [] : textsOf(marks),
    count: blank.count,
  } as const;
  const raters = byRater.filter((counts) => counts.size > 0);
  const shares = raters.map((counts) => (counts.get(blank) ?? 0) / sum(counts.values()));
  if (tally.kind === 'sets') {
    // A coder who left far more cells empty than another was given fewer items.
    const isEven = (max(shares) ?? 0) - (min(shares) ?? 0) < SHARE.some;
    const use = isEven ? 'category' : 'missing';
    propose([blank], use, questions);
    return questions.askUse(doubt, [''], ['category', 'missing'], use, !combined);
  }
  const isMarkOnly = (counts: Map<Label, number>): boolean =>
    (counts.get(blank) ?? 0) > 0 && marks.filter((mark) => counts.has(mark)).length === 1;
  const onlyMarks = marks.length === 1;
  const [mark] = marks.filter((one) => raters.find(isMarkOnly)?.has(one));
  if (!mark || marks.length > 2)
    return questions.askUse(doubt, [''], ['missing', 'category'], 'missing', false);
  const opposite =
    mark.key === '1' ? '0' : polarity(mark.key) === false ? READING_NAMES.yes : READING_NAMES.no;
  const other = { into: marks.find((one) => one !== mark)?.text ?? opposite };
  propose([blank], onlyMarks ? other : 'missing', questions);
  questions.askUse(
    { ...doubt, marks: [mark.text] },
    [''],
    [other, 'missing'],
    onlyMarks ? other : 'missing',
    onlyMarks || raters.length === 2,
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
function seemAlike(one: Label, other: Label): boolean {
  const [short, long] = [one.key, other.key].sort((a, b) => a.length - b.length);
  if (usualSpelling(short) === usualSpelling(long)) return true;
  if (long.startsWith(short) && /^\s*[:(=]|^\s+[–-]/.test(long.slice(short.length))) return true;
  return short.length >= SIZE.evidence && !/\d|\b\p{L}{1,2}\b/u.test(long) && isOneEditApart(short, long);
}

function suggestedFor(label: Label, targets: Label[]): Label | undefined {
  return (
    targets.find((target) => seemAlike(label, target)) ??
    targets.find(({ key }) => polarity(key) !== undefined && polarity(key) === polarity(label.key)) ??
    targets.find(
      (target) => !isNumeric(label) && (target.key.startsWith(label.key) || label.key.startsWith(target.key)),
    )
  );
}

/** A rater who often uses labels that nobody else does, and lacks theirs. Gives that rater if nothing can be proposed. */
function checkSharedLabels(
  tally: Tally,
  byRater: Map<Label, number>[],
  raters: string[],
  questions: Questions,
): string | undefined {
  const { reading } = questions;
  // The later of two raters is the one whose labels are matched to the other's.
  for (const rater of Array.from(raters.keys()).reverse()) {
    const [own, theirs] = [new Map<Label, number>(), new Map<Label, number>()];
    byRater.forEach((counts, who) =>
      counts.forEach((count, label) => {
        const [target, side] = [targetOf(tally, label, reading.labels), who === rater ? own : theirs];
        if (target) side.set(target, (side.get(target) ?? 0) + count);
      }),
    );
    const only = (side: Map<Label, number>, other: Map<Label, number>): Label[] =>
      [...side.keys()].filter((label) => !other.has(label));
    const [alone, lacking] = [only(own, theirs), only(theirs, own)];
    const isOften = (side: Map<Label, number>, labels: Label[]): boolean =>
      labels.some((label) => (side.get(label) ?? 0) >= Math.max(2, SHARE.few * sum(side.values())));
    const sharesNone =
      alone.length === own.size &&
      alone.length > 0 &&
      lacking.length > 0 &&
      (sum(own.values()) >= SIZE.evidence || raters.length === 2);
    // A few ratings on a long numeric scale miss each other's values by chance.
    const isSparse =
      alone.every(isNumeric) &&
      lacking.every(isNumeric) &&
      tally.labels.size > SIZE.evidence &&
      sum(own.values()) < SIZE.evidence * own.size;
    const frequent = alone.filter(
      (label) => (own.get(label) ?? 0) >= Math.max(SIZE.evidence, SHARE.some * sum(own.values())),
    );
    if (frequent.length > 0 && lacking.length === 0 && own.size > 2) {
      const doubt = {
        about: 'ownLabel',
        rater: raters[rater],
        labels: textsOf(frequent),
        count: countOf(frequent),
      } as const;
      questions.askUse(doubt, keysOf(frequent), ['category', 'missing'], 'category', true);
    }
    if (isSparse || !(sharesNone || (isOften(own, alone) && isOften(theirs, lacking)))) continue;

    const matches = alone.flatMap((label) => {
      const target =
        suggestedFor(label, lacking) ??
        (alone.length === 1 && lacking.length === 1 && !sharesNone ? lacking[0] : undefined);
      return target ? [[label, target] as const] : [];
    });
    const isProposed =
      !reading.labelsDiffer && matches.length > 0 && matches.every(([label]) => suggestedFor(label, lacking));
    const byCount = (side: Map<Label, number>, labels: Label[]): Label[] =>
      labels.toSorted((a, b) => (side.get(b) ?? 0) - (side.get(a) ?? 0));
    const ranked =
      alone.length === lacking.length
        ? byCount(own, alone).map((label, at) => [label, byCount(theirs, lacking)[at]] as const)
        : [];
    const offered = matches.length > 0 ? matches : ranked;
    const options: Option[] = [[{ labelsDiffer: true }, { labelsDiffer: true }]];
    if (offered.length > 0)
      options.unshift([
        { matches: offered.map(([label, target]) => [label.text, target.text]) },
        {
          ...questions.labelled(offered.map(([label, target]) => [label.key, { into: target.text }])),
          labelsDiffer: undefined,
        },
      ]);
    const isStuck = sharesNone && !isProposed && !reading.labelsDiffer;
    const doubt = {
      about: 'unmatchedLabels',
      rater: raters[rater],
      labels: textsOf(alone),
      targets: textsOf(lacking),
    } as const;
    questions.ask(
      doubt,
      options,
      isStuck ? undefined : isProposed ? 0 : options.length - 1,
      !reading.labelsDiffer,
    );
    if (isProposed) for (const [label, target] of matches) propose([label], { into: target.text }, questions);
    else return isStuck ? raters[rater] : undefined;
  }
  return undefined;
}

/** Offers, which hold no result back. */
function offerMerges(tally: Tally, questions: Questions): void {
  const doubtful = [...tally.labels.values()].filter(({ key }) => isDoubtfulCode(key));
  if (doubtful.length > 0 && tally.kind !== 'measurements') {
    const doubt = { about: 'maybeMissing', labels: textsOf(doubtful), count: countOf(doubtful) } as const;
    questions.askUse(doubt, keysOf(doubtful), ['category', 'missing'], 'category', false);
  }
  const words = categoriesIn(tally)
    .filter((label) => !isNumeric(label))
    .sort((a, b) => b.count - a.count);
  words.slice(0, SHOWN.values).forEach((label, at) => {
    const into = words.slice(0, at).find((other) => seemAlike(label, other))?.text;
    if (into)
      questions.askUse(
        { about: 'alikeLabels', label: label.text, into },
        [label.key],
        ['category', { into }],
        'category',
        false,
      );
  });
}

/** Gives the rater whose labels must be matched before there can be a study, if any. */
export function checkLabels(
  tally: Tally,
  raters: string[],
  questions: Questions,
  { combined, declared }: { combined: boolean; declared?: string[] },
): string | undefined {
  if (!declared && tally.kind !== 'sets') checkNumbers(tally, questions);
  if (tally.kind === 'measurements') return undefined;
  const byRater = countsByRater(tally, raters.length);
  if (!declared) checkBlanks(tally, byRater, questions, combined);
  const isCompared = raters.length <= SIZE.comparedRaters && (!declared || questions.reading.counts);
  const stuck = isCompared ? checkSharedLabels(tally, byRater, raters, questions) : undefined;
  offerMerges(tally, questions);
  return stuck;
}
