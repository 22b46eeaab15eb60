import { cumsum } from 'd3-array';
import { InputError, LIMITS } from '../../study/limits';
import { defaultRaterName } from '../../study/study';
import { READING_PROBLEMS } from '../../text/messages/reading';
import { Interner, mapCodes, type Column } from '../parse/column';
import { firstRows, occurrences, PairIndex, type Partition } from '../tables/partition';
import { concatenated, hasItemsInHeaders, nameOfEach, namesThroughAll, refined, rowKeys } from './items';
import { joined, NameList, rowNames, sorted, type RowNames } from './names';
import { withRoleOf, type Source } from './rows';

/** The cells of one column that belong to one variable, with the item, rater and session of each. */
export interface RatingColumn {
  cells: Column;
  item: Uint32Array;
  /** One number stands for every row. */
  rater: Uint32Array | number;
  session: Uint32Array | number;
}

/** What a header or a table's name adds to the items of its rows. */
export interface ItemPart {
  item: string;
  group: string;
}

/** Every rating cell of the reading, in its place. */
export interface Placed {
  variables: { name: string; ratingColumns: RatingColumn[] }[];
  raters: string[];
  sessions: string[];
  unnamedRaters: boolean;
  /** For each item, the first row that it comes in, counted through all the tables, and its part. */
  row: Uint32Array;
  part?: Uint32Array;
  parts: ItemPart[];
  /** For each row. */
  key: Uint32Array;
  groups: RowNames;
  clusters: RowNames;
}

const ratingColumns = (source: Source): number[] => withRoleOf(source, 'rating');

const namesItsRaters = ({ uses, names }: Source): boolean =>
  names.rater !== undefined ||
  uses.some((use) => use.role === 'rater' || (use.role === 'rating' && use.names?.rater !== undefined));

/** Tables that say the same of their ratings continue each other, so a row in both is a repeat. */
function tableKinds(sources: Source[]): Uint32Array | undefined {
  const kinds = new Interner();
  const kindOf = (source: Source): number =>
    kinds.codeOf(JSON.stringify([source.names, ratingColumns(source).map((at) => source.uses[at].names)]));
  const lists = sources.map((source) => new Uint32Array(source.table.size).fill(kindOf(source)));
  return kinds.values.length > 1 ? concatenated(lists) : undefined;
}

/** 1 for the rows that have no rating at all, which are nobody's first or second. */
function emptyRows(sources: Source[]): Uint32Array {
  return concatenated(
    sources.map((source) => {
      const empty = new Uint32Array(source.table.size).fill(1);
      for (const at of ratingColumns(source)) {
        const { codes, values } = source.table.columns[at].dictionary();
        const blank = values.indexOf('');
        for (let row = 0; row < codes.length; row++) if (codes[row] !== blank) empty[row] = 0;
      }
      return empty;
    }),
  );
}

function byOrderOfRows(rows: Partition): RowNames {
  const codes = occurrences(rows);
  const count = codes.reduce((most, code) => Math.max(most, code), 0) + 1;
  if (count > LIMITS.raters) throw new InputError(READING_PROBLEMS.tooManyRaters(count));
  return { codes, names: Array.from({ length: count }, (_, at) => defaultRaterName(at)) };
}

/** The code of each row's name, once the table's and the header's names are joined to it. */
function coded(
  list: NameList,
  { codes, names }: RowNames,
  before?: string,
  after?: string,
): Uint32Array | number {
  if (!codes) return list.codeOf(joined(before, after));
  const used = new Uint8Array(names.length);
  for (let row = 0; row < codes.length; row++) used[codes[row]] = 1;
  return mapCodes(
    codes,
    names.map((name, at) => (used[at] ? list.codeOf(joined(before, name, after)) : 0)),
  );
}

function rowsOfEach(codes: Uint32Array): Map<number, Uint32Array> {
  const rows = new Map<number, number[]>();
  codes.forEach((code, row) => rows.get(code)?.push(row) ?? rows.set(code, [row]));
  return new Map([...rows].map(([code, own]) => [code, Uint32Array.from(own)]));
}

export function someRows({ cells, item, rater, session }: RatingColumn, rows: Uint32Array): RatingColumn {
  const some = (codes: Uint32Array | number): Uint32Array | number =>
    typeof codes === 'number' ? codes : mapCodes(rows, codes);
  return {
    cells: cells.select(rows),
    item: mapCodes(rows, item),
    rater: some(rater),
    session: some(session),
  };
}

/** Items are rows, split further by what the headers and the tables' names add. */
class ItemList {
  readonly parts: ItemPart[] = [];
  readonly row: number[] = [];
  readonly part: number[] = [];
  private readonly partCodes = new NameList();
  private readonly index = new PairIndex();

