import type { ColumnUse, Names, Reading } from '../../study/reading';
import { occurrences, partitionBy } from '../tables/partition';
import { sameScale } from '../tables/profile';
import type { Table } from '../tables/table';
import { listsRaters, mentionsConsensus, mentionsStage } from '../tables/words';
import { POINTS, SHARE } from '../thresholds';
import { isRunningKey, setsOf, type SharedKey } from './key';
import {
  fieldsOf,
  hasStages,
  ratableFields,
  raterPoints,
  soundsLikeId,
  unusedColumns,
  type Proposal,
} from './layout';
import { keysFor, longLayouts, looksLikeKey } from './long';
import { longUses } from './longUses';
import { withSessions } from './sessions';
import { stacked, unstacked, type Stack } from './stack';

function readingOf(tables: Table[], stack: Stack, uses: ColumnUse[], names: Names[]): Reading {
  return {
    tables: tables.map((table, at) => {
      const { file, sheet } = table.place;
      return {
        file,
        sheet,
        names: names[at],
        columns: unstacked(stack, uses, unusedColumns(table, 'noPartner'), at),
      };
    }),
    stages: hasStages(uses),
  };
}

/** One column that is no row number pairs the rows, and any other that could pairs them alike. */
function isOnlyKey([key, ...others]: SharedKey[]): boolean {
  if (key?.fields.length !== 1 || key.purity < 1 || isRunningKey(key.fields)) return false;
  const rivals = others.filter(({ fields, purity }) => purity === 1 && !isRunningKey(fields));
  return rivals.every(
    ({ fields }) =>
      setsOf([...key.fields, ...fields]).size <= Math.max(setsOf(key.fields).size, setsOf(fields).size),
  );
}

/** A table for each rater. */
export function joinProposal(tables: Table[], raters: string[]): Proposal | undefined {
  const stack = stacked(tables, raters, 'rater');
  const { table, slots } = stack;
  const rater = fieldsOf(table)[slots.length];
  const areEven = tables.every(({ size }) => size === tables[0].size);
  const keys = keysFor(table, rater)
    .filter(({ purity, fields }) => purity >= SHARE.some || fields.some(soundsLikeId))
    // Short labels that pair only some rows of equally long files are more likely ratings.
    .filter(({ paired, fields }) => !areEven || paired === 1 || fields.some(looksLikeKey));
  const key = keys.at(0);
  // Files whose IDs have nothing in common are not paired by position instead.
  const fields =
    key?.fields ??
    fieldsOf(table)
      .filter((field) => !field.known && soundsLikeId(field) && field.profile.variety > SHARE.most)
      .slice(0, 1);
  const uses = longUses(
    table,
    rater,
    fields,
    fields.length > 0 ? setsOf(fields) : partitionBy(occurrences(setsOf([rater]))),
  );
  const ratings = uses.filter(({ role }) => role === 'rating').map(({ header }) => header);
  if (ratings.length === 0) return undefined;

  const isByNumber = fields.length === 0 || (key !== undefined && isRunningKey(fields));
  const pairing = isByNumber
    ? POINTS.slight * (areEven ? 1 : -1)
    : key
      ? POINTS.slight + POINTS.hint * key.paired
      : -POINTS.strong;
  const unmatched = tables.flatMap((own, at) =>
    ratableFields(own).filter(
      (field) => field.profile.shares.size > 1 && !slots.some((slot) => slot[at] === field),
    ),
  );
  // A further column on the ratings' scale is more likely another rater in that table.
  const leavesRatings = unmatched.some((field) =>
    fieldsOf(table).some(
      ({ at, profile }) => uses[at].role === 'rating' && sameScale(profile, field.profile),
    ),
  );
  const doubts = Number(raters.some(mentionsStage)) + Number(leavesRatings) + 1 - (key?.purity ?? 1);
  const hasOthers =
    unmatched.length > 0 ||
    ratableFields(table).some(({ at }) => uses[at].why === 'remark' || uses[at].why === 'bookkeeping');
  const objects = raters.some((name) => mentionsStage(name) || mentionsConsensus(name)) || hasStages(uses);
  // Otherwise several of the files may be one rater's batches.
  const areOfOneSet = tables.length === 2 || (key !== undefined && key.fineness * (tables.length - 1) < 1);
  const names = withSessions(raters.map((name) => ({ rater: name })));
  return {
    reading: readingOf(tables, stack, uses, names),
    score:
      POINTS.joined +
      pairing +
      SHARE.most * (raterPoints(raters) - (ratings.length > 1 ? raterPoints(ratings) : 0)) -
      POINTS.strong * doubts,
    atOnce:
      areOfOneSet && ratings.length === 1 && !hasOthers && !objects && !names[0].session && isOnlyKey(keys),
  };
}

/** Parts of one long table, which names its raters in a column. */
export function stackedLongProposals(tables: Table[], names: string[]): Proposal[] {
  if (!tables[0].known && !tables[0].headers.some(listsRaters)) return [];
  const stack = stacked(tables, names, 'unused');
  return longLayouts(stack.table)
    .filter(({ score }) => score > POINTS.joined)
    .map(({ uses, score }) => ({ reading: readingOf(tables, stack, uses, []), score }));
}
