import { cross } from 'd3-array';
import type { ColumnUse } from '../../study/reading';
import { keysOf } from '../tables/keys';
import { partitionBy } from '../tables/partition';
import type { Table } from '../tables/table';
import {
  mentionsStage,
  namesCluster,
  namesId,
  namesSession,
  namesStage,
  namesVariable,
} from '../tables/words';
import { SAMPLE, SHARE, SHOWN, SIZE } from '../thresholds';
import { areCopiedWithin, canName, codesOf, setsOf } from './key';
import { assign, assignTitle, fieldsOf, hasStages, soundsLikeId, type Field } from './layout';

/** What a column with few values stands for, when its header says so. */
export function designRole({ header, profile }: Field): 'group' | 'session' | 'variable' | undefined {
  if (profile.shares.size < 2 || profile.shares.size > SHOWN.values || profile.variety > SHARE.half)
    return undefined;
  const listsStages = [...profile.shares.keys()].every(mentionsStage);
  return namesStage(header) || listsStages
    ? 'group'
    : namesSession(header)
      ? 'session'
      : namesVariable(header)
        ? 'variable'
        : undefined;
}

/** Gives each column of a key its role. A site or patient in which the numbers restart is a cluster. */
export function assignKey(uses: ColumnUse[], key: Field[]): void {
  const namesItems = key.some((field) => !designRole(field));
  for (const field of key) {
    const isCluster =
      namesCluster(field.header) && key.some((other) => other.at > field.at && !designRole(other));
    assign(uses, field, {
      role: (namesItems ? designRole(field) : undefined) ?? (isCluster ? 'cluster' : 'item'),
    });
  }
}

function preference(field: Field): number {
  const { kind, isRunning, numbers } = field.profile;
  const looks = kind === 'identifier' ? 2 : kind === 'text' || numbers ? 0 : 1;
  return 4 * Number(soundsLikeId(field)) + 2 * Number(namesId(field.header)) + looks - Number(isRunning);
}

function hasNoRepeats({ naming }: Field): boolean {
  const { codes, size, blank } = keysOf(naming);
  return size === codes.length || size - Number(blank >= 0) === codes.filter((code) => code !== blank).length;
}

function compositeKey(candidates: Field[], isUnique: (key: Field[]) => boolean): Field[] | undefined {
  const leading = candidates
    .filter((field, at) => at < SIZE.keyColumns || soundsLikeId(field))
    .slice(0, 2 * SIZE.keyColumns);
  const pairs = cross(leading, leading).filter(([a, b]) => a.at < b.at);
  const triples = cross(pairs, leading).flatMap(([pair, third]) =>
    pair[1].at < third.at ? [[...pair, third]] : [],
  );
  return [...pairs, ...triples].find(isUnique);
}

/** The columns that name a wide table's rows, and whether picking them was a choice that bears on the result. */
function findRowKey(
  table: Table,
  candidates: Field[],
  ratings: Field[],
): { key: Field[]; isChoice: boolean } {
  const isUniqueIn = (key: Field[], rows: number): boolean => {
    const [first, ...others] = key.map((field) => codesOf(field).subarray(0, rows));
    return partitionBy(first, ...others).size === first.length;
  };
  const isUnique = (key: Field[]): boolean => isUniqueIn(key, SAMPLE.cells) && isUniqueIn(key, table.size);
  const [first] = candidates.filter(({ profile }) => !profile.isRunning);
  const repeating = candidates.filter(
    ({ profile }) => profile.variety > SHARE.few && (profile.variety < 1 || table.size <= SAMPLE.keyRows),
  );
  const copied = repeating.find(
    (field) => (field === first || soundsLikeId(field)) && areCopiedWithin(ratings, setsOf([field])),
  );
  if (copied) return { key: [copied], isChoice: true };

  const design = candidates.filter(designRole);
  const ranked = candidates
    .filter((field) => !design.includes(field))
    .sort((a, b) => preference(b) - preference(a));
  const crossed =
    design.length > 0 && ranked.find((field) => !hasNoRepeats(field) && isUnique([field, ...design]));
  if (crossed) return { key: [crossed, ...design].sort((a, b) => a.at - b.at), isChoice: true };

  // A column that looks like the ID and repeats must be seen, unless another that is named as an ID does not.
  const likely = ranked.filter(({ profile }) => profile.variety > SHARE.most && profile.filled > SHARE.most);
  const meant = likely.find(
    (field) => soundsLikeId(field) || (field === candidates[0] && field.profile.kind === 'identifier'),
  );
  const single = likely.find(
    (field) =>
      (field === meant || (!field.profile.isRunning && (!meant || namesId(field.header)))) &&
      hasNoRepeats(field),
  );
  if (single) return { key: [single], isChoice: false };
  const composite = compositeKey(
    candidates.filter((field) => !field.profile.isRunning || !hasNoRepeats(field)),
    isUnique,
  );
  const repeatsId =
    meant !== undefined ||
    candidates.some((field) => soundsLikeId(field) && field.profile.shares.size > SIZE.evidence);
  return {
    key: composite ?? (meant ? [meant] : likely.filter(hasNoRepeats).slice(0, 1)),
    isChoice: repeatsId,
  };
}

/** Names the items, stages and title of a table with a row for each item. True if nothing had to be chosen. */
export function assignRowKey(table: Table, uses: ColumnUse[], ratings: Field[]): boolean {
  const isRatingLike = ({ why }: ColumnUse): boolean =>
    why === 'consensus' || why === 'comparison' || why === 'unlikeRaters';
  const free = fieldsOf(table).filter(({ at }) => uses[at].role === 'unused' && !isRatingLike(uses[at]));
  const candidates = free.filter(canName);
  const { key, isChoice } = findRowKey(table, candidates, ratings);
  assignKey(uses, key);
  const stage = candidates.find((field) => designRole(field) === 'group');
  if (stage && !hasStages(uses)) assign(uses, stage, { role: 'group' });
  assignTitle(uses, free);
  return !isChoice && !candidates.some(designRole) && uses.every(({ role }) => role !== 'cluster');
}
