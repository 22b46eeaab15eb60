import { group, range } from 'd3-array';
import { InputError } from '../../study/limits';
import type { Names, Role } from '../../study/reading';
import type { Notice } from '../../study/readingOutcome';
import { READING_PROBLEMS } from '../../text/messages/reading';
import type { Column } from '../parse/column';
import { cellText, isList, isObject, type JsonObject } from '../parse/json';
import { keysOf } from '../tables/keys';
import { canRate, profileOf } from '../tables/profile';
import { tableOfColumns, tableOfRows, type Table } from '../tables/table';
import { mentionsRemark } from '../tables/words';
import { SIZE } from '../thresholds';
import { columnNamed, hasColumns, withRoles, type Recogniser } from './export';

const objectsIn = (value: unknown): JsonObject[] => (isList(value) ? value.filter(isObject) : []);
const distinctIn = (table: Table, name: string): number =>
  keysOf(columnNamed(table, name) ?? table.columns[0]).size;
const spanNotices = (fields: string[]): Notice[] =>
  fields.length > 0 ? [{ about: 'spansLeftOut', fields }] : [];

/** Several choices are written as a list, and a path in a taxonomy with ">" between its steps. */
function answerText(answer: unknown): string {
  if (!isList(answer)) return cellText(answer);
  const choices = answer.map((choice) =>
    isList(choice) ? choice.map(cellText).join(' > ') : cellText(choice),
  );
  return choices.length > 1 ? JSON.stringify(choices) : (choices[0] ?? '');
}

