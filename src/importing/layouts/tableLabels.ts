import { labelKey, numberIn } from '../../study/labels';
import type { Choice } from '../../study/reading';
import type { ImportOptions, LabelUse } from '../../study/readingOptions';
import { seemAlike } from '../coding/labelChecks';
import { Ask } from '../context';
import { listed, quoted, quotedList } from '../wording';

const AS_RATINGS: Choice[] = [
  { label: 'Ratings, with a rater in each column', change: { layout: 'wide' } },
  { label: 'Ratings, with a rater in each row', change: { layout: 'raterRows' } },
];
const ALL_DIFFERENT: Choice = {
  label: 'They are all different categories',
  change: { layout: 'table', labelsConfirmed: true },
};

/** Columns need not be in the order of the rows, so labels that differ are never matched by position unasked. */
export function checkTableLabels(
  [down, across]: string[][],
  sharesAny: boolean,
  options: ImportOptions,
): void {
  const isSettled = options.labelsConfirmed || across.some((label) => options.labels?.has(labelKey(label)));
  if (isSettled || [...down, ...across].every((label) => numberIn(label) !== undefined)) return;
  const alike = across.map((label) => down.find((other) => seemAlike(label, other)));
  const rest = down.filter((label) => !alike.includes(label));
  const orders =
    down.length === across.length ? [rest, rest.toReversed()].slice(0, rest.length === 2 ? 2 : 1) : [];
  const pairings = orders.map((order): Choice => {
    let next = 0;
    const targets = alike.map((target) => target ?? order[next++]);
    const merges = across.map((label, at): [string, LabelUse] => [labelKey(label), { into: targets[at] }]);
    return {
      label: `Counts, where ${listed(across.map((label, at) => `${quoted(label)} is ${quoted(targets[at])}`))}`,
      change: { layout: 'table', labels: new Map([...(options.labels ?? []), ...merges]) },
    };
  });
  const needsMatching = across.length > 2 || pairings.length === 0;
  const labels = across.map((label, at) => ({ label, suggested: alike[at] }));
  throw new Ask(
    `Only the rows have ${quotedList(down)}, and only the columns ${quotedList(across)}. How should this be read?`,
    [...pairings, ...(sharesAny ? [ALL_DIFFERENT] : AS_RATINGS)],
    needsMatching ? { matching: { labels, targets: down } } : {},
  );
}
