import { defaultRaterName } from '../../study/study';
import type { Frame } from '../frame';
import { equalShare, ratedByBoth, shareScale } from '../profile';
import { mentionsModel, namesRater, namesRating, plainWords } from '../vocabulary';
import { distinctNames } from '../wording';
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
  const saysRatings = namesRating(variable) || (namesRater(variable) && !mentionsModel(variable));
  // One shared stem may be chance, as in two raters with one surname.
  const isSure =
    best.explicit ||
    best.families.length > 1 ||
    saysRatings ||
    (isNumbered && !mentionsModel(variable) && frame.headers.includes(variable));
  const readings = isSure ? [] : sets();
  return {
    readings:
      readings.length > 0 ? readings : groupings.map((grouping) => namedFamilies(frame, grouping, open)),
    explicit: best.explicit || saysRatings,
  };
}
