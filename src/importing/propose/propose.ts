import { greatest, group, sum } from 'd3-array';
import type { ColumnUse } from '../../study/reading';
import type { Hints } from '../../study/readingOutcome';
import type { Table } from '../tables/table';
import { POINTS, SHARE } from '../thresholds';
import { joinProposal, stackedLongProposals } from './join';
import { raterPoints, type Proposal } from './layout';
import { headerParts } from '../../study/readingEdits';
import { mentionsStage } from '../tables/words';
import { layoutsOf, oneRaterLayout, readingOf } from './single';
import { fileCount, headerLikeness, overlap, shortNames, tableNames, withoutExtension } from './stack';
import { besideProposal, partsProposal } from './together';

/** The sets of tables that could belong together: a sheet from each file, or those with much the same headers. */
function likelySets(tables: Table[]): Table[][] {
  const files = [...group(tables, ({ place }) => place.file).values()];
  const likeness = (one: Table, other: Table): number =>
    headerLikeness(one, other) + SHARE.few * Number(one.sheetName === other.sheetName);
  const oneEach = files[0].map((table) =>
    files.flatMap((own) =>
      own.includes(table) ? table : (greatest(own, (other) => likeness(table, other)) ?? []),
    ),
  );
  const alike = [SHARE.half, 1].flatMap((least) =>
    tables.map((table) => tables.filter((other) => headerLikeness(table, other) >= least)),
  );
  const sets = [...oneEach, ...alike].filter((set) => set.length > 1);
  return [...new Map(sets.map((set) => [String(set.map((table) => tables.indexOf(table))), set])).values()];
}

/** The ways to name each table's rater and part, likeliest first, where raters have several: in the sheets of their file, or as `batch1_ann.csv`. */
function ratersAndParts(set: Table[]): string[][][] {
  if (fileCount(set) > 1 && fileCount(set) < set.length) {
    const raters = shortNames(set.map(({ fileName }) => fileName));
    return [set.map(({ sheetName = '' }, at) => [raters[at], sheetName])];
  }
  const names = set.map(({ fileName, sheetName }) =>
    fileCount(set) > 1 ? withoutExtension(fileName) : (sheetName ?? ''),
  );
  const sizeOf = (parts: string[][], side: number): number => new Set(parts.map((own) => own[side])).size;
  const crossed = (['first', 'last'] as const)
    .map((at) => names.map((name) => headerParts(name, at)))
    .find(
      (parts) =>
        sizeOf(parts, 0) > 1 && sizeOf(parts, 1) > 1 && sizeOf(parts, 0) * sizeOf(parts, 1) === set.length,
    );
  const points = (side: number): number =>
    sum(
      crossed ?? [],
      (own) => raterPoints([own[side]]) - Number(/\d/.test(own[side]) || mentionsStage(own[side])),
    );
  const both = crossed ? [crossed, crossed.map((own) => own.toReversed())] : [];
  return points(0) > points(1) ? both : both.toReversed();
}

/** The parts are stages by their names, variables if they hold the same items, and otherwise only further items. */
function joinInParts(set: Table[], names: string[][]): Proposal | undefined {
  const parts = [...group(set, (_, at) => names[at][1]).values()];
  if (parts.length < 2 || parts[0].length < 2) return undefined;
  const join = (part: Table[]): Proposal | undefined =>
    joinProposal(
      part,
      part.map((table) => names[set.indexOf(table)][0]),
    );
  const first = join(parts[0]);
  if (!first) return undefined;
  // Tables with the same headers are read alike. A later stage may add a column, such as the reason for exclusion.
  const columnsOf = (table: Table): ColumnUse[] => {
    const twin = parts[0].findIndex(({ headers }) => String(headers) === String(table.headers));
    if (twin >= 0) return first.reading.tables[twin].columns;
    const part = parts.find((one) => one.includes(table)) ?? [];
    return (part.length > 1 && join(part)?.reading.tables[part.indexOf(table)].columns) || [];
  };
  const uses = set.map(columnsOf);
  const rolesIn = (own: ColumnUse[]): string =>
    String(
      own.flatMap(({ role, names: given }) =>
        role === 'item' || role === 'rating' ? [role, given?.variable] : [],
      ),
    );
  if (uses.some((own) => rolesIn(own) !== rolesIn(uses[0]))) return undefined;
  const keyOf = (table: Table): Table['columns'] =>
    table.columns.filter((_, at) => uses[set.indexOf(table)][at].role === 'item');
  const [other] = parts[1];
  const areApart = keyOf(other).length > 0 && overlap(keyOf(set[0]), keyOf(other)) === 0;
  const stages = names.some(([, part]) => mentionsStage(part));
  const tables = set.map(({ place: { file, sheet } }, at) => {
    const [rater, part] = names[at];
    return {
      file,
      sheet,
      columns: uses[at],
      names: { rater, ...(stages ? { group: part } : areApart ? {} : { variable: part }) },
    };
  });
  return { reading: { tables, stages }, score: first.score + POINTS.hint };
}

/** Raters share their items, which tells them from the parts where their names do not. */
function joinsOf(set: Table[]): (Proposal | undefined)[] {
  const ways = ratersAndParts(set);
  return ways.length > 0
    ? ways.map((names) => joinInParts(set, names))
    : [joinProposal(set, tableNames(set))];
}

function proposalsFor(set: Table[], each: Hints['each']): Proposal[] {
  const asRaters =
    !each || each === 'rater'
      ? [...joinsOf(set), besideProposal(set), ...stackedLongProposals(set, tableNames(set))]
      : [];
  return [...asRaters, each === 'rater' ? undefined : partsProposal(set, each)].filter(
    (proposal) => proposal !== undefined,
  );
}

/** Every likely way to read these tables, in no order. With `all`, none may be passed over. */
export function proposeFor(tables: Table[], each?: Hints['each'], all = false): Proposal[] {
  const alone = (table: Table): Proposal[] =>
    layoutsOf(table).map((layout) => ({ ...layout, reading: readingOf(table, layout) }));
  const together = (all && tables.length > 1 ? [tables] : likelySets(tables)).flatMap((set) =>
    proposalsFor(set, each),
  );
  const proposals = (all || each) && together.length > 0 ? together : [...tables.flatMap(alone), ...together];
  if (proposals.length === 0) {
    const largest = greatest(tables, ({ size, columns }) => size * columns.length) ?? tables[0];
    return [{ reading: readingOf(largest, oneRaterLayout(largest)), score: 0 }];
  }
  return proposals.map(({ reading, score, atOnce }) => {
    const read = tables.filter(({ place }) =>
      reading.tables.some(({ file, sheet }) => file === place.file && sheet === place.sheet),
    );
    const filesLeft = 1 - fileCount(read) / fileCount(tables);
    // Size decides between sheets that are otherwise alike.
    const size =
      POINTS.slight * Math.log10(sum(read, (table) => table.size) / sum(tables, (table) => table.size));
    const isWhole =
      read.length === tables.length &&
      fileCount(tables) === tables.length &&
      !read.some(({ doubtful }) => doubtful);
    const hasRival = read.length > 1 && read.some((table) => layoutsOf(table).length > 0);
    return {
      reading,
      score: score + size - 2 * POINTS.fair * filesLeft,
      atOnce: atOnce && isWhole && !hasRival,
    };
  });
}
