import { range } from 'd3-array';
import { LIMITS } from '../../study/limits';
import { countCodes } from '../parse/column';
import { partitionBy } from '../tables/partition';
import { sameScale } from '../tables/profile';
import type { Table } from '../tables/table';
import { listsRaters, mayListRaters, mentionsRating, mentionsRemark, namesItem } from '../tables/words';
import { POINTS, SAMPLE, SHARE, SHOWN, SIZE } from '../thresholds';
import { areCopiedWithin, canName, codesOf, setsOf, sharedKeys, type SharedKey } from './key';
import {
  fieldsOf,
  hasStages,
  knownAs,
  ratableFields,
  raterPoints,
  soundsLikeId,
  type Field,
  type Layout,
} from './layout';
import { longUses } from './longUses';
import { designRole } from './rowKey';
import { namingSets } from './scaleSets';

// Tables with a row for each item and rater. Several files, one for each rater, are read as one such table.

/** IDs and texts seldom meet by chance, as numbers and short labels do. */
export function looksLikeKey(field: Field): boolean {
  const { kind, numbers, shares } = field.profile;
  return (
    soundsLikeId(field) ||
    kind === 'identifier' ||
    kind === 'text' ||
    (!numbers && shares.size > SIZE.shortScale)
  );
}

/** The keys that pair this rater column's rows, and leave something to be rated. */
export function keysFor(table: Table, rater: Field): SharedKey[] {
  const known = knownAs(table, 'item');
  if (known.length > 0) return [{ fields: known, paired: 1, covered: 1, purity: 1, fineness: 1 }];
  const ratable = ratableFields(table).filter((field) => field !== rater);
  const rating = ratable.findLast((field) => mentionsRating(field.header) && !soundsLikeId(field));
  const candidates = fieldsOf(table).filter((field) => field !== rater && field !== rating && canName(field));
  const skipsTexts = table.size > SAMPLE.keyRows && candidates.some(soundsLikeId);
  return sharedKeys(
    [...new Set([...candidates.filter(looksLikeKey), ...candidates])]
      .filter(({ profile }) => !skipsTexts || profile.kind !== 'text')
      .slice(0, SAMPLE.keyCandidates),
    codesOf(rater),
    namingSets(table),
    ({ fields, paired, purity }) =>
      ratable.some((field) => !fields.includes(field)) &&
      (fields.some(looksLikeKey) || (paired >= SHARE.some && purity >= SHARE.nearlyAll)),
  );
}

function raterColumnPoints({ header, profile, known }: Field): number {
  const byValues = SHARE.most * raterPoints([...profile.shares.keys()].slice(0, SHOWN.values));
  if (known || listsRaters(header)) return 2 * POINTS.strong + byValues / 2;
  return byValues + (mayListRaters(header) ? POINTS.slight : 0);
}

function raterCandidates(table: Table): Field[] {
  const ratable = ratableFields(table);
  const isPaired = (field: Field): boolean =>
    ratable.includes(field) &&
    ratable.some((other) => other !== field && sameScale(other.profile, field.profile));
  return fieldsOf(table)
    .filter((field) => canName(field) && field.profile.kind !== 'date' && field.profile.kind !== 'text')
    .map((field) => ({ field, words: raterColumnPoints(field), paired: Number(isPaired(field)) }))
    .filter(
      ({ field, words, paired }) =>
        words > 0 || (field.profile.variety < SHARE.half && (table.size <= SAMPLE.keyRows || !paired)),
    )
    .sort(
      (a, b) =>
        b.words - a.words || a.paired - b.paired || a.field.profile.shares.size - b.field.profile.shares.size,
    )
    .slice(0, SAMPLE.candidates)
    .map(({ field }) => field);
}

