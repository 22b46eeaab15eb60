import { LIMITS, InputError } from '../../study/limits';
import { ratingKey } from '../cells';
import { Column } from '../parse/column';
import { frameOf, type Frame } from '../frame';
import { profileOf, shareScale } from '../profile';
import { listsRaters, namesId, namesMetadata, namesNote, namesOneItem, namesRater } from '../vocabulary';
import { counted } from '../wording';
import { allColumns } from './columnKinds';

const cellsIn = (column: Column): string[] => Array.from({ length: column.size }, (_, row) => column.at(row));

/** Most headers are whole questions, as in the export of a survey. */
function isQuestionnaire(frame: Frame, columns: number[]): boolean {
  return (
    columns.filter((column) => frame.headers[column].length > 60).length > Math.max(4, 0.6 * columns.length)
  );
}

/** The columns that hold one item each: their values come in other columns too. */
function itemColumns(frame: Frame): number[] {
  const columnsWith = new Map<string, number>();
  const profiles = frame.columns.map(profileOf);
  for (const key of profiles.flatMap(({ labels }) => [...labels.keys()]))
    columnsWith.set(key, (columnsWith.get(key) ?? 0) + 1);
  // Where most headers are one name with a running number, the others are the survey's own fields.
  const stems = frame.headers.map((header) => header.replace(/\d+/g, '#'));
  const usual = stems.toSorted()[Math.floor(stems.length / 2)];
  const isNumbered =
    usual.includes('#') && stems.filter((stem) => stem === usual).length > 0.6 * stems.length;
  const items = allColumns(frame).filter((column) => {
    if (isNumbered) return stems[column].includes('#');
    const header = frame.headers[column];
    const { kind, labels, rising } = profiles[column];
    const isNamedOther =
      header.length < 30 &&
      [listsRaters, namesId, namesMetadata, namesNote].some((test) => test(header)) &&
      !namesOneItem(header);
    if (
      isNamedOther ||
      kind === 'dates' ||
      (column === 0 && rising && header === '' && frame.headers.some(Boolean))
    )
      return false;
    return (
      kind === 'numbers' ||
      [...labels.keys()].some((key) => (columnsWith.get(key) ?? 0) > 1) ||
      (column > 0 && !profiles[column].varied)
    );
  });
  if (!isQuestionnaire(frame, items)) return items;
  // Questions about the rater, or about their confidence, have other answers than the items.
  const rated = items.filter((column) => !namesNote(frame.headers[column].slice(0, 40)));
  const sharing = (column: number): number[] =>
    rated.filter((other) => shareScale(frame.columns[column], frame.columns[other]));
  const middle = sharing(rated[Math.floor(rated.length / 2)] ?? items[0]);
  return frame.size > 7 && middle.length > 0.6 * rated.length ? middle : rated;
}

function nameColumn(frame: Frame, items: number[]): number | undefined {
  const names = allColumns(frame).filter((column) => {
    const { kind, labels } = profileOf(frame.columns[column]);
    return !items.includes(column) && kind !== 'dates' && kind !== 'prose' && labels.size === frame.size;
  });
  return (
    names.find((column) => listsRaters(frame.headers[column])) ??
    names.find((column) => !namesMetadata(frame.headers[column]))
  );
}

/** Whether each row is a rater: surely, perhaps, or not. */
export function hasRaterRows(frame: Frame): 'yes' | 'perhaps' | 'no' {
  if (frame.size < 2 || frame.size > 500 || frame.columns.length < 4) return 'no';
  const items = itemColumns(frame);
  if (items.length < 3) return 'no';
  const headers = items.map((column) => frame.headers[column]);
  const most = (texts: string[], test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  if (most(headers, (header) => header.length < 40 && namesRater(header))) return 'no';
  const names = nameColumn(frame, items);
  const cells = names === undefined ? [] : cellsIn(frame.columns[names]);
  if (
    names !== undefined &&
    (listsRaters(frame.headers[names]) || most(cells, (cell) => cell.length < 20 && namesRater(cell)))
  )
    return 'yes';
  if (items.length <= frame.size) return isQuestionnaire(frame, items) ? 'perhaps' : 'no';
  const areNumbered = most(headers, (header) => /^\d+$/.test(header)) && items.length >= 2 * frame.size;
  if (
    areNumbered ||
    most(headers, namesOneItem) ||
    items.length >= 4 * frame.size ||
    (frame.size === 2 && items.length > 3)
  )
    return 'yes';
  return 'perhaps';
}

/** Turns rows of raters into columns, leaving out the columns that describe the rater. */
export function transposed(frame: Frame): Frame {
  if (frame.size > LIMITS.raters)
    throw new InputError(
      `With a rater in each row, ${frame.name} is over the limit of ${counted(LIMITS.raters, 'rater')}.`,
    );
  const items = itemColumns(frame);
  if (frame.shortRows && !frame.headers.some(Boolean)) {
    const lengths = [
      items.filter((column) => column < (frame.shortRows?.widths[0] ?? 0)).length,
      items.length,
    ];
    throw new InputError(
      `The rows have different lengths (${lengths.join(' and ')} ratings), so their ratings cannot be paired.`,
    );
  }
  const names = nameColumn(frame, items);
  const raters = Array.from({ length: frame.size }, (_, row): [string, Column] => [
    names === undefined ? '' : frame.columns[names].at(row),
    Column.of(items.map((column) => frame.columns[column].at(row))),
  ]).filter(([, ratings]) => cellsIn(ratings).some((cell) => ratingKey(cell) !== ''));
  const ids = Column.of(items.map((column, at) => frame.headers[column] || String(at + 1)));
  return frameOf(frame.name, [['Item ID', ids], ...raters]);
}
