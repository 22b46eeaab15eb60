import { bisectRight, cumsum, sum } from 'd3-array';
import type { Items } from '../../study/items';
import { InputError, LIMITS } from '../../study/limits';
import type { Role } from '../../study/reading';
import { columnName } from '../../study/readingEdits';
import type { Study } from '../../study/study';
import { READING_NAMES, READING_PROBLEMS } from '../../text/messages/reading';
import { Column, countCodes, mapCodes } from '../parse/column';
import { cellKey } from '../tables/cells';
import { partitionBy } from '../tables/partition';
import { hasItemsInHeaders } from './items';
import { joined, NameList } from './names';
import type { ItemFacts } from './patterns';
import type { Placed } from './place';
import { countAt, withRoleOf, type Source } from './rows';

/** What is known of the items, apart from their ratings. */
export interface ItemDetails {
  facts: ItemFacts;
  about: Pick<Study, 'groups' | 'clusterName'>;
  /** Each item's ID in its file, or else its row there. */
  ids: Column;
  titles?: Column;
}

function headerWith(sources: Source[], role: 'group' | 'cluster'): string | undefined {
  const names = sources.map((source) =>
    withRoleOf(source, role).map((at) => columnName(source.uses[at], at)),
  );
  return joined(...(names.find((own) => own.length > 0) ?? [])) || undefined;
}

function groupsOf({ row, part, parts, groups }: Placed): { group: Uint32Array; labels: string[] } {
  const list = new NameList();
  const codes = new Map<number, number>();
  const group = row.map((first, item) => {
    const [own, column] = [part?.[item] ?? 0, groups.codes?.[first] ?? 0];
    const pair = own * groups.names.length + column;
    if (!codes.has(pair))
      codes.set(pair, list.codeOf(joined(parts[own]?.group, groups.names[column]) || READING_NAMES.blank));
    return codes.get(pair) ?? 0;
  });
  if (list.names.length > LIMITS.categories)
    throw new InputError(READING_PROBLEMS.tooMany(list.names.length, 'group', LIMITS.categories));
  return { group, labels: list.names.map((name) => name.replace(/(?<=\S)@\S+/g, '')) };
}

/** Items of different stages that have the same ID share a number from 1 up. */
function recurringItems(
  { row, part, parts, key }: Placed,
  { cluster, group }: ItemFacts,
): Uint32Array | undefined {
  const names = new NameList();
  const named =
    part &&
    mapCodes(
      part,
      parts.map(({ item }) => names.codeOf(item)),
    );
  const same = partitionBy(mapCodes(row, key), ...[named, cluster].filter((codes) => codes !== undefined));
  const inStage = partitionBy(same.codes, group ?? same.codes);
  const [everywhere, here] = [same, inStage].map(({ codes, size }) => countCodes(codes, size));
  const numbers = new Uint32Array(same.size);
  let count = 0;
  const recurring = same.codes.map((code, item) =>
    everywhere[code] > here[inStage.codes[item]] ? (numbers[code] ||= ++count) : 0,
  );
  return count > 0 ? recurring : undefined;
}

export function describeItems(sources: Source[], placed: Placed, areStages: boolean): ItemDetails {
  const { row, part, parts, clusters } = placed;
  const offsets = cumsum([0, ...sources.map(({ table }) => table.size)]);
  const ofItems =
    <Value>(valueAt: (source: Source, row: number) => Value) =>
    (item: number): Value => {
      const index = bisectRight(offsets, row[item]) - 1;
      return valueAt(sources[index], row[item] - offsets[index]);
    };
  const textWith = (...roles: Role[]): Column | undefined => {
    const columns = new Map(
      sources.map((source) => [
        source,
        roles.flatMap((role) => withRoleOf(source, role)).map((at) => source.table.columns[at]),
      ]),
    );
    const all = [...columns.values()].flat();
    if (all.length === 0) return undefined;
    if (sources.length === 1 && all.length === 1) return all[0].select(row);
    return Column.computed(
      row.length,
      ofItems((source, at) => joined(...(columns.get(source) ?? []).map((column) => column.at(at)))),
    );
  };

  const facts: ItemFacts = {};
  const about: ItemDetails['about'] = {};
  if (clusters.codes) {
    // Items with no cluster are not known to belong together.
    const blank = clusters.names.findIndex((name) => cellKey(name) === '');
    const codes = mapCodes(row, clusters.codes);
    facts.cluster = partitionBy(
      codes,
      codes.map((code, item) => (code === blank ? item : 0)),
    ).codes;
    about.clusterName = headerWith(sources, 'cluster');
  }
  if (placed.groups.codes || parts.some(({ group }) => group)) {
    const { group, labels } = groupsOf(placed);
    facts.group = group;
    about.groups = {
      name: headerWith(sources, 'group') ?? READING_NAMES.groups(areStages),
      labels,
      ...(areStages && { areStages }),
    };
    const hasIds =
      sources.every((source) => withRoleOf(source, 'item').length > 0) ||
      (parts.length > 1 && sources.length === 1);
    const recurring = areStages && hasIds ? recurringItems(placed, facts) : undefined;
    if (recurring) facts.recurring = recurring;
  }
  if (sources.some((source) => withRoleOf(source, 'count').length > 0)) {
    const weightOf = ofItems(
      (source, at) => withRoleOf(source, 'count').map((column) => countAt(source.table, column, at))[0] ?? 1,
    );
    facts.weight = Float64Array.from(row.keys(), weightOf);
    if (sum(facts.weight) > LIMITS.totalCount) throw new InputError(READING_PROBLEMS.tooManyItems);
  }

  const rowName = ofItems((source, at) =>
    hasItemsInHeaders(source) ? '' : READING_NAMES.row(source.table.lineOf(at)),
  );
  // Numbers that start again in each cluster name an item only together with it.
  const restarts = clusters.codes && partitionBy(mapCodes(row, placed.key)).size < row.length;
  const own =
    (restarts ? textWith('cluster', 'item') : textWith('item')) ?? Column.computed(row.length, rowName);
  // A table's name only keeps its items apart from the others', and is no part of their IDs.
  const ids = sources.some(hasItemsInHeaders)
    ? Column.computed(row.length, (item) => joined(own.at(item), parts[part?.[item] ?? 0].item))
    : own;
  return { facts, about, ids, titles: textWith('title') };
}

export const packedItems = ({ ids, titles }: ItemDetails): Items => ({
  ids: ids.packed(),
  ...(titles && { titles: titles.packed() }),
});
