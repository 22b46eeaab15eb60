import { greatest, group } from 'd3-array';
import type { Names, Reason } from '../../study/reading';
import { defaultRaterName } from '../../study/study';
import { sameScale } from '../tables/profile';
import {
  endsInInitials,
  isBareRatingWord,
  mentionsComparison,
  mentionsConsensus,
  mentionsFact,
  mentionsModel,
  mentionsRating,
  mentionsReference,
  mentionsRemark,
  namesOneItem,
  patternOf,
  plainWords,
} from '../tables/words';
import { POINTS, SHARE, SIZE } from '../thresholds';
import { distinctHeaders, type Cut, type Grid } from './grid';
import { raterPoints, scalePoints, shareOf, soundsLikeRater, variableNamed, type Field } from './layout';
import { withSessions } from './sessions';

/** Which columns of a wide table hold whose ratings. */
export interface Choice {
  ratings: [Field, Names][];
  leftOut: [Field, Reason][];
  score: number;
}

export function saysDerived(name: string): Reason | undefined {
  if (mentionsConsensus(name)) return 'consensus';
  return mentionsComparison(name) ? 'comparison' : mentionsRemark(name) ? 'remark' : undefined;
}

/** Of columns on one scale, those named as worked out from the others are not raters, if two raters are left. */
function derivedAmong(names: string[]): (Reason | undefined)[] {
  // "Decision" beside Ann and Bo is theirs together, but beside "Decision 2" it is one rater's.
  const isJoint = (name: string): boolean =>
    isBareRatingWord(name) &&
    mentionsRating(name) &&
    names.every((other) => other === name || !mentionsRating(other));
  const reasons = names.map((name) => saysDerived(name) ?? (isJoint(name) ? 'consensus' : undefined));
  return reasons.filter((reason) => !reason).length > 1 ? reasons : [];
}

const headersOf = (fields: Field[]): string[] => fields.map(({ header }) => header);

/** Among people's names, a phrase or a constant column is a fact about the item. A name may be any word: Page. */
function isOutsider(field: Field, all: Field[]): boolean {
  const words = ({ header }: Field): number => plainWords(header).split(' ').length;
  const isLikeName =
    words(field) === 1 &&
    /^\p{Lu}/u.test(field.header) &&
    all.some(({ at }) => Math.abs(at - field.at) === 1);
  const isPhrase = words(field) > 2 && all.filter((other) => words(other) === 1).length > 1;
  const isStray = all.length === 3 && field.profile.filled * field.cells.size < SIZE.evidence;
  return isStray || field.profile.shares.size < 2 || isPhrase || (mentionsFact(field.header) && !isLikeName);
}

/** Many columns that are each filled in part are raters who shared the work, whatever they are called. */
const isCrowd = (fields: Field[]): boolean =>
  fields.length >= SIZE.evidence &&
  shareOf(fields, ({ profile }) => profile.filled < SHARE.half) > SHARE.most;

/** Headers that differ only by a number, as `rater_1` and `rater_2`, or else begin alike, as `EF_MK` and `EF_JS`. */
function largestFamily(fields: Field[]): Field[] {
  const largestBy = (keyOf: (header: string) => string): Field[] =>
    greatest(
      group(fields, ({ header }) => keyOf(header)).values(),
      (same) => (same.length - 1) * (1 + raterPoints(headersOf(same))),
    ) ?? [];
  const numbered = largestBy(patternOf);
  return numbered.length > 1 ? numbered : largestBy((header) => plainWords(header).split(' ')[0]);
}

/** Likely sets of raters among columns on one scale, best first. */
function ratersAmong(fields: Field[]): Field[][] {
  const named = fields.filter(({ header }) => soundsLikeRater(header));
  const family = largestFamily(fields);
  const isFamily =
    family.length > 1 &&
    (headersOf(family).some((header) => soundsLikeRater(header) || mentionsRating(header)) ||
      headersOf(family).every((header) => endsInInitials(header)));
  // Beside a numbered team of people, a "judge label" is more often their outcome than one more person's.
  const isTeam = isFamily && !headersOf(family).some(mentionsModel);
  const isOutcome = (header: string): boolean =>
    isTeam && mentionsRating(header) && !mentionsModel(header) && !mentionsReference(header);
  const guests = named.filter(({ header }) => !isOutcome(header));
  const likely = isFamily
    ? fields.filter((field) => family.includes(field) || guests.includes(field))
    : named;
  const others = family.length > 1 ? fields.filter((field) => !family.includes(field)) : [];
  const trimmed =
    fields.length < SIZE.evidence ? [fields.slice(1), fields.slice(0, -1), fields.slice(1, -1)] : [];
  const sets = [
    isCrowd(fields) ? fields : likely,
    fields.filter((field) => !isOutsider(field, fields)),
    fields,
    others,
    ...trimmed,
  ];
  return [
    ...new Map(
      sets.filter((set) => set.length > 1).map((set) => [String(set.map(({ at }) => at)), set]),
    ).values(),
  ];
}

