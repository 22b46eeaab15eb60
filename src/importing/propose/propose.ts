import { greatest, group, sum } from 'd3-array';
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

/** Each table's rater and part, where raters have several: in the sheets of their file, or as `batch1_ann.csv`. */
function ratersAndParts(set: Table[]): string[][] | undefined {
  if (fileCount(set) > 1 && fileCount(set) < set.length) {
    const raters = shortNames(set.map(({ fileName }) => fileName));
    return set.map(({ sheetName = '' }, at) => [raters[at], sheetName]);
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
  return crossed?.map((own) => (points(0) > points(1) ? own : own.toReversed()));
}

/** The parts are stages by their names, variables if they hold the same items, and otherwise only further items. */
function joinOf(set: Table[]): Proposal | undefined {
  const names = ratersAndParts(set);
  if (!names) return joinProposal(set, tableNames(set));
  const firsts = set.filter((_, at) => names[at][1] === names[0][1]);
  const isUniform =
    firsts.length > 1 &&
    firsts.length < set.length &&
    set.every(({ headers }) => String(headers) === String(set[0].headers));
  const first =
    isUniform &&
    joinProposal(
      firsts,
      firsts.map((table) => names[set.indexOf(table)][0]),
    );
  if (!first) return undefined;
  const [{ columns }] = first.reading.tables;
  const keyOf = (table: Table): Table['columns'] =>
    table.columns.filter((_, at) => columns[at].role === 'item');
  const other = set.find((table) => !firsts.includes(table)) ?? set[0];
  const areApart = keyOf(other).length > 0 && overlap(keyOf(set[0]), keyOf(other)) === 0;
  const stages = names.some(([, part]) => mentionsStage(part));
  const tables = set.map(({ place: { file, sheet } }, at) => {
    const [rater, part] = names[at];
    return {
      file,
      sheet,
      columns,
      names: { rater, ...(stages ? { group: part } : areApart ? {} : { variable: part }) },
    };
  });
  return { reading: { tables, stages }, score: first.score + POINTS.hint };
}

function proposalsFor(set: Table[], each: Hints['each']): Proposal[] {
  const asRaters =
    !each || each === 'rater'
      ? [joinOf(set), besideProposal(set), ...stackedLongProposals(set, tableNames(set))]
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
