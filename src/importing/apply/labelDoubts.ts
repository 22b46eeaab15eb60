import { max, min, sum } from 'd3-array';
import { READING_NAMES } from '../../text/messages/reading';
import { isDoubtfulCode, isMissingCode, polarity } from '../tables/cells';
import { SHARE, SHOWN, SIZE } from '../thresholds';
import {
  categoriesIn,
  countOf,
  countsByRater,
  isNumeric,
  keysOf,
  textsOf,
  type Label,
  type Tally,
} from './labels';
import type { Questions } from './questions';
import { checkSharedLabels, seemAlike } from './sharedLabels';

// Each check raises its doubt, and puts the proposed answer in force on the labels that the user has not settled.

/** Codes that statistics programs use for "not answered". */
const SENTINEL = /^-?(9+[78]?|[78]{2,}|-\d+)$/;

const writtenIn = ({ labels }: Tally): Label[] =>
  [...labels.values()].filter(({ key, count }) => count > 0 && key !== '' && !isMissingCode(key));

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
  questions.propose(words, 'missing');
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
  // A coder who left far more cells empty than another was given fewer items.
  const isEven = (max(shares) ?? 0) - (min(shares) ?? 0) < SHARE.some;
  if (tally.kind === 'sets') {
    const use = isEven ? 'category' : 'missing';
    questions.propose([blank], use);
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
  const use = onlyMarks && (isEven || !shares.includes(0)) ? other : 'missing';
  questions.propose([blank], use);
  questions.askUse(
    { ...doubt, marks: [mark.text] },
    [''],
    [other, 'missing'],
    use,
    onlyMarks || raters.length === 2,
  );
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
