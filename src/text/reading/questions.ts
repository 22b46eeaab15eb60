import type { LabelUse, Repeats } from '../../study/reading';
import type { Doubt, Effect, Notice } from '../../study/readingOutcome';
import { plural, quoted, whole, wordFor } from '../format';
import { someOf } from './summary';

const some = (labels: string[]): string => someOf(labels.map(quoted));

export function questionText(doubt: Doubt): string {
  switch (doubt.about) {
    case 'repeats': {
      const { rater, item, count, conflicting } = doubt;
      const how =
        conflicting === 0
          ? 'always with the same rating'
          : `${whole(conflicting)} of them with different ratings`;
      const others = count > 1 ? ` That happens ${whole(count)} times, ${how}.` : '';
      return `${rater} rated item ${quoted(item)} more than once, ${conflicting > 0 ? 'and the ratings differ' : 'in the same way'}.${others}`;
    }
    case 'unmatchedLabels':
      return `Only ${doubt.rater} uses ${some(doubt.labels)}, and never ${some(doubt.targets)}. Do some of these mean the same?`;
    case 'ownLabel':
      return `Only ${doubt.rater} uses ${some(doubt.labels)} (${plural(doubt.count, 'rating')}). Does that mean the item was not rated?`;
    case 'farCodes':
      return `${some(doubt.labels)} (${plural(doubt.count, 'rating')}) ${wordFor(doubt.labels.length, 'lies', 'lie')} far from the other ratings. Is that a code for a missing rating?`;
    case 'notNumbers':
      return `${some(doubt.labels)} (${plural(doubt.count, 'rating')}) cannot be read as ${wordFor(doubt.labels.length, 'a number', 'numbers')}, as the other ratings can.`;
    case 'maybeMissing':
      return `${some(doubt.labels)} (${plural(doubt.count, 'rating')}) may mean that the rating is missing.`;
    case 'alikeLabels':
      return `${quoted(doubt.label)} may mean the same as ${quoted(doubt.into)}.`;
    case 'blanks':
      return doubt.marks.length === 1
        ? `A rater’s cells hold only ${some(doubt.marks)} and blanks. What does a blank mean?`
        : `${plural(doubt.count, 'cell is', 'cells are')} blank. What does a blank mean?`;
    case 'severalLabels':
      return `Does ${quoted(doubt.example)} hold several labels?`;
    case 'thousands':
      return `What does the mark in ${quoted(doubt.example)} do?`;
    case 'ragged': {
      const others = doubt.count > 1 ? ` So may those of ${plural(doubt.count - 1, 'other line')}.` : '';
      return `Line ${doubt.line} of ${doubt.file} has ${plural(doubt.cells, 'cell')} where the others have ${doubt.usual}, so its ratings may be in the wrong columns.${others}`;
    }
  }
}

const REPEAT_ANSWERS: Record<Repeats, string> = {
  keep: 'Count each repeat as an item of its own',
  first: 'Use the first rating',
  last: 'Use the last rating',
  drop: 'Leave out the ratings that conflict',
  combine: 'They are several labels on one item',
};

function labelAnswer(use: LabelUse, doubt: Doubt): string {
  if (doubt.about === 'blanks') {
    if (typeof use === 'object') return `Blank means ${quoted(use.into)}`;
    if (use === 'missing') return 'Blank means not rated';
    return doubt.marks.length === 0 ? 'Blank means no labels' : 'Blank is a category';
  }
  if (typeof use === 'object') return `Count it as ${quoted(use.into)}`;
  if (use === 'missing') return 'Treat as missing';
  return doubt.about === 'alikeLabels' ? 'Keep them apart' : 'It is a real rating';
}

export function answerText(effect: Effect, doubt: Doubt): string {
  const areCopies = doubt.about === 'repeats' && doubt.conflicting === 0;
  if ('repeats' in effect)
    return effect.repeats === 'first' && areCopies ? 'Count each item once' : REPEAT_ANSWERS[effect.repeats];
  if ('addToKey' in effect) return `${quoted(effect.addToKey)} tells the items apart`;
  if ('use' in effect) return labelAnswer(effect.use, doubt);
  if ('matches' in effect)
    return someOf(effect.matches.map(([label, into]) => `${quoted(label)} is ${quoted(into)}`));
  if ('labelsDiffer' in effect) return 'They are all different categories';
  if ('kind' in effect) return effect.kind === 'sets' ? 'Yes, several labels' : 'No, it is one label';
  if ('thousands' in effect) return effect.thousands ? 'It parts the thousands' : 'It starts the decimals';
  return effect.ragged === 'drop' ? 'Leave such rows out' : 'Read them as they stand';
}

export function noticeText(notice: Notice): string {
  switch (notice.about) {
    case 'byPosition':
      return 'Nothing names the items, so rows are paired by position. That is right only if every rater kept them in the same order.';
    case 'latestVotesOnly':
      return 'This file has only the latest votes, which may have been changed after discussion and so overstate agreement. For the first votes, open Rayyan’s whole zip or its customizations_log.csv.';
    case 'firstVotes':
      return 'Each reviewer’s first vote is used.';
    case 'lastVotes':
      return 'Each reviewer’s last vote is used, which may have been changed after discussion.';
    case 'maybeAsYes':
      return 'Covidence counts Maybe as Yes.';
    case 'onlyRelevant':
      return 'An export holds only relevant records, which is ASReview’s default and hides the disagreements. Export again with the irrelevant and unseen records too.';
    case 'spansLeftOut':
      return `Spans, regions and free text are left out: ${some(notice.fields)}.`;
    case 'unknownVotes':
      return `${plural(notice.count, 'vote')} left out for not being 1, 0 or −1, such as ${quoted(notice.example)}.`;
    case 'titlesDiffer':
      return `${plural(notice.count, 'row is', 'rows are')} paired with a row that has another title, such as ${quoted(notice.item)}. Check which columns name the items.`;
    case 'identicalRaters':
      return `The tables of ${someOf(notice.raters)} are the same in every cell. Was one file opened twice?`;
  }
}