function layoutWith(table: Table, rater: Field): Layout | undefined {
  // Beside a second column of the same people, it names the rater of only some of the row's ratings.
  const words = !rater.known && namingSets(table).flat().includes(rater) ? 0 : raterColumnPoints(rater);
  const raters = setsOf([rater]).size;
  const key =
    raters === table.size || (raters > LIMITS.raters && words === 0)
      ? undefined
      : keysFor(table, rater).at(0);
  if (!key) return undefined;
  const items = setsOf(key.fields);
  const isCrossed =
    key.purity >= SHARE.allButSlips && key.paired >= SHARE.half && (raters < items.size || words > 0);
  if (!isCrossed && words < POINTS.fair) return undefined;
  const uses = longUses(table, rater, key.fields, items);
  const ratings = uses.filter(({ role }) => role === 'rating').length;
  if (ratings === 0) return undefined;
  const objects =
    words === 0 &&
    (designRole(rater) !== undefined || mentionsRating(rater.header) || namesItem(rater.header));
  const doubts =
    POINTS.slight * Number(objects) +
    SHARE.few * (key.fields.length + Number(rater.profile.numbers !== undefined));
  const hasOthers = ratableFields(table).some(
    ({ at }) => uses[at].role === 'unused' && uses[at].why !== 'constant',
  );
  // An unknown header may as well list the systems or conditions that were rated.
  const isNamed = words > 0 || rater.header === '';
  const isPlain =
    table.known?.includes('rating') || (ratings === 1 && key.fields.length === 1 && !hasOthers && isNamed);
  return {
    uses,
    score: POINTS.long + words * Math.min(1, key.purity + SHARE.half) + key.paired - doubts,
    atOnce: isPlain && !hasStages(uses),
  };
}

/** `toBeat` spares the search for a key wherever the result could not be the best. */
export function longLayouts(table: Table, toBeat = 0): Layout[] {
  const known = knownAs(table, 'rater');
  const layouts: Layout[] = [];
  for (const rater of known.length > 0 ? known : raterCandidates(table)) {
    const best = Math.max(toBeat, ...layouts.map(({ score }) => score));
    const isWorthTrying =
      table.size * table.columns.length <= SAMPLE.keyRows ||
      POINTS.long + raterColumnPoints(rater) + 1 > best;
    const layout = isWorthTrying && layoutWith(table, rater);
    if (layout) layouts.push(layout);
  }
  return layouts;
}

/** Spares making the keys of a long column that is plainly unique. */
function repeatsEarly({ naming, profile }: Field): boolean {
  const first = range(Math.min(naming.size, SAMPLE.cells)).map(naming.at);
  return !profile.isRunning && (profile.variety < 1 || new Set(first).size < first.length);
}

/** Crowd results with the workers removed: each item has several rows, and nothing else tells them apart. */
export function unnamedRaterLayouts(table: Table): Layout[] {
  const candidates = fieldsOf(table).filter(
    (field) => field.known === 'item' || (canName(field) && looksLikeKey(field) && repeatsEarly(field)),
  );
  const rank = (field: Field): number =>
    2 * Number(field.known === 'item') + Number(soundsLikeId(field)) + field.profile.variety;
  const hasSeveralRows = (fields: Field[]): boolean => {
    const { size } = setsOf(fields);
    return size <= SHARE.most * table.size && size >= SIZE.evidence && size * SHOWN.values >= table.size;
  };
  const likely = candidates
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, table.size > SAMPLE.keyRows ? 1 : SAMPLE.candidates);
  // An ID may name a story that has several texts, each of them an item.
  const key: Field[] = [];
  for (const field of likely) {
    const isFiner = key.length === 0 || setsOf([...key, field]).size > setsOf(key).size;
    if (isFiner && hasSeveralRows([...key, field])) key.push(field);
  }
  if (key.length === 0) return [];
  key.push(
    ...fieldsOf(table).filter(
      (field) => canName(field) && designRole(field) === 'variable' && hasSeveralRows([...key, field]),
    ),
  );
  const items = setsOf(key);
  const uses = longUses(table, undefined, key, items);
  const ratings = fieldsOf(table).filter(({ at }) => uses[at].role === 'rating');
  if (ratings.length === 0 || areCopiedWithin(ratings, items)) return [];
  const isEven = partitionBy(countCodes(items.codes, items.size)).size === 1;
  const couldTell = ({ profile, header }: Field): boolean =>
    profile.variety < SHARE.half || (profile.kind === 'text' && !mentionsRemark(header));
  const isToldApart = fieldsOf(table).some(
    (field) => canName(field) && couldTell(field) && setsOf([...key, field]).size === table.size,
  );
  return [
    {
      uses,
      score:
        POINTS.unnamedRaters +
        POINTS.slight * Number(key.some(soundsLikeId)) +
        POINTS.hint * Number(isEven) +
        (isToldApart ? -POINTS.fair : POINTS.fair),
    },
  ];
}
