import { pairs, range } from 'd3-array';
import type { ColumnUse, Reason } from '../../study/reading';
import { rowsWhere } from '../parse/column';
import type { Partition } from '../tables/partition';
import { profileOf, sameScale } from '../tables/profile';
import type { Table } from '../tables/table';
import {
  mentionsComparison,
  mentionsConsensus,
  mentionsFact,
  mentionsRating,
  mentionsRemark,
  mentionsTiming,
  namesCodes,
  plainWords,
} from '../tables/words';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { areCopiedWithin, constancy, setsOf } from './key';
import {
  assign,
  assignTitle,
  fieldsOf,
  knownAs,
  ratableFields,
  shareOf,
  soundsLikeRater,
  unusedColumns,
  variableNamed,
  type Field,
} from './layout';
import { assignKey, designRole } from './rowKey';

const isOneWordFact = (header: string): boolean => mentionsFact(header) && !plainWords(header).includes(' ');

/** A long header is a question, whatever words it holds. */
const isShort = ({ header }: Field): boolean => header.length < SIZE.labelLength / 2;

/**
 * Ratings are the columns that can differ between an item's raters. One that never does is a fact about the item,
 * unless it stands among the ratings on their scale, where it is a variable with perfect agreement.
 */
function reasonsAgainst(free: Field[], items: Partition, rater?: Field): Map<Field, Reason | undefined> {
  const isAlone = (field: Field): boolean =>
    !free.some((other) => other !== field && sameScale(other.profile, field.profile));
  const hasLabels = (field: Field): boolean =>
    free.some(
      (other) => other !== field && other.profile.kind === 'labels' && constancy(other, items).share < 1,
    );
  const reasonFor = (field: Field): Reason | undefined => {
    const { header, profile } = field;
    if (constancy(field, items).share === 1) return profile.shares.size === 1 ? 'constant' : 'aboutItem';
    const ofRater = rater && constancy(field, setsOf([rater]));
    if (ofRater?.share === 1 && ofRater.compared >= SIZE.evidence) return 'aboutRater';
    if (mentionsRemark(header) && (isAlone(field) || profile.variety > SHARE.half)) return 'remark';
    // Among measurements, a time is as good a variable as any.
    const isAside =
      profile.numbers && mentionsTiming(header)
        ? hasLabels(field)
        : isOneWordFact(header) && (!profile.numbers || free.some((other) => mentionsRating(other.header)));
    return isAside && isAlone(field) ? 'bookkeeping' : undefined;
  };
  const reasons = new Map(free.map((field) => [field, reasonFor(field)]));
  const varying = free.filter((field) => !reasons.get(field));
  const isDerived = ({ header }: Field): boolean =>
    soundsLikeRater(header) || mentionsConsensus(header) || mentionsComparison(header);
  const standsAmong = (field: Field): boolean => {
    const isBetween =
      varying.length > 2 && field.at > varying[0].at && field.at < varying[varying.length - 1].at;
    if (isBetween && field.profile.kind === 'labels') return true;
    const alike = varying.filter(
      (other) => Math.abs(other.at - field.at) <= varying.length && sameScale(other.profile, field.profile),
    );
    return alike.length > 1 || alike.some(({ at }) => at < field.at);
  };
  // REDCap ends each form with its status.
  for (const field of free) {
    const isFixed = reasons.get(field) === 'aboutItem' || reasons.get(field) === 'constant';
    const isAdded = (isDerived(field) && isShort(field)) || field.header.endsWith('_complete');
    if (isFixed && !isAdded && standsAmong(field)) reasons.set(field, undefined);
  }
  if (varying.length > 0) return reasons;
  const last =
    free.findLast(({ header }) => mentionsRating(header)) ??
    free.findLast((field) => reasons.get(field) !== 'aboutRater' && !mentionsRemark(field.header));
  return last ? reasons.set(last, undefined) : reasons;
}

