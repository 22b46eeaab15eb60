import { InputError, LIMITS } from '../../study/limits';
import { ratingKey, isMissingCode, itemKey } from '../cells';
import { Column, countCodes, mapCodes, rowsWhere, type Codes } from '../parse/column';
import { askForSecondRater, type Context } from '../context';
import { columnName, keepRows, withRole, type Frame, type Plan } from '../frame';
import { firstRows, partitionBy, type Partition } from '../pairIndex';
import { AFTER_DISCUSSION } from '../layouts/columnKinds';
import { consensusAmong, namesRevision } from '../vocabulary';
import { counted, distinctNames, naturally, quoted, quotedList } from '../wording';
import { settleRepeats } from './repeats';

/** Above this many rows, the first result does not wait for the check that no ID repeats. */
const HURRIED_ROWS = 200_000;

/** One column's ratings, with the item and the rater of each of its rows. */
export interface Strand {
  cells: Column;
  /** Absent when row and item are the same. */
  item?: Uint32Array;
  rater: number | Codes;
}

/** Any layout, reduced to who rated what. */
export interface Collected {
  frame: Frame;
  raters: string[];
  variables: { name: string; strands: Strand[] }[];
  items: number;
  /** Each item's first row; absent when every row is an item. */
  firstRow?: Uint32Array;
  /** Which of an item's ratings by one rater to use. */
  repeats: 'first' | 'last' | 'drop';
}

/** An e-mail address names its rater by the part before the @, so that no address can reach a link. */
function displayNames(names: string[]): string[] {
  return distinctNames(
    names.map((name) => name.replace(/@\S+/g, '').trim().replace(/^\d*$/, 'Rater $&').trim()),
  );
}

/** The distinct values of a column in natural order, where case and spacing make no difference. */
export function namesIn(column: Column, sorted = true): { names: string[]; codes: Uint32Array } {
  const { codes, values } = column.dictionary();
  const counts = countCodes(codes, values.length);
  const spellings = new Map<string, string>();
  values.forEach((value, code) => {
    if (counts[code] > 0 && !spellings.has(itemKey(value))) spellings.set(itemKey(value), value);
  });
  const names = [...spellings.values()];
  if (sorted) names.sort(naturally);
  const positions = new Map(names.map((name, at) => [itemKey(name), at]));
  return {
    names,
    codes: mapCodes(
      codes,
      values.map((value) => positions.get(itemKey(value)) ?? 0),
    ),
  };
}

function idKey(cell: string): string {
  const key = itemKey(cell);
  return key === '-' || isMissingCode(key) ? '' : key;
}

/** Rows with a blank ID are items of their own. */
function itemsOf(frame: Frame, columns: number[], rated: number[], { reading }: Context): Partition {
  const keys = columns.map((column) => frame.columns[column].map(idKey).dictionary());
  const blanks = keys.map(({ values }) => values.indexOf(''));
  const lists = keys.map(({ codes }) => codes);
  if (!blanks.includes(-1)) {
    const ownItem = rowsWhere(frame.size).map((row) =>
      keys.every(({ codes }, at) => codes[row] === blanks[at]) ? row + 1 : 0,
    );
    const stray = ownItem.filter(
      (own, row) => own > 0 && rated.some((column) => frame.columns[column].at(row) !== ''),
    ).length;
    if (stray > 0)
      reading.warnings.push(
        `${counted(stray, 'row')} with a rating but no ${quoted(columnName(frame, columns[0]))}: each is taken as an item of its own.`,
      );
    lists.push(ownItem);
  }
  return partitionBy(lists[0], ...lists.slice(1));
}

function withoutUnnamed(frame: Frame, plan: Plan, { reading }: Context): Frame {
  const [rater] = withRole(plan.uses, 'rater');
  const names = frame.columns[rater];
  const { codes, values } = names.dictionary();
  // NA may be someone's initials.
  const unnamed = values.map((name) => name !== 'NA' && ratingKey(name) === '');
  const rated = withRole(plan.uses, 'rating').map((column) => frame.columns[column]);
  const kept = keepRows(frame, (row) => !unnamed[codes[row]]);
  const lost = rowsWhere(
    frame.size,
    (row) => unnamed[codes[row]] && rated.some((cells) => cells.at(row) !== ''),
  ).length;
  if (lost > 0) reading.warnings.push(`${counted(lost, 'row')} with a rating but no rater left out.`);
  if (kept.size + lost < frame.size)
    reading.clauses.push(`${counted(frame.size - kept.size - lost, 'row')} with no rater`);
  return kept;
}

