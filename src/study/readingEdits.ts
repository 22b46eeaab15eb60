import {
  DIMENSIONS,
  holdsRatings,
  type ColumnUse,
  type Dimension,
  type LabelUse,
  type Names,
  type Reading,
  type Role,
  type TableReading,
} from './reading';

// Changes that the reading screen makes. Each returns a new reading.

/** Joins the rows of a two-row header, and the parts of a name that comes from several places. */
export const NAME_JOINER = ' · ';

/** A, B, … Z, AA, as in a spreadsheet. */
export function columnLetters(position: number): string {
  return (
    (position < 26 ? '' : columnLetters(Math.floor(position / 26) - 1)) +
    String.fromCharCode(65 + (position % 26))
  );
}

export function columnName({ header }: Pick<ColumnUse, 'header'>, position: number): string {
  return header || `Column ${columnLetters(position)}`;
}

export function withTable(reading: Reading, table: number, change: Partial<TableReading>): Reading {
  return { ...reading, tables: reading.tables.with(table, { ...reading.tables[table], ...change }) };
}

export function withColumns(
  reading: Reading,
  table: number,
  positions: readonly number[],
  change: (use: ColumnUse, position: number) => ColumnUse,
): Reading {
  const chosen = new Set(positions);
  const columns = reading.tables[table].columns.map((use, at) => (chosen.has(at) ? change(use, at) : use));
  return withTable(reading, table, { columns });
}

/** What a whole header names in this table: the same as its other rating columns, or else whatever is lacking. */
function headerDimension({ names, columns }: TableReading): Dimension {
  const namesRater = names?.rater !== undefined || columns.some((use) => use.role === 'rater' && !use.names);
  if (columns.some((use) => holdsRatings(use) && use.names?.item !== undefined)) return 'item';
  return namesRater ? 'variable' : 'rater';
}

/** New rating columns are named by their headers. So are the others, once a column or none names the raters. */
export function withRole(reading: Reading, table: number, positions: readonly number[], role: Role): Reading {
  const changed = withColumns(reading, table, positions, (use) =>
    use.role === role ? use : { header: use.header, role, keep: use.keep, fillDown: use.fillDown },
  );
  const { columns } = changed.tables[table];
  const [before, after] = [reading, changed].map(({ tables }) => headerDimension(tables[table]));
  const isRenamed = ({ role: own, names = {} }: ColumnUse, at: number): boolean =>
    own === 'rating' &&
    (reading.tables[table].columns[at].role !== 'rating' ||
      (before !== after && DIMENSIONS.every((one) => one === before || names[one] === undefined)));
  const renamed = Array.from(columns.keys()).filter((at) => isRenamed(columns[at], at));
  return withHeaderSplit(changed, table, renamed, { parts: [after] });
}

/** How headers divide. With no `at`, the whole header is the one part. */
export interface HeaderSplit {
  /** Cut at the first or last mark (a space, `_`, `.`, `-`, a bracket or `·`), at every mark, or before a final number. */
  at?: 'first' | 'last' | 'every' | 'number';
  /** What each part names, from the left. A part without a dimension is ignored. */
  parts: (Dimension | undefined)[];
}

const MARKS = /[\s_.:/()[\]·-]+/g;

export function headerParts(header: string, at: HeaderSplit['at']): string[] {
  if (at === undefined) return [header];
  if (at === 'number') return /^(.*?)[\s_.-]*(\d*)$/s.exec(header)?.slice(1) ?? [header];
  const text = header.replace(/[)\]]$/, '');
  if (at === 'every') return text.split(MARKS);
  // The rows of a header, and a bracket, outrank the spaces within a name.
  const marks = [...text.matchAll(/·|[([]/.test(text) ? /\s*[·([]\s*/g : MARKS)];
  const mark = marks.at(at === 'first' ? 0 : -1);
  return mark ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length)] : [text, ''];
}

/** Makes these columns ratings, named by the parts of their headers. */
export function withHeaderSplit(
  reading: Reading,
  table: number,
  positions: readonly number[],
  { at, parts }: HeaderSplit,
): Reading {
  return withColumns(reading, table, positions, (use, position) => {
    const names: Names = {};
    headerParts(columnName(use, position), at).forEach((part, index) => {
      const dimension = parts[index];
      if (dimension) names[dimension] = `${names[dimension] ?? ''} ${part}`.trim();
    });
    return { header: use.header, role: 'rating', keep: use.keep, names };
  });
}

/** Gives the other tables the first one's roles, wherever they have the same header. */
export function withRolesOf(reading: Reading, table: number): Reading {
  const model = reading.tables[table].columns;
  const tables = reading.tables.map((other) => ({
    ...other,
    columns: other.columns.map((use, at) =>
      model[at]?.header === use.header
        ? model[at]
        : (model.find(({ header }) => header !== '' && header === use.header) ?? use),
    ),
  }));
  return { ...reading, tables };
}

export function withLabelUse(reading: Reading, keys: readonly string[], use: LabelUse): Reading {
  return {
    ...reading,
    labels: new Map([...(reading.labels ?? []), ...keys.map((key) => [key, use] as const)]),
  };
}
