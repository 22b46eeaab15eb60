import { greatest, maxIndex, mean } from 'd3-array';
import type { ColumnUse, Dimension, Names, Role, TableReading } from '../../study/reading';
import type { Hints } from '../../study/readingOutcome';
import { sameScale, touchScales } from '../tables/profile';
import type { Table } from '../tables/table';
import { mentionsModel, mentionsStage, plainWords } from '../tables/words';
import { POINTS, SAMPLE, SHARE } from '../thresholds';
import { isRunningKey } from './key';
import {
  assign,
  fieldsOf,
  hasStages,
  ratableFields,
  unusedColumns,
  type Field,
  type Proposal,
} from './layout';
import { layoutsOf } from './single';
import { fileCount, overlap, tableNames } from './stack';

// Tables that each hold two or more raters' ratings, or that add raters to one that does.

const fieldsWith = (table: Table, uses: ColumnUse[], role: Role): Field[] =>
  fieldsOf(table).filter(({ at }) => uses[at].role === role);
const cellsOf = (fields: Field[]): Field['cells'][] => fields.map(({ naming }) => naming);
const readingAt = ({ place: { file, sheet } }: Table, columns: ColumnUse[], names?: Names): TableReading => ({
  file,
  sheet,
  columns,
  names,
});
const haveSameHeaders = (one: Table, other: Table): boolean => String(one.headers) === String(other.headers);

function namesIn(uses: ColumnUse[], dimension: Dimension): string[] {
  return [
    ...new Set(uses.flatMap(({ role, names }) => (role === 'rating' ? (names?.[dimension] ?? []) : []))),
  ];
}

function withoutKey(uses: ColumnUse[]): ColumnUse[] {
  return uses.map((use) =>
    use.role === 'item' ? { header: use.header, role: 'unused', why: 'identifier' } : use,
  );
}

/** The same study in each table: its variables, stages or batches. Tables with the same headers are read alike. */
export function partsProposal(tables: Table[], each?: Hints['each']): Proposal | undefined {
  const layouts = tables.flatMap((table) => {
    const twins = tables.filter((other) => haveSameHeaders(table, other));
    return layoutsOf(greatest(twins, ({ size }) => size) ?? table).slice(0, 1);
  });
  if (layouts.length < tables.length) return undefined;
  const names = tableNames(tables);
  const keys = tables.map((table, at) => fieldsWith(table, layouts[at].uses, 'item'));
  // A sheet of the disagreements, or of the included studies, only repeats some rows of the main one.
  const rated = tables.map((table, at) =>
    cellsOf([...keys[at], ...fieldsWith(table, layouts[at].uses, 'rating')]),
  );
  const main = maxIndex(tables, ({ size }) => size);
  const isExtract = ({ size }: Table, at: number): boolean =>
    keys[at].length > 0 && size < tables[main].size && overlap(rated[main], rated[at]) === 1;
  if (!each && fileCount(tables) === 1 && tables.some(isExtract)) return undefined;
  const isByNumber = keys.some((key) => key.length === 0 || isRunningKey(key));
  const shared = mean(keys.slice(1), (key) => overlap(cellsOf(keys[0]), cellsOf(key))) ?? 0;
  const areSameItems =
    tables.every(({ size }) => size === tables[0].size) &&
    (shared >= SHARE.nearlyAll || keys[0].length === 0);
  // Groups are also pooled, which would count an item twice if it recurs.
  const kind =
    each ??
    (names.some(mentionsStage)
      ? 'stage'
      : areSameItems
        ? 'variable'
        : isByNumber || shared === 0
          ? 'group'
          : 'stage');
  const dimension = kind === 'stage' ? 'group' : kind;
  // Numbers that start again in each table do not make its items the same as another's.
  const areApart = dimension === 'group' && isByNumber && !areSameItems;
  const hasSameKeys = keys.every((key) => key.length === keys[0].length);
  const readings = tables.map((table, at) =>
    readingAt(table, hasSameKeys ? layouts[at].uses : withoutKey(layouts[at].uses), {
      [dimension]: names[at],
      ...(areApart && { item: names[at] }),
    }),
  );
  const likeness = layouts.every((layout) => layout === layouts[0])
    ? POINTS.hint
    : fileCount(tables) > 1
      ? -POINTS.hint
      : -POINTS.fair;
  return {
    reading: { tables: readings, stages: kind === 'stage' || hasStages(layouts[0].uses) },
    score: (mean(layouts, ({ score }) => score) ?? 0) + likeness,
  };
}

