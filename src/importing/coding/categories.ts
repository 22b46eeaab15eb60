import { labelKey, numberIn } from '../../study/labels';
import { InputError, LIMITS } from '../../study/limits';
import { categoryScale, risingOrder } from '../../study/order';
import type { ImportOptions, LabelUse } from '../../study/readingOptions';
import type { Variable } from '../../study/study';
import { isMissingCode } from '../cells';
import { Ask, type Context } from '../context';
import type { Plan } from '../frame';
import { figure, naturally, quoted } from '../wording';
import type { Strand } from './collect';
import { checkNumbers, checkOneLabelEach, checkSharedLabels } from './labelChecks';
import { noteLabels, noteOwnLabels } from './labelNotes';
import { countsByRater, tallyLabels, type Label, type Tally } from './tally';

/** With more raters than this, one who has labels of their own is no surprise. */
const COMPARED_RATERS = 20;

/** Up to this many distinct numbers may well be a codebook's codes. */
const LIKELY_CODES = 60;

export interface Coding {
  scale: Pick<Variable, 'categories' | 'measurements' | 'orderGiven' | 'merges'>;
  /** For each strand, the code of each value in its dictionary, or −1 for no rating. */
  codeOf: Int32Array[];
}

function looksMeasured(labels: Label[]): boolean {
  const numbers = labels.filter(({ key }) => numberIn(key) !== undefined);
  if (numbers.length < 0.8 * labels.length) return false;
  const values = numbers.map(({ key }) => Number(key));
  // Half points, as in 0, 0.5 and 1, are a rating scale until there are many of them.
  const ratings = numbers.reduce((sum, { count }) => sum + count, 0);
  const isFine =
    values.some((value) => !Number.isInteger(2 * value)) &&
    (values.length > 6 || values.length > ratings / 2);
  // People round a 0 to 100 scale to fives.
  const isRounded = values.every((value) => value % 5 === 0 && value <= 100);
  return (
    values.length > 21 ||
    isFine ||
    (values.length > 11 && (isRounded || values.length > ratings / 3 || !values.every(Number.isInteger)))
  );
}

/** What blanks stand for where a rater only ever made one mark: the other label, or nothing. */
function blankLabel(
  tally: Tally,
  strands: Strand[],
  raters: number,
  rated: Label[],
  options: ImportOptions,
): string | undefined {
  const blank = tally.labels.findIndex(({ key }) => key === '');
  if (blank < 0 || options.blank === 'missing' || rated.length > 2 || rated.length === 0) return undefined;
  const markers = countsByRater(strands, tally.labelOf, raters, tally.labels.length)
    .filter((counts) => counts[blank] > 0)
    .map((counts) => rated.filter((label) => counts[tally.labels.indexOf(label)] > 0))
    .filter((used) => used.length === 1);
  if (markers.length === 0 || (rated.length > 1 && raters > 2)) return undefined;
  const [[mark]] = markers;
  const other =
    rated.find((label) => markers.every(([used]) => used !== label))?.text ??
    (mark.key === '1' ? '0' : mark.key === 'no' ? 'Yes' : 'No');
  if (options.blank === 'no') return other;
  throw new Ask(`A rater’s column holds only ${quoted(mark.text)} and blanks. What does a blank mean?`, [
    { label: `Blank means ${quoted(other)}`, change: { blank: 'no' } },
    { label: 'Blank means not rated', change: { blank: 'missing' } },
  ]);
}

function inOrder(
  labels: Label[],
  plan: Plan,
  options: ImportOptions,
): Pick<Variable, 'categories' | 'orderGiven'> {
  const stillUsed = (order: string[]): string[] =>
    order.filter((level) => (options.labels?.get(labelKey(level)) ?? 'category') === 'category');
  const holdsAll = (order: string[]): boolean => {
    const keys = new Set(order.map(labelKey));
    return labels.every(({ key }) => keys.has(key));
  };
  const chosen = options.orders?.findLast(holdsAll);
  if (chosen) return { categories: stillUsed(chosen), orderGiven: true };
  if (plan.order && holdsAll(plan.order)) {
    const categories = stillUsed(plan.order);
    return categoryScale({ categories }).basis === 'unknown'
      ? { categories, orderGiven: true }
      : { categories };
  }
  const texts = labels.map(({ text }) => text).sort(naturally);
  return { categories: risingOrder(categoryScale({ categories: texts }).values).map((at) => texts[at]) };
}

