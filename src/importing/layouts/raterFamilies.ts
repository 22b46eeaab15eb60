import { defaultRaterName } from '../../study/study';
import type { Frame } from '../frame';
import { equalShare, ratedByBoth, shareScale } from '../profile';
import { mentionsModel, namesComparison, namesRater, namesRating, plainWords, wordsOf } from '../vocabulary';
import { distinctNames } from '../wording';
import { areKin } from './evidence';
import type { Family } from './headerFamilies';
import { findRaterSets } from './raterColumns';
import { groupByStem, type Grouping } from './stems';

export function oneVariable(frame: Frame, columns: number[]): Family[] {
  const names = distinctNames(columns.map((column, at) => frame.headers[column] || defaultRaterName(at)));
  return [{ variable: '', members: columns.map((column, at) => ({ column, rater: names[at] })) }];
}

/** Under "reviewer 1" and "reviewer 2" may stand who did the rating: two names that are never the same. */
function holdsNames(frame: Frame, { variable, members }: Family): boolean {
  const [one, other] = members.map(({ column }) => frame.columns[column]);
  const mayBeNames =
    variable === '' || namesRater(variable) || /^(name|id|initials|e ?mail)$/.test(plainWords(variable));
  return mayBeNames && ratedByBoth(one, other).length > 4 && equalShare(one, other) === 0;
}

function namedFamilies(frame: Frame, { families }: Grouping, open: number[]): Family[] {
  const rated = families.length > 1 ? families.filter((family) => !holdsNames(frame, family)) : families;
  if (rated.length > 1) {
    const name = (rater: string): string => (/^\d+$/.test(rater) ? `Rater ${rater}` : rater);
    return rated.map(({ variable, members }) => ({
      variable,
      members: members.map(({ column, rater }) => ({ column, rater: name(rater) })),
    }));
  }
  const own = (rated[0] ?? families[0]).members.map(({ column }) => column);
  const joins = (column: number): boolean =>
    namesRater(frame.headers[column]) &&
    !namesComparison(frame.headers[column]) &&
    own.some((other) => shareScale(frame.columns[column], frame.columns[other]));
  return oneVariable(
    frame,
    open.filter((column) => own.includes(column) || joins(column)),
  );
}

/** Readings of the open columns, the likeliest first. */
export function findFamilies(frame: Frame, open: number[]): { readings: Family[][]; explicit: boolean } {
  const groupings = groupByStem(frame, open);
  const [best] = groupings;
  const sets = (): Family[][] => findRaterSets(frame, open).map((set) => oneVariable(frame, set));
  if (!best) {
    const readings = sets();
    return {
      readings,
      explicit:
        readings.length > 0 &&
        readings[0][0].members.filter(({ column }) => namesRater(frame.headers[column])).length > 1,
    };
  }
  const { variable, members } = best.families[0];
  if (best.families.length === 1 && holdsNames(frame, best.families[0])) {
    const others = findFamilies(
      frame,
      open.filter((column) => members.every((member) => member.column !== column)),
    );
    if (others.explicit) return others;
  }
  const isNumbered = members.every(({ rater }) => /^\d+$/.test(rater));
  // A rating word says little inside a whole question.
  const saysRatings =
    (namesRating(variable) && wordsOf(variable).length < 5) ||
    (namesRater(variable) && !mentionsModel(variable));
  // One shared stem may be chance, as in two raters with one surname.
  const isSure = best.explicit || best.families.length > 1 || saysRatings;
  const named = groupings.map((grouping) => namedFamilies(frame, grouping, open));
  if (isSure) return { readings: named, explicit: best.explicit || saysRatings };
  const found = sets();
  // A header that comes twice may be the ratings, or a remark that follows each rater's own column.
  const repeats = isNumbered && !mentionsModel(variable) && frame.headers.includes(variable);
  const isRival = ([{ members: others }]: Family[]): boolean =>
    others.every(({ column }) => members.every((member) => member.column !== column)) &&
    areKin(frame.columns[others[0].column], frame.columns[others[1].column]);
  const readings = repeats ? [...named, ...found.filter(isRival)] : found;
  return { readings: readings.length > 0 ? readings : named, explicit: false };
}
