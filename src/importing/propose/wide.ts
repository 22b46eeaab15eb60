import { pairs } from 'd3-array';
import type { Table } from '../tables/table';
import {
  endsInInitials,
  mentionsConsensus,
  mentionsFact,
  mentionsRater,
  namesCount,
  patternOf,
} from '../tables/words';
import { POINTS, SAMPLE, SHARE, SHOWN } from '../thresholds';
import { findGrids } from './grid';
import { setsOf } from './key';
import {
  assign,
  fieldsOf,
  ratableFields,
  raterPoints,
  shareOf,
  soundsLikeRater,
  unusedColumns,
  type Field,
  type Layout,
} from './layout';
import { oneVariable, saysDerived, severalVariables, type Choice } from './raterColumns';
import { assignRowKey } from './rowKey';
import { namingSets, scaleSets } from './scaleSets';
import { withSessions } from './sessions';

// Tables with a row for each item, and a column for each rater or for each rater and variable.

/** In a list of a table's cells, each pair of labels comes once, with a number beside it. */
function countField(table: Table, ratings: Field[]): Field | undefined {
  const whole = fieldsOf(table).filter(
    (field) => !ratings.includes(field) && field.profile.numbers?.areWhole && !field.profile.isRunning,
  );
  const cells = Math.max(...ratings.map(({ profile }) => profile.shares.size)) ** ratings.length;
  if (whole.length === 0 || table.size > Math.min(cells, SAMPLE.keyRows) || setsOf(ratings).size < table.size)
    return undefined;
  return (
    whole.find(({ header }) => namesCount(header)) ??
    (table.size > SHARE.half * cells ? whole.find(({ at }) => at > ratings[0].at) : undefined)
  );
}

function layoutOf(table: Table, { ratings, leftOut, score }: Choice, naming: Field[][]): Layout {
  const uses = unusedColumns(table, 'noPartner');
  const names = withSessions(ratings.map(([, own]) => own));
  const fields = ratings.map(([field]) => field);
  fields.forEach((field, at) => assign(uses, field, { role: 'rating', names: names[at] }));
  for (const [field, why] of leftOut) assign(uses, field, { role: 'unused', why });
  const raters = [...new Set(names.map(({ rater }) => rater))];
  const people = naming.find(
    (set) =>
      set.length === raters.length &&
      set.every((field) => mentionsRater(field.header) && !fields.includes(field)),
  );
  people?.forEach((field, at) => assign(uses, field, { role: 'rater', names: { rater: raters[at] } }));
  const count = countField(table, fields);
  if (count) assign(uses, count, { role: 'count' });
  return {
    uses,
    score,
    atOnce: !count && assignRowKey(table, uses, fields) && !names.some(({ session }) => session),
  };
}

/** Two columns on one scale are the raters for certain only if nothing else could be, and no header objects. */
function isOnlyPair(table: Table, scales: Field[][]): boolean {
  if (scales.length !== 1 || scales[0].length !== 2) return false;
  const objects = ({ header }: Field): boolean =>
    mentionsConsensus(header) ||
    (!soundsLikeRater(header) && (mentionsFact(header) || saysDerived(header) !== undefined));
  const others = ratableFields(table).filter(
    (field) => !scales[0].includes(field) && field.profile.shares.size > 1,
  );
  // Raters of times or texts are known only by their headers.
  const isOutnamed =
    raterPoints(scales[0].map(({ header }) => header)) === 0 &&
    fieldsOf(table).filter(
      (field) => !scales[0].includes(field) && (mentionsRater(field.header) || endsInInitials(field.header)),
    ).length > 1;
  return (
    !isOutnamed &&
    !scales[0].some(objects) &&
    !others.some(({ header }) => soundsLikeRater(header) || namesCount(header))
  );
}

/** Raters who wrote their labels differently share no scale, and are known only by their headers or by being alone. */
function unmatchedRaters(table: Table, ratable: Field[], scales: Field[][]): Field[] {
  const named = ratable.filter(({ header }) => soundsLikeRater(header));
  const fields = named.length > 1 ? named : ratable.length === 2 ? ratable : [];
  const areAlike = pairs(fields).every(
    ([a, b]) =>
      patternOf(a.header) === patternOf(b.header) || table.columns.length === 2 || named.length === 2,
  );
  return areAlike && !scales.some((set) => fields.filter((field) => set.includes(field)).length > 1)
    ? fields
    : [];
}

export function wideLayouts(table: Table): Layout[] {
  const ratable = ratableFields(table).filter(({ profile }) => !profile.holdsVotes);
  const scales = scaleSets(table);
  const naming = namingSets(table);
  const lowered = (choices: Choice[], points: number): Choice[] =>
    choices.map((choice) => ({ ...choice, score: choice.score - points }));
  const [grid, ...grids] = findGrids(
    ratable.filter((field) => !naming.flat().includes(field)),
    fieldsOf(table).filter(({ profile }) => profile.kind === 'empty'),
  );
  const transposed = grids.find(({ variables }) => variables[0][1].field !== grid.variables[0][1].field);
  const choices = [
    ...scales.flatMap((set) => lowered(oneVariable(set), naming.includes(set) ? POINTS.wide : 0)),
    ...[grid, transposed].filter((one) => one !== undefined).map(severalVariables),
    ...lowered(oneVariable(unmatchedRaters(table, ratable, scales)).slice(0, 1), POINTS.fair),
  ];
  const isPair = isOnlyPair(table, scales) && naming.length === 0;
  // A choice that leaves columns on its own scale unexplained is the less likely for it.
  const unexplained = ({ ratings }: Choice): number => {
    const own = new Set(ratings.map(([field]) => field));
    const alike = scales.filter((set) => set.some((field) => own.has(field))).flat();
    return shareOf(
      alike.filter(({ header }) => !saysDerived(header)),
      (field) => !own.has(field),
    );
  };
  return choices
    .flatMap((choice) => lowered([choice], POINTS.strong * unexplained(choice) ** 2 * 2))
    .sort((a, b) => b.score - a.score)
    .slice(0, SHOWN.others)
    .map((choice) => layoutOf(table, choice, naming))
    .map((layout, rank) => ({ ...layout, atOnce: layout.atOnce && isPair && rank === 0 }));
}
