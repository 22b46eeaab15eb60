import { labelKey } from '../../study/labels';
import { categoryScale } from '../../study/order';
import type { ImportOptions, LabelUse } from '../../study/readingOptions';
import { matchWordScale } from '../../study/wordScales';
import { isMissingCode } from '../cells';
import type { Context } from '../context';
import { counted, quoted, quotedList } from '../wording';
import { relabelled, seemAlike } from './labelChecks';
import type { Label } from './tally';
import type { Choice } from '../../study/reading';

/** Comparing every pair of labels is only worth it for a short list. */
const COMPARED_LABELS = 40;

function asMissing({ key, text }: Pick<Label, 'key' | 'text'>, options: ImportOptions): Choice {
  return { label: `Treat ${quoted(text)} as missing`, change: relabelled(options, [key], 'missing') };
}

function offerMerges(categories: Label[], { options, reading }: Context): void {
  const offer = (from: Label, into: Label): void => {
    const change = relabelled(options, [from.key], { into: into.text });
    reading.offers.push({ label: `Count ${quoted(from.text)} as ${quoted(into.text)}`, change });
  };
  const commonestFirst = categories.toSorted((a, b) => b.count - a.count);
  commonestFirst.forEach((label, at) => {
    const into = commonestFirst.slice(0, at).find((other) => seemAlike(label.text, other.text));
    if (options.labels?.has(label.key)) return;
    if (!into) {
      const isStray =
        label.count === 1 &&
        commonestFirst[1]?.count > 15 &&
        categories.length < 8 &&
        /\p{L}/u.test(label.text);
      if (isStray && !matchWordScale(categories.map(({ key }) => key))) {
        reading.warnings.push(`${quoted(label.text)} comes only once, and is counted as a category.`);
        reading.offers.push(asMissing(label, options));
      }
      return;
    }
    reading.warnings.push(
      `${quoted(label.text)} and ${quoted(into.text)} are counted as different categories.`,
    );
    offer(label, into);
  });
  const scale = matchWordScale(categories.map(({ key }) => key));
  if (categories.length === 3 && scale?.levels[1] === 'maybe') {
    const [exclude, maybe, include] = [0, 1, 2].map((level) => categories[scale.positions.indexOf(level)]);
    offer(maybe, include);
    offer(maybe, exclude);
  }
}

/** "Not screened", or the 0 that a formula gives for an empty cell, would count as so many disagreements. */
export function noteOwnLabels(
  categories: string[],
  counts: Uint32Array[],
  raters: string[],
  { options, reading }: Context,
): void {
  if (categoryScale({ categories }).basis !== 'unknown') return;
  categories.forEach((text, code) => {
    const [own, ...others] = counts.filter((some) => some[code] > 0);
    const key = labelKey(text);
    if (!own || others.length > 0 || options.labels?.has(key)) return;
    if (own[code] < Math.max(5, own.reduce((sum, count) => sum + count) / 10)) return;
    reading.warnings.push(
      `Only ${raters[counts.indexOf(own)]} uses ${quoted(text)} (${counted(own[code], 'rating')}), which is counted as a category.`,
    );
    reading.offers.push(asMissing({ key, text }, options));
  });
}

/** Tells the user what became of each label, and offers the likely changes. */
export function noteLabels(
  all: Label[],
  fateOf: (label: Label) => LabelUse,
  isMeasured: boolean,
  context: Context,
): void {
  const { options, reading } = context;
  const labels = all.filter((label) => label.key !== '' && !(isMeasured && fateOf(label) === 'category'));
  for (const label of labels) {
    const { key, text, count, spellings } = label;
    const use = fateOf(label);
    const known = reading.labels.find((other) => other.key === key);
    if (known) known.count += count;
    else reading.labels.push({ key, label: text, count, use });
    if (text.includes('\uFFFD'))
      reading.warnings.push(
        'Some letters could not be read. Save the file as “CSV UTF-8”, and open it again.',
      );
    // In a codebook, 1.1 and 1.10 are different codes.
    const remarks = [...spellings.keys()].some((spelling) => /\.\d*[1-9]0+$/.test(spelling))
      ? reading.warnings
      : reading.details;
    if (spellings.size > 1) remarks.push(`${quotedList([...spellings.keys()])} are read as one label.`);
    if (typeof use === 'object') {
      reading.clauses.push(`${quoted(text)} counted as ${quoted(use.into)}`);
      reading.offers.push({
        label: `Keep ${quoted(text)} apart`,
        change: relabelled(options, [key], 'category'),
      });
    } else if (use === 'missing' && !isMeasured) {
      reading.offers.push({
        label: `Make ${quoted(text)} a category`,
        change: relabelled(options, [key], 'category'),
      });
    } else if ((/^(\?+|[-–—]+)$/.test(key) || isMissingCode(key)) && !options.labels?.has(key)) {
      // In a table of counts a label's cells are not its ratings.
      const often = reading.layout === 'table' ? '' : ` (${counted(count, 'rating')})`;
      reading.warnings.push(`${quoted(text)} is counted as a category${often}, but may mean missing.`);
      reading.offers.push(asMissing(label, options));
    }
  }
  if (labels.length <= COMPARED_LABELS)
    offerMerges(
      labels.filter((label) => fateOf(label) === 'category'),
      context,
    );
}