  of(rows: Uint32Array, offset: number, part: ItemPart): Uint32Array {
    const code = this.partCodes.codeOf(JSON.stringify(part));
    this.parts[code] ??= part;
    return rows.map((set, row) => {
      const item = this.index.indexOf(set, code);
      if (item === this.row.length) [this.row[item], this.part[item]] = [offset + row, code];
      return item;
    });
  }
}

/** With `apart`, a row that repeats another's item and rater becomes an item of its own. */
export function placeRatings(sources: Source[], apart: boolean): Placed {
  const [groups, clusters, rowVariables] = (['group', 'cluster', 'variable'] as const).map((role) =>
    namesThroughAll(sources, role),
  );
  const sessionNames = namesThroughAll(sources, 'session');
  const rowSessions = sessionNames.names.every((name) => /\d/.test(name))
    ? sorted(sessionNames)
    : sessionNames;
  let rowRaters = sorted(namesThroughAll(sources, 'rater'));
  const within = [rowVariables.codes, rowSessions.codes];
  const key = rowKeys(sources, [rowRaters.codes, groups.codes, ...within]);
  // A group or cluster that only some tables name describes the item, and cannot help to tell it from others.
  for (const [role, names] of [
    ['group', groups],
    ['cluster', clusters],
  ] as const)
    if (sources.some((source) => withRoleOf(source, role).length === 0)) names.codes = nameOfEach(key, names);
  let rows = refined(key, groups.codes, clusters.codes);
  const hasSessions = sources.every(
    (source) =>
      withRoleOf(source, 'session').length > 0 ||
      source.names.session ||
      source.uses.some(({ names }) => names?.session),
  );
  const isByOrder = !sources.some(namesItsRaters);
  if (isByOrder) rowRaters = byOrderOfRows(refined(rows, ...within, tableKinds(sources)));
  else if (apart) {
    const repeats = refined(rows, rowRaters.codes, ...within, tableKinds(sources), emptyRows(sources));
    rows = refined(rows, occurrences(repeats));
  }

  const [raters, sessions, variables] = [new NameList(), new NameList(), new NameList()];
  const byVariable: RatingColumn[][] = [];
  const addsToItems = sources.some(({ names, uses }) =>
    [names, ...uses.map((use) => use.names)].some(
      (own) => own?.item !== undefined || own?.group !== undefined,
    ),
  );
  const items = new ItemList();
  const offsets = cumsum([0, ...sources.map(({ table }) => table.size)]);
  sources.forEach((source, index) => {
    const { table, uses, names } = source;
    const own = ({ codes, names: all }: RowNames): RowNames => ({
      codes: codes?.subarray(offsets[index], offsets[index + 1]),
      names: all,
    });
    const ownRows = rows.codes.subarray(offsets[index], offsets[index + 1]);
    for (const at of ratingColumns(source)) {
      const header = uses[at].names ?? {};
      const beside = withRoleOf(source, 'rater').filter(
        (other) => header.rater && uses[other].names?.rater === header.rater,
      );
      // Where the cell beside a rating names nobody, the header still does.
      const named = sorted(
        rowNames(beside.map((other) => table.columns[other].map((name) => name || (header.rater ?? '')))),
      );
      const part = { item: joined(names.item, header.item), group: joined(names.group, header.group) };
      const ratingColumn: RatingColumn = {
        cells: table.columns[at],
        item: addsToItems ? items.of(ownRows, offsets[index], part) : ownRows,
        rater:
          beside.length > 0 ? coded(raters, named) : coded(raters, own(rowRaters), names.rater, header.rater),
        session: coded(sessions, own(rowSessions), names.session, header.session),
      };
      const variable = coded(variables, own(rowVariables), names.variable, header.variable);
      if (typeof variable === 'number') (byVariable[variable] ??= []).push(ratingColumn);
      else
        for (const [code, some] of rowsOfEach(variable))
          (byVariable[code] ??= []).push(someRows(ratingColumn, some));
    }
  });
  // Sets are numbered as they first come, so where each row is its own the codes are the rows.
  const isOneEach = rows.size === rows.codes.length;
  return {
    variables: variables.names.map((name, at) => ({ name, ratingColumns: byVariable[at] })),
    raters: raters.names,
    sessions: sessions.names,
    unnamedRaters: isByOrder && !hasSessions && !sources.every(hasItemsInHeaders),
    row: addsToItems ? Uint32Array.from(items.row) : isOneEach ? rows.codes : firstRows(rows),
    part: addsToItems ? Uint32Array.from(items.part) : undefined,
    parts: items.parts,
    key: key.codes,
    groups,
    clusters,
  };
}