/** The column of another table that holds the same IDs. */
function counterpart(field: Field, table: Table): Field | undefined {
  const likeness = (own: Field): number =>
    (own.profile.shares.size > SHARE.some * field.profile.shares.size
      ? overlap([own.cells], [field.cells])
      : 0) +
    SHARE.few * Number(plainWords(own.header) === plainWords(field.header));
  const best = greatest(fieldsOf(table), likeness);
  return best && likeness(best) > SHARE.some ? best : undefined;
}

/** A further table's columns on the main one's scales, as more raters of the same items. */
function usesBeside(table: Table, name: string, main: Table, mainUses: ColumnUse[]): ColumnUse[] | undefined {
  const mainKey = fieldsWith(main, mainUses, 'item');
  const key = mainKey.flatMap((field) => counterpart(field, table) ?? []);
  if (key.length === 0 || key.length < mainKey.length) return undefined;
  const own = layoutsOf(table).at(0)?.uses;
  const rater = own && fieldsWith(table, own, 'rater').at(0);
  const [raters, variables] = [namesIn(mainUses, 'rater').map(plainWords), namesIn(mainUses, 'variable')];
  // A model may use the scale very differently, but where nothing else is in the table it is still a rater.
  const isBare =
    ratableFields(table).length + key.length === table.columns.length && ratableFields(table).length > 2;
  const isOnScale = ({ profile }: Field): boolean =>
    fieldsWith(main, mainUses, 'rating').some((other) =>
      (isBare ? touchScales : sameScale)(other.profile, profile),
    );
  const isNew = ({ header, at }: Field): boolean =>
    !raters.includes(plainWords(header)) && own?.[at].why !== 'consensus';
  const ratings = ratableFields(table).filter(
    (field) => field !== rater && !key.includes(field) && isOnScale(field) && isNew(field),
  );

  const uses = unusedColumns(table, 'noPartner');
  for (const field of ratings) {
    const words = plainWords(field.header);
    const variable =
      variables.length > 1
        ? variables.find((one) => ` ${words} `.includes(` ${plainWords(one)} `))
        : variables.at(0);
    const who =
      ratings.length === 1 || words === plainWords(variable ?? '')
        ? name
        : (own?.[field.at].names?.rater ?? field.header);
    if (variables.length < 2 || variable)
      assign(uses, field, { role: 'rating', names: { variable, rater: rater ? undefined : who } });
  }
  if (rater) assign(uses, rater, { role: 'rater' });
  for (const field of key) assign(uses, field, { role: 'item' });
  return uses.some(({ role }) => role === 'rating') ? uses : undefined;
}

/** A people's file with a models' file, say. */
export function besideProposal(tables: Table[]): Proposal | undefined {
  const isOfModels = (table: Table): number => Number(mentionsModel(table.sheetName ?? table.fileName));
  const main = tables
    .toSorted((a, b) => isOfModels(a) - isOfModels(b))
    .find((table) => layoutsOf(table).length > 0 && layoutsOf(table)[0].score >= POINTS.wide);
  if (!main || tables.some((table) => table !== main && haveSameHeaders(table, main))) return undefined;
  const names = tableNames(tables);
  // A models' file shows which of the ways to read the people's file is meant.
  const fitting = layoutsOf(main)
    .slice(0, tables.some(isOfModels) ? SAMPLE.candidates : 1)
    .map(({ uses }) => ({
      uses,
      readings: tables.flatMap((table, at) => {
        const own = table === main ? uses : usesBeside(table, names[at], main, uses);
        return own ? readingAt(table, own) : [];
      }),
    }))
    .find(({ readings }) => readings.length > 1);
  if (!fitting) return undefined;
  const { uses, readings } = fitting;
  const isByNumber =
    isRunningKey(fieldsWith(main, uses, 'item')) && tables.some(({ size }) => size !== main.size);
  const doubts = Number(isByNumber) / 2 + Number(names.some(mentionsStage)) + Number(fileCount(tables) === 1);
  const best = Math.max(...tables.map((table) => layoutsOf(table).at(0)?.score ?? 0));
  // A file called "llm annotations" holds models, whatever its columns call them.
  const ofModels = readings.filter(
    ({ file }) =>
      !isOfModels(main) &&
      tables.some((table) => table.place.file === file && isOfModels(table)) &&
      file !== main.place.file,
  );
  const models = ofModels.flatMap(({ columns }) => namesIn(columns, 'rater'));
  const raters = new Map(models.map((name) => [name, 'model' as const]));
  return {
    reading: { tables: readings, stages: hasStages(uses), ...(raters.size > 0 && { raters }) },
    score: best + POINTS.slight - POINTS.fair * doubts,
  };
}
