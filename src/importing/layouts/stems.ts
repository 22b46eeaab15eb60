import type { Frame } from '../frame';
import { equalShare, profileOf, shareScale } from '../profile';
import { namesDecision, namesMetadata, namesRater, namesRating, namesStage } from '../vocabulary';
import { highest } from './columnKinds';
import { headerFamilies, type Family, type Member } from './headerFamilies';

export interface Grouping {
  families: Family[];
  /** The headers say in so many words that these are raters. */
  explicit: boolean;
}

export function ratersOf(families: Family[]): string[] {
  return [...new Set(families.flatMap(({ members }) => members.map((member) => member.rater)))];
}

function groupingOf(frame: Frame, stems: Family[]): Grouping {
  const found = stems.filter(({ members }) => members.length > 1);
  const saysRaters = ({ members }: Family): boolean =>
    members.filter(({ rater }) => namesRater(rater)).length * 2 >= members.length;
  const onOneScale = (family: Family): Family => {
    const { variable, members } = family;
    if (members.every(({ rater }) => namesRater(rater)) || (found.length === 1 && namesRating(variable)))
      return family;
    const isNumber = ({ column }: Member): boolean => profileOf(frame.columns[column]).kind === 'numbers';
    const fit = (one: Member, other: Member): boolean =>
      (isNumber(one) && isNumber(other)) ||
      shareScale(frame.columns[one.column], frame.columns[other.column]);
    const fitting = members.filter((one) => members.some((other) => other !== one && fit(one, other)));
    // "Title" may be a stage of screening, when it holds a few labels on which the columns differ.
    const [one, other] = members.map(({ column }) => frame.columns[column]);
    const isFact =
      namesMetadata(variable) &&
      !namesRating(variable) &&
      !(namesStage(variable) && profileOf(one).labels.size < 5 && equalShare(one, other) < 1);
    return { variable, members: isFact ? [] : fitting };
  };
  const all = found.map(onOneScale).filter(({ members }) => members.length > 1);
  // Families that happen to share a stem, such as "has PDF" and "has DOI", are not by the same raters.
  const sameRaters = (one: Family, other: Family): boolean =>
    one.members.filter(({ rater }) => other.members.some((member) => member.rater === rater)).length > 1;
  const lead = highest(
    all,
    (one) =>
      1e4 * Number(saysRaters(one)) +
      10 * all.filter((other) => sameRaters(one, other)).length +
      Number(namesRating(one.variable)),
  );
  const families = all.filter(
    (family) => lead && (sameRaters(lead, family) || family.members.every(({ rater }) => namesRater(rater))),
  );
  return { families, explicit: lead !== undefined && saysRaters(lead) };
}

const sizeOf = ({ families }: Grouping): number =>
  families.reduce((sum, { members }) => sum + members.length, 0);

/** The same columns, with the variables taken for the raters. */
export function swapped(families: Family[]): Family[] {
  return ratersOf(families)
    .map((name) => ({
      variable: name,
      members: families.flatMap(({ variable, members }) =>
        members.filter(({ rater }) => rater === name).map(({ column }) => ({ column, rater: variable })),
      ),
    }))
    .filter(({ members }) => members.length > 1);
}

function likeness(frame: Frame, { families }: Grouping): number {
  const shares = families.map(({ members: [one, other] }) =>
    equalShare(frame.columns[one.column], frame.columns[other.column]),
  );
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

/**
 * The ways in which the headers part into variable and rater: none, one, or two when `tone_ann` could as well
 * be Tone's rating of "ann". Agreement never picks a grouping; it only decides that the user must.
 */
export function groupByStem(frame: Frame, columns: number[]): Grouping[] {
  const groupings = headerFamilies(frame, columns)
    .map((families) => groupingOf(frame, families))
    .filter(({ families }) => families.length > 0);
  const score = (one: Grouping): number =>
    1e9 * Number(one.explicit) +
    1e4 * sizeOf(one) -
    ratersOf(one.families).length -
    5e3 * Number(ratersOf(one.families).some((rater) => namesRating(rater) || namesStage(rater))) +
    5e4 * Number(one.families.some(({ variable }) => namesDecision(variable)));
  const best = highest(groupings, score);
  if (!best) return [];
  if (best.explicit || best.families.length < 2) return [best];
  const rival = [...groupings, { families: swapped(best.families), explicit: false }].find(
    (other) =>
      other.families.length > 1 &&
      sizeOf(other) === sizeOf(best) &&
      likeness(frame, other) > likeness(frame, best) + 1e-9,
  );
  return rival ? [best, rival] : [best];
}
