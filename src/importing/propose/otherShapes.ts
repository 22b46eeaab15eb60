import { greatest, group, rollup, sum, variance } from 'd3-array';
import { numberIn } from '../../study/labels';
import { columnName } from '../../study/readingEdits';
import { countIn } from '../../study/tableLayout';
import { sampleRows } from '../tables/cells';
import type { Table } from '../tables/table';
import {
  listsRaters,
  mayListRaters,
  mentionsRating,
  mentionsRemark,
  namesId,
  namesItem,
  namesOneItem,
  namesRaterCount,
  namesSurveyField,
  plainWords,
} from '../tables/words';
import { POINTS, SAMPLE, SHARE, SHOWN, SIZE } from '../thresholds';
import { distinctHeaders } from './grid';
import { setsOf } from './key';
import {
  assign,
  fieldsOf,
  ratableFields,
  raterPoints,
  shareOf,
  soundsLikeRater,
  unusedColumns,
  variableNamed,
  type Field,
  type Layout,
} from './layout';
import { assignRowKey } from './rowKey';

/** With few rows, a column shows little of the scale. Items are the columns whose labels others use too. */
function itemFields(table: Table): Field[] {
  const isShort = table.size < SIZE.evidence;
  const ratable = fieldsOf(table).filter(
    (field) =>
      (ratableFields(table).includes(field) || (isShort && field.profile.isRunning && field.at > 0)) &&
      !mentionsRemark(field.header) &&
      !namesSurveyField(field.header),
  );
  const spread = rollup(
    ratable.flatMap(({ profile }) => [...profile.shares.keys()]),
    (same) => same.length,
    (key) => key,
  );
  const isCommon = (key: string): boolean => (spread.get(key) ?? 0) > 1 || numberIn(key) !== undefined;
  const common = ratable.filter(
    ({ profile }) => sum(profile.shares, ([key, share]) => (isCommon(key) ? share : 0)) >= SHARE.half,
  );
  const kinds = group(common, ({ profile }) => profile.numbers !== undefined);
  const fields =
    greatest(kinds, ([areNumbers, same]) => same.length * (areNumbers ? SHARE.most : 1))?.[1] ?? [];
  const family =
    greatest(
      group(fields, ({ header }) => plainWords(header).replace(/\d.*/, '#')).values(),
      (same) => same.length,
    ) ?? [];
  return family.length > SHARE.most * fields.length ? family : fields;
}

/** A row for each rater and a column for each item, as a survey exports them. */
export function raterRowLayouts(table: Table): Layout[] {
  const items =
    table.columns.length < SIZE.evidence || table.size < 2 || table.size > SAMPLE.keyRows
      ? []
      : itemFields(table);
  if (items.length < SIZE.evidence) return [];
  const uses = unusedColumns(table, 'aboutRater');
  const headers = distinctHeaders(items);
  // A form that puts the same questions about each item repeats them as headers.
  const questions = group(items, ({ header }) => header);
  const rounds = items.length / questions.size;
  const areAskedAgain =
    questions.size > 1 && rounds > 1 && [...questions.values()].every(({ length }) => length === rounds);
  items.forEach((field, at) => {
    const names = areAskedAgain
      ? { variable: field.header, item: String((questions.get(field.header) ?? []).indexOf(field) + 1) }
      : { item: columnName({ header: headers[at] }, field.at) };
    assign(uses, field, { role: 'rating', names });
  });
  const unique = fieldsOf(table).filter(
    (field) =>
      !items.includes(field) &&
      field.profile.filled === 1 &&
      field.profile.kind !== 'date' &&
      field.profile.kind !== 'text' &&
      setsOf([field]).size === table.size,
  );
  const named = unique.find(
    ({ header, profile }) => listsRaters(header) || raterPoints([...profile.shares.keys()]) >= POINTS.fair,
  );
  const words = unique.filter(({ profile }) => !profile.numbers);
  const rater =
    named ??
    words.find(({ header }) => mayListRaters(header) || namesId(header)) ??
    words.at(0) ??
    unique.at(0);
  if (rater) assign(uses, rater, { role: 'rater' });
  const score =
    (items.length > table.size ? POINTS.raterRows : POINTS.unnamedRaters) +
    POINTS.strong * Number(named !== undefined || table.headers.some(namesSurveyField)) +
    POINTS.strong * shareOf(headers, (header) => namesOneItem(header) || header.length > SIZE.labelLength) -
    POINTS.fair *
      Number(!named && unique.some(({ header }) => namesItem(header) && !namesSurveyField(header))) -
    POINTS.strong *
      shareOf(headers, (header) => soundsLikeRater(header) && header.length < SIZE.labelLength) -
    POINTS.strong * shareOf(items, ({ profile }) => profile.filled < SHARE.some);
  return [{ uses, score }];
}