export function oneVariable(onScale: Field[]): Choice[] {
  const reasons = derivedAmong(headersOf(onScale));
  return ratersAmong(onScale.filter((_, at) => !reasons[at])).map((fields, rank) => {
    const headers = distinctHeaders(fields);
    const shape =
      POINTS.hint * (Number(fields.length === 2) + Number(new Set(headers.map(patternOf)).size === 1));
    const objections =
      shareOf(headers, (header) => mentionsFact(header) && !soundsLikeRater(header)) +
      shareOf(headers, saysDerived) +
      shareOf(headers, namesOneItem);
    // Columns such as `model_a` and `model_b` may hold the models' names, and not their ratings.
    const rates = 1 - shareOf(fields[0].profile.shares.keys(), soundsLikeRater);
    const words = isCrowd(fields)
      ? POINTS.strong
      : rates * raterPoints(headers) +
        POINTS.slight * shareOf(headers, mentionsRating) -
        POINTS.fair * objections;
    return {
      score:
        POINTS.wide +
        shape +
        words +
        scalePoints(fields[0].profile) -
        POINTS.strong * Math.min(1, rank) -
        POINTS.hint * rank,
      ratings: fields.map((field, at) => [field, { rater: headers[at] || defaultRaterName(at) }]),
      leftOut: onScale.flatMap((field, at) =>
        fields.includes(field) ? [] : [[field, reasons[at] ?? 'unlikeRaters']],
      ),
    };
  });
}

/** A variable is left out only as a revised copy of another, or as a remark on a scale of its own. */
function sideVariable({ variable, variableKey, field }: Cut, all: Cut[][]): Reason | undefined {
  const others = all.map(([cut]) => cut).filter((cut) => cut.field !== field);
  const unrevised = variableKey
    .split(' ')
    .filter((word) => !mentionsConsensus(word))
    .join(' ');
  if (unrevised !== variableKey && others.some((other) => other.variableKey === unrevised))
    return 'consensus';
  const isAlone = !others.some((other) => sameScale(other.field.profile, field.profile));
  return mentionsRemark(variable) && isAlone && others.some((other) => !mentionsRemark(other.variable))
    ? 'remark'
    : undefined;
}

export function severalVariables({ variables }: Grid, rank: number): Choice {
  const leftOut = variables.flatMap((cuts) => {
    const [side, reasons] = [sideVariable(cuts[0], variables), derivedAmong(cuts.map(({ rater }) => rater))];
    return cuts.flatMap(({ field }, at): Choice['leftOut'] => {
      const reason = side ?? reasons[at];
      return reason ? [[field, reason]] : [];
    });
  });
  const kept = variables
    .map((cuts) => cuts.filter(({ field }) => !leftOut.some(([out]) => out === field)))
    .filter((cuts) => cuts.length > 0);
  const ratings = kept
    .flat()
    .map(({ field, rater, variable }): [Field, Names] => [
      field,
      { rater, variable: variableNamed(variable, kept.length === 1) },
    ]);
  const names = kept.map(([{ variable }]) => variable);
  const hasSessions = withSessions(ratings.map(([, own]) => own)).some(({ session }) => session);
  // `human_1, human_2, model_1, model_2` are four raters of one variable.
  const isRater = (name: string): boolean => soundsLikeRater(name) && plainWords(name).split(' ').length < 3;
  const areRaters = kept.length > 1 && !hasSessions && shareOf(names, isRater) > SHARE.most;
  const isSettled = leftOut.some(([{ header }, why]) => why === 'consensus' && mentionsConsensus(header));
  const words = hasSessions || isSettled ? POINTS.strong : raterPoints(kept.flat().map(({ rater }) => rater));
  const scale = Math.max(...kept.map(([{ field }]) => scalePoints(field.profile)));
  // Numbers name the variables only beside raters who are mere letters: `A1 … A4, B1 … B4`.
  const areNumbers = kept[0].some(({ rater }) => !/^\p{L}$/u.test(rater))
    ? shareOf(names, (name) => /^\d+$/.test(name))
    : 0;
  const doubts =
    2 * POINTS.strong * Number(areRaters) +
    POINTS.slight * (shareOf(names, mentionsFact) + 2 * areNumbers + rank);
  // A word such as "decision" counts here as it does for that variable alone, which would otherwise win.
  const areRatings = kept.every(
    ([{ field, variable }]) => field.profile.kind !== 'numbers' || mentionsRating(variable),
  );
  const named = POINTS.slight * Number(kept.length > 1 && areRatings && names.some(mentionsRating));
  return { leftOut, ratings, score: POINTS.grid + words + named + scale - doubts };
}