/** A "Consensus" among the raters is no independent rater. */
function withoutConsensus(frame: Frame, rater: number, { options, reading }: Context): Frame {
  const { codes, values } = frame.columns[rater].dictionary();
  const settled = options.everyRater
    ? []
    : consensusAmong(values.some(namesRevision) ? namesIn(frame.columns[rater]).names : []);
  if (settled.length === 0) return frame;
  reading.clauses.push(`${quotedList(settled)} left out, as ${AFTER_DISCUSSION}`);
  reading.offers.push({ label: `Count ${quotedList(settled)} as a rater`, change: { everyRater: true } });
  const isSettled = values.map((name) => settled.some((other) => itemKey(other) === itemKey(name)));
  return keepRows(frame, (row) => !isSettled[codes[row]]);
}

export function collect(plan: Plan, context: Context): Collected {
  const { uses } = plan;
  const [rated, ids, [raterColumn], [variableColumn]] = (
    ['rating', 'item', 'rater', 'variable'] as const
  ).map((role) => withRole(uses, role));
  const isLong = plan.layout === 'long' || plan.layout === 'files' || plan.layout === 'categoryCounts';
  if (rated.length === 0)
    throw new InputError('No column of ratings was found. Choose the columns that hold them.');
  if (isLong && (raterColumn === undefined || ids.length === 0))
    throw new InputError('Choose the column that names the rater, and the one that names the item.');
  const frame = isLong
    ? withoutConsensus(withoutUnnamed(plan.frame, plan, context), raterColumn, context)
    : plan.frame;

  const ownRater = (column: number): string => uses[column].rater || columnName(frame, column);
  const listed = isLong
    ? namesIn(frame.columns[raterColumn], plan.layout === 'long' && !plan.order)
    : undefined;
  const names = listed?.names ?? [...new Set(rated.map(ownRater))];
  if (names.length > LIMITS.raters)
    throw new InputError(
      `${counted(names.length, 'rater')} are over the limit of ${counted(LIMITS.raters, 'rater')}.`,
    );
  if (names.length < 2)
    throw askForSecondRater(
      names.length > 0 ? `Only ${quoted(names[0])} has rated these items.` : 'No rater was found.',
    );

  const split = variableColumn === undefined ? undefined : namesIn(frame.columns[variableColumn], false);
  const canWait =
    context.hurry &&
    !isLong &&
    !split &&
    frame.size > HURRIED_ROWS &&
    ids.length === 1 &&
    !frame.columns[ids[0]].isCoded &&
    !context.options.repeats;
  context.reading.checkPending = canWait;
  const found = ids.length > 0 && !canWait ? itemsOf(frame, ids, rated, context) : undefined;
  const within = [listed?.codes, split?.codes].filter((codes) => codes !== undefined);
  const { items, repeats } = found
    ? settleRepeats({ ...plan, frame }, found, within, context)
    : { items: undefined, repeats: 'first' as const };
  const item = items && items.size < frame.size ? items.codes : undefined;

  const variables = new Map<string, Strand[]>();
  const add = (name: string, strand: Strand): void =>
    void variables.set(name, [...(variables.get(name) ?? []), strand]);
  for (const column of rated) {
    const own = uses[column].variable ?? '';
    const strand = {
      cells: frame.columns[column],
      item,
      rater: listed?.codes ?? names.indexOf(ownRater(column)),
    };
    if (variables.get(own)?.some(({ rater }) => rater === strand.rater)) {
      throw new InputError(
        `${quoted(columnName(frame, column))} has the same variable and rater as an earlier column. Change one of them.`,
      );
    }
    if (!split) add(own, strand);
    split?.names.forEach((value, code) => {
      const name = /^\d+$/.test(value) ? `${columnName(frame, variableColumn)} ${value}` : value;
      const rows = rowsWhere(frame.size, (row) => split.codes[row] === code);
      const isShared = new Set(rated.map((other) => uses[other].variable)).size > 1;
      const rater = typeof strand.rater === 'number' ? strand.rater : mapCodes(rows, strand.rater);
      add(isShared ? `${name} ${own}` : name, {
        cells: strand.cells.select(rows),
        item: item ? mapCodes(rows, item) : rows,
        rater,
      });
    });
  }
  return {
    frame,
    raters: displayNames(names),
    variables: Array.from(variables, ([name, strands]) => ({ name, strands })),
    items: items?.size ?? frame.size,
    firstRow: item && items && firstRows(items),
    repeats,
  };
}