/** One cell holds all of an item's votes, as `annotator_labels` does in JSON. */
export function voteListLayouts(table: Table): Layout[] {
  const lists = fieldsOf(table).filter(({ profile }) => profile.holdsVotes && profile.shares.size > 1);
  const named = lists.filter(({ header }) => mentionsRating(header.replace(/s$/, '')));
  const fields = named.length >= SHARE.half * lists.length ? named : lists;
  if (fields.length === 0) return [];
  const uses = unusedColumns(table, 'noPartner');
  for (const field of fields)
    assign(uses, field, {
      role: 'ratingList',
      names: { variable: variableNamed(field.header, fields.length === 1) },
    });
  assignRowKey(table, uses, fields);
  return [{ uses, score: POINTS.raterRows + POINTS.slight * Number(named.length > 0) }];
}

/**
 * Neighbouring columns that share out each item's raters. Their sum is the number of raters, and so varies far less
 * than they do, where a sum of ratings would vary more. `misfit` is that ratio, and 0 for a sum that is exact.
 */
function findTally(fields: Field[], counts: number[][]): { fields: Field[]; misfit: number } | undefined {
  const given = counts.filter((_, at) => namesRaterCount(fields[at].header));
  const spreads = counts.map((own) => variance(own) ?? 0);
  const mayBeUneven = counts[0]?.length >= SIZE.enoughRows * 3;
  let best = { from: 0, to: 0, misfit: mayBeUneven ? SHARE.half : Number.EPSILON };
  for (let from = 0; from < fields.length; from++) {
    let totals = counts[from];
    for (let to = from + 1; to < fields.length && spreads[from] > 0; to++) {
      const sums = (totals = totals.map((total, row) => total + counts[to][row]));
      const isGiven = given.some(
        (own) => own !== counts[to] && own.every((count, row) => count === sums[row]),
      );
      const ratio = (variance(sums) ?? 0) / sum(spreads.slice(from, to + 1));
      const misfit = isGiven ? 0 : ratio;
      const couldCount = (): boolean =>
        !sums.includes(NaN) &&
        (isGiven || shareOf(sums, (total) => total > 1) > SHARE.most) &&
        (misfit === 0 || counts.slice(from, to + 1).every((own) => own.includes(0)));
      if (misfit < best.misfit && couldCount()) best = { from, to, misfit };
    }
  }
  if (best.to === 0) return undefined;
  // Categories that nobody chose belong to the scale too.
  const isUnused = (at: number): boolean => counts[at]?.every((count) => count === 0);
  while (isUnused(best.from - 1)) best.from--;
  while (isUnused(best.to + 1)) best.to++;
  return { fields: fields.slice(best.from, best.to + 1), misfit: best.misfit };
}

/** A column for each category, holding how many raters chose it. */
export function tallyLayouts(table: Table): Layout[] {
  const whole = fieldsOf(table)
    .filter(({ profile }) => profile.numbers?.areWhole && profile.kind !== 'identifier')
    .slice(0, SHOWN.values);
  const rows = sampleRows(table.size, SAMPLE.cells);
  const tally =
    rows.length > Math.max(2, Math.min(whole.length, SIZE.evidence)) &&
    findTally(
      whole,
      whole.map(({ cells }) => rows.map((row) => countIn(cells.at(row)))),
    );
  if (!tally) return [];
  const { fields, misfit } = tally;
  const uses = unusedColumns(table, 'noPartner');
  for (const field of fields) assign(uses, field, { role: 'tally' });
  assignRowKey(table, uses, fields);
  return [
    {
      uses,
      score: POINTS.tallies - POINTS.strong * misfit - raterPoints(fields.map(({ header }) => header)),
    },
  ];
}