/** Turns one variable's cells into codes, asking first wherever a label could mislead. */
export function codeLabels(
  name: string,
  strands: Strand[],
  raters: string[],
  plan: Plan,
  context: Context,
): Coding {
  const { options, reading } = context;
  const tally = tallyLabels(strands);
  const isDeclared = plan.fixedLabels || plan.order !== undefined;
  const fateOf = ({ key }: Label): LabelUse =>
    options.labels?.get(key) ??
    (key === '' || (isMissingCode(key) && plan.layout !== 'table') ? 'missing' : 'category');
  const blank = isDeclared
    ? undefined
    : blankLabel(
        tally,
        strands,
        raters.length,
        tally.labels.filter((label) => fateOf(label) === 'category'),
        options,
      );
  if (blank !== undefined) reading.clauses.push(`blanks read as ${quoted(blank)}`);

  const byKey = new Map(tally.labels.map((label) => [label.key, label]));
  const named = (text: string): Label => {
    const key = labelKey(text);
    return (
      byKey.get(key) ?? (byKey.set(key, { key, text, count: 0, spellings: new Map() }).get(key) as Label)
    );
  };
  const targets = tally.labels.map((label) => {
    let target = label.key === '' && blank !== undefined ? named(blank) : label;
    // A label may be merged into one that was itself merged, but the chain must end.
    for (
      let use = fateOf(target), steps = 0;
      typeof use === 'object' && steps < 20;
      use = fateOf(target), steps++
    )
      target = named(use.into);
    return fateOf(target) === 'missing' ? undefined : target;
  });
  let kept = [...new Set(targets.filter((target) => target !== undefined))];

  const chosen = options.numbers?.get(name);
  const isMeasured = chosen
    ? chosen === 'measurements' && kept.some(({ key }) => numberIn(key) !== undefined)
    : !plan.order && looksMeasured(kept);
  if (kept.length > 0 && (isMeasured || kept.every(({ key }) => numberIn(key) !== undefined)))
    (reading.numbers ??= new Map()).set(name, isMeasured ? 'measurements' : 'categories');
  if (kept.length <= LIMITS.categories) noteLabels(tally.labels, fateOf, isMeasured, context);
  if (isMeasured && kept.length <= LIKELY_CODES)
    reading.offers.push({
      label: `Treat ${name ? quoted(name) : 'the numbers'} as categories`,
      change: { numbers: new Map(options.numbers).set(name, 'categories') },
    });
  if (!plan.order) checkNumbers(kept, isMeasured, options);
  let scale: Coding['scale'];
  let keys: string[];
  if (isMeasured && kept.every(({ key }) => numberIn(key) !== undefined)) {
    kept = kept.sort((a, b) => Number(a.key) - Number(b.key));
    keys = kept.map(({ key }) => key);
    scale = {
      categories: kept.length > LIMITS.categories ? [] : keys,
      measurements: Float64Array.from(keys, Number),
    };
  } else {
    if (!plan.order) checkOneLabelEach(kept.slice(0, 2 * LIMITS.categories), options);
    if (kept.length > LIMITS.categories) {
      throw new InputError(
        `${name ? quoted(name) : 'The data'} would have ${figure(kept.length)} categories, over the limit of ${LIMITS.categories}. Check that the right columns hold the ratings.`,
      );
    }
    scale = inOrder(kept, plan, options);
    keys = scale.categories.map(labelKey);
  }

  const codeOfKey = new Map(keys.map((key, code) => [key, code]));
  const codeOfLabel = targets.map((target) => (target ? (codeOfKey.get(target.key) ?? -1) : -1));
  const codeOf = tally.labelOf.map((labels) => labels.map((label) => (label < 0 ? -1 : codeOfLabel[label])));
  if (!scale.measurements && !isDeclared && raters.length <= COMPARED_RATERS) {
    const counts = countsByRater(strands, codeOf, raters.length, keys.length);
    checkSharedLabels(scale.categories, counts, raters, options);
    noteOwnLabels(scale.categories, counts, raters, context);
  }
  const merges = tally.labels.flatMap((label, at) => {
    const into = targets[at];
    return into && into !== label && label.key !== '' ? [{ from: label.text, into: into.text }] : [];
  });
  return { scale: merges.length > 0 ? { ...scale, merges } : scale, codeOf };
}