/** A column names the variable if the ratings have different scales under its values. */
function splitsScales(field: Field, rating: Field): boolean {
  const { codes, size } = setsOf([field]);
  if (size > SIZE.shortScale || codes.length < SIZE.enoughRows * size) return false;
  const parts = range(size).map((code) =>
    profileOf(rating.cells.select(rowsWhere(codes.length, (row) => codes[row] === code))),
  );
  return pairs(parts).some(
    ([one, other]) => one.shares.size > 1 && other.shares.size > 1 && !sameScale(one, other),
  );
}

/** `Code 1 … Code 8` are places for one set of labels if they fill from the left and no row repeats a label. */
function combineSlots(uses: ColumnUse[], fields: Field[]): void {
  const stem = (header: string): string => header.replace(/[\s_.#-]*\d+$/, '');
  const first = fields.find(
    ({ at, header, profile }) =>
      uses[at].role === 'rating' && stem(header) !== header && (!profile.numbers || namesCodes(header)),
  );
  const slots = fields.filter(({ header }) => first && stem(header) === stem(first.header));
  if (slots.length < 2 || slots[slots.length - 1].profile.filled >= SHARE.most * slots[0].profile.filled)
    return;
  const rows = range(Math.min(slots[0].cells.size, SAMPLE.cells)).map((row) =>
    slots.map(({ cells }) => cells.at(row)).filter(Boolean),
  );
  if (shareOf(rows, (labels) => new Set(labels).size === labels.length) < SHARE.allButSlips) return;
  for (const field of slots)
    assign(uses, field, { role: 'rating', names: { variable: variableNamed(stem(field.header), true) } });
}

/** The uses of a long table's columns, given its rater and key. With no key, a rater's rows are items by position. */
export function longUses(
  table: Table,
  rater: Field | undefined,
  key: Field[],
  items: Partition,
): ColumnUse[] {
  const uses = unusedColumns(table, 'aboutItem');
  const isStage = (field: Field): boolean => designRole(field) === 'group';
  const others = ratableFields(table).filter((field) => field !== rater && !key.includes(field));
  const stage = key.some(isStage)
    ? undefined
    : others.find((field) => isStage(field) && constancy(field, items).share === 1);
  const free = others.filter((field) => field !== stage);
  const reasons = table.known?.includes('rating') ? undefined : reasonsAgainst(free, items, rater);
  const ratings = free.filter((field) => !reasons?.get(field));
  for (const [field, why] of reasons ?? []) if (why) assign(uses, field, { role: 'unused', why });
  for (const field of ratings) {
    const variable =
      ratings.length > 1 ? field.header || String(field.at + 1) : variableNamed(field.header, true);
    assign(uses, field, { role: 'rating', names: table.names?.[field.at] ?? { variable } });
  }
  combineSlots(uses, fieldsOf(table));

  const isSpare = (field: Field): boolean =>
    !!rater &&
    !field.known &&
    areCopiedWithin(ratings, setsOf([rater, ...key.filter((other) => other !== field)]));
  const spare = key.length > 1 ? key.findLast(isSpare) : undefined;
  assignKey(
    uses,
    key.filter((field) => field !== spare),
  );
  const variable =
    key.length > 1 &&
    ratings.length === 1 &&
    key.findLast((field) => uses[field.at].role === 'item' && splitsScales(field, ratings[0]));
  if (variable) assign(uses, variable, { role: 'variable' });
  if (stage) assign(uses, stage, { role: 'group' });
  if (rater) assign(uses, rater, { role: 'rater' });
  for (const role of ['item', 'group', 'title', 'count', 'variable'] as const)
    for (const field of knownAs(table, role)) assign(uses, field, { role });
  const isOfItem = (field: Field): boolean =>
    /title/i.test(field.header) ||
    (table.size <= SAMPLE.keyRows && constancy(field, items).share >= SHARE.half);
  if (!table.known?.includes('title'))
    assignTitle(
      uses,
      fieldsOf(table).filter((field) => !mentionsRemark(field.header) && isOfItem(field)),
    );
  return uses;
}