/** Each install puts its own folder and a random prefix before an uploaded file's name. */
const UPLOAD_PREFIX = /^.*\/upload\/(\d+\/)?([\da-f]{8}-)?/;
const BOOKKEEPING = /^(annotation_id|created_at|updated_at|lead_time|agreement)$/i;
const SPAN = /^\[\s*\{.*["'](start|x|points)["']\s*:/;

function answerIn(value: unknown): unknown {
  if (!isObject(value) || ['start', 'x', 'points'].some((key) => key in value)) return undefined;
  return value.choices ?? value.rating ?? value.number ?? value.taxonomy ?? value.selected;
}

/** Only the results of annotations are ratings, never a task's own data. */
function tasksOf(table: Table, tasks: JsonObject[]): Table {
  const annotations = tasks.flatMap((task, at) =>
    objectsIn(task.annotations)
      .filter(({ was_cancelled }) => was_cancelled !== true)
      .map(({ completed_by: person, result }) => ({
        id: cellText(task.id ?? at + 1),
        data: isObject(task.data) ? task.data : {},
        annotator: cellText(isObject(person) ? (person.email ?? person.id) : person),
        results: objectsIn(result).map(({ from_name, value }) => ({
          field: cellText(from_name),
          answer: answerIn(value),
        })),
      })),
  );
  const results = annotations.flatMap((annotation) => annotation.results);
  const fields = [...new Set(results.filter(({ answer }) => answer !== undefined).map(({ field }) => field))];
  const others = [...new Set(results.map(({ field }) => field))].filter((field) => !fields.includes(field));
  if (fields.length === 0) throw new InputError(READING_PROBLEMS.spans(table.fileName));
  const data = [...new Set(annotations.flatMap((annotation) => Object.keys(annotation.data)))];
  const rows = annotations.map((annotation) => [
    annotation.id,
    annotation.annotator,
    ...data.map((key) => cellText(annotation.data[key]).replace(UPLOAD_PREFIX, '')),
    ...fields.map((field) => answerText(annotation.results.find((result) => result.field === field)?.answer)),
  ]);
  const roles: [string, Role?][] = [
    ['id'],
    ['annotator'],
    ...data.map((key): [string] => [`data.${key}`]),
    ...fields.map((field): [string, Role] => [field, 'rating']),
  ];
  return { ...tableOfRows(table, roles, rows), notices: spanNotices(others) };
}

/** The CSV export writes stars, several choices and taxonomies as JSON. */
function plainCell(cell: string): string {
  if (!/^\[?\{"(choices|rating|number|taxonomy|selected)"/.test(cell)) return cell.replace(UPLOAD_PREFIX, '');
  try {
    return answerText(answerIn(objectsIn([JSON.parse(cell)].flat())[0]));
  } catch {
    return cell;
  }
}

function rowsOf(table: Table): Table {
  const spans = table.headers.filter((_, at) =>
    [0, table.size - 1].some((row) => SPAN.test(table.columns[at].at(row))),
  );
  const roleOf = (header: string): Role | undefined =>
    BOOKKEEPING.test(header) || spans.includes(header) ? 'unused' : undefined;
  return { ...withRoles(table, roleOf, (cells) => cells.map(plainCell)), notices: spanNotices(spans) };
}

export const labelStudio: Recogniser = {
  tool: 'labelStudio',
  layOut(tables, files) {
    const exports = tables.flatMap((table) => {
      const tasks = objectsIn(files[table.place.file].json);
      if (tasks.some((task) => objectsIn(task.annotations).some((annotation) => 'result' in annotation)))
        return tasksOf(table, tasks);
      return hasColumns(table, 'annotation_id', 'annotator', 'id') ? rowsOf(table) : [];
    });
    if (exports.length < tables.length) return undefined;
    // Separate installs all say annotator 1, and their task IDs collide.
    const areSeparate = exports.length > 1 && exports.every((table) => distinctIn(table, 'annotator') === 1);
    return exports.map((table) =>
      withRoles(table, (header, at) => {
        if (/^annotator$/i.test(header)) return areSeparate ? 'unused' : 'rater';
        // Where each annotator had a copy of the tasks, only the data say which are the same.
        if (/^id$/i.test(header))
          return !areSeparate && distinctIn(table, 'id') < table.size ? 'item' : 'unused';
        return table.known?.[at];
      }),
    );
  },
};

/** `accept` holds the choices made and `options` only the menu. Without options, `answer` is the rating. */
export const prodigy: Recogniser = {
  tool: 'prodigy',
  layOut(tables, files) {
    const records = tables.map(({ place }) => objectsIn(files[place.file].json));
    if (!records.every((own) => own.length > 0 && '_input_hash' in own[0] && 'answer' in own[0]))
      return undefined;
    const raterOf = (record: JsonObject): string => cellText(record._annotator_id ?? record._session_id);
    const hasRaters = new Set(records.flat().map(raterOf)).size > 1;
    const hasIds = records.flat().every((record) => 'id' in record);
    return tables.map((table, at) => {
      const hasChoices = records[at].some((record) => 'accept' in record);
      const rows = records[at].map((record) => [
        cellText(hasIds ? record.id : record._input_hash),
        cellText(record.text),
        raterOf(record),
        cellText(record.label),
        record.answer === 'ignore' ? '' : answerText(hasChoices ? record.accept : record.answer),
      ]);
      const roles: [string, Role][] = [
        ['Input', 'item'],
        ['Text', 'title'],
        ['Annotator', hasRaters ? 'rater' : 'unused'],
        ['Label', hasChoices ? 'unused' : 'variable'],
        ['Answer', 'rating'],
      ];
      const hasSpans = records[at].some((record) => objectsIn(record.spans).length > 0);
      return { ...tableOfRows(table, roles, rows), notices: spanNotices(hasSpans ? ['spans'] : []) };
    });
  },
};

const NUMBER = /[._-]?(\d+)[._-]?/;

/** Numbered answers are items of their own when the inputs are numbered alike, or they are very many. */
function numberedItems(headers: string[]): Names[] | undefined {
  const numbers = (prefix: string): number =>
    new Set(headers.flatMap((header) => (header.startsWith(prefix) ? (NUMBER.exec(header)?.[1] ?? []) : [])))
      .size;
  const answers = numbers('Answer.');
  if (answers < 2 || (numbers('Input.') < answers && answers < SIZE.shortScale)) return undefined;
  return headers
    .map((header) => header.slice('Answer.'.length))
    .map((name) => ({ item: NUMBER.exec(name)?.[1], variable: name.replace(NUMBER, ' ').trim() }));
}

/** A group of radio buttons is exported as a true/false column for each option, and is one rating. */
function withRadiosJoined(table: Table): Table {
  const options = table.headers.flatMap((header, at) => {
    const [, question, option] = /^(Answer(?:\..+?)??)\.([^.]+)(?:\.on)?$/.exec(header) ?? [];
    const cells = table.columns[at];
    return option && /^(true|false)$/i.test(cells.at(0)) ? [{ question, option, cells, at }] : [];
  });
  const columns = table.headers.map((header, at): [string, Column] | undefined => [
    header,
    table.columns[at],
  ]);
  for (const [question, own] of group(options, (one) => one.question)) {
    const chosen = range(table.size).map((row) => own.filter(({ cells }) => /^true$/i.test(cells.at(row))));
    if (own.length < 2 || chosen.some(({ length }) => length !== 1)) continue;
    for (const { at } of own) columns[at] = undefined;
    const header = question === 'Answer' ? 'Answer.choice' : question;
    columns[own[0].at] = [
      header,
      tableOfRows(
        table,
        [[header]],
        chosen.map(([{ option }]) => [option]),
      ).columns[0],
    ];
  }
  return tableOfColumns(
    table,
    columns.filter((column) => column !== undefined),
  );
}

/** Mechanical Turk: `Input.` columns describe the item, and `Answer.` columns are the ratings. */
export const mturk: Recogniser = {
  tool: 'mturk',
  layOut(tables) {
    const isExport = ({ headers }: Table): boolean =>
      headers.some((header) => header.startsWith('Answer.')) &&
      headers.some((header) => /^(Input\.|HITId$)/.test(header));
    if (!tables.every(isExport)) return undefined;
    return tables.map(withRadiosJoined).map((table) => {
      const roleOf = (header: string, at: number): Role | undefined => {
        if (header === 'WorkerId' && distinctIn(table, header) > 1) return 'rater';
        // The same inputs are sometimes posted as several HITs.
        if (header === 'HITId') return distinctIn(table, header) < table.size ? 'item' : 'unused';
        if (header.startsWith('Answer.') && canRate(profileOf(table.columns[at])) && !mentionsRemark(header))
          return 'rating';
        return header.startsWith('Input.') ? undefined : 'unused';
      };
      const names = numberedItems(table.headers);
      const hasRejected = columnNamed(table, 'AssignmentStatus')?.dictionary().values.includes('Rejected');
      return { ...withRoles(table, roleOf), names, doubtful: names !== undefined || hasRejected };
    });
  },
};
