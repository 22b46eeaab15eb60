import { greatest, sum } from 'd3-array';
import { numberIn } from '../../study/labels';
import type { LabelUse, ValueKind } from '../../study/reading';
import { countCodes } from '../parse/column';
import { cellKey, entriesIn, isMissingCode, withoutUnit, writtenList } from '../tables/cells';
import { labelSeparatorIn } from '../tables/severalLabels';
import { SAMPLE, SHARE, SHOWN, SIZE } from '../thresholds';
import { FEW_CELLS, unlabelledNumbers } from './manyNumbers';
import type { RatingColumn } from './place';
import type { Questions } from './questions';

export interface Label {
  key: string;
  /** Its commonest spelling. */
  text: string;
  count: number;
  spellings: [text: string, count: number][];
  /** As chosen, or else as proposed. */
  use: LabelUse;
}

/** What one variable's cells hold. */
export interface Tally {
  name: string;
  ratingColumns: RatingColumn[];
  kind: ValueKind;
  kinds: ValueKind[];
  labels: Map<string, Label>;
  /** For each column and each value in its dictionary, its labels. Values in no row have none. */
  labelsOf: Label[][][];
  /** Likewise, among very many measurements: the value of each that has no label, and NaN for the others. */
  numbers?: Float64Array[];
}

const NO_LABELS: Label[] = [];
const GROUPED = /^-?[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*([.,]\d+)?$/;
const HUNDREDS = /^-?\d{3}([.,]\d{1,2})?$/;

export const isNumeric = ({ key }: Label): boolean => numberIn(key) !== undefined;
export const countOf = (labels: Label[]): number => sum(labels, ({ count }) => count);
export const textsOf = (labels: Label[]): string[] => labels.slice(0, SHOWN.values).map(({ text }) => text);
export const keysOf = (labels: Label[]): string[] => labels.map(({ key }) => key);
export const categoriesIn = ({ labels }: Pick<Tally, 'labels'>): Label[] =>
  [...labels.values()].filter(({ use }) => use === 'category');

/** Among values such as 987, "1,234" is probably over a thousand, though it could have a decimal comma. */
function hasThousands(cells: string[], questions: Questions): boolean {
  const example = cells.find((cell) => GROUPED.test(cell));
  if (example === undefined || !cells.some((cell) => HUNDREDS.test(cell))) return false;
  const chosen = questions.reading.thousands;
  const thousands = chosen ?? !cells.some((cell) => /^-?\d\d?[.,]\d\d?$|^\d{3}[.,]\d{3}$|^0[.,]/.test(cell));
  const options = [true, false].map((one): [{ thousands: boolean }, { thousands: boolean }] => [
    { thousands: one },
    { thousands: one },
  ]);
  questions.ask({ about: 'thousands', example }, options, thousands ? 0 : 1, chosen === undefined);
  return thousands;
}

function looksMeasured(labels: Label[]): boolean {
  const values = labels.filter(isNumeric).map(({ key }) => Number(key));
  if (values.length < SHARE.most * labels.length) return false;
  const seldomRepeat = values.length > SHARE.half * countOf(labels);
  // Half points, as in 0, 0.5 and 1, are a rating scale until there are many of them.
  const isFine = values.some((value) => !Number.isInteger(2 * value));
  // People round a 0 to 100 scale, or a blood pressure, to fives.
  const isRounded = values.every((value) => value % 5 === 0);
  if (values.length > SIZE.longScale) return true;
  if (values.length >= SIZE.shortScale)
    return isRounded || values.length > SHARE.some * countOf(labels) || !values.every(Number.isInteger);
  return values.length > SIZE.shortScale / 2
    ? isFine || (isRounded && Math.max(...values) > 50)
    : isFine && seldomRepeat;
}

/** A label that the user merged others into need not be in the file. */
function labelNamed(labels: Map<string, Label>, text: string, uses?: Map<string, LabelUse>): Label {
  const key = cellKey(text);
  let label = labels.get(key);
  if (!label) {
    const use = uses?.get(key) ?? (key === '' || isMissingCode(key) ? 'missing' : 'category');
    labels.set(key, (label = { key, text, count: 0, spellings: [], use }));
  }
  return label;
}

/** `combined`: a rater's rows or columns for one item make a set. `declared`: the categories are known. */
export function tallyLabels(
  { name, ratingColumns }: Pick<Tally, 'name' | 'ratingColumns'>,
  questions: Questions,
  { combined, declared }: { combined: boolean; declared?: string[] },
): Tally {
  const { reading } = questions;
  const dictionaries = ratingColumns.map(({ cells }) => cells.dictionary());
  const counts = ratingColumns.map(({ cells }) => cells.counts());
  const some = dictionaries.flatMap(({ values }, at) =>
    values.slice(0, SAMPLE.cells).filter((_, code) => counts[at][code]),
  );
  const sample = declared ? [] : [...new Set(some)];
  const separator = reading.labelSeparator ?? labelSeparatorIn(sample);
  const example = sample.find((cell) => entriesIn(cell, separator).length > 1);
  const chosen = reading.values?.get(name);
  const areSets = combined || (chosen ? chosen === 'sets' : example !== undefined);
  if (example !== undefined && !combined) {
    const options = (['sets', 'categories'] as const).map(
      (kind): [{ kind: ValueKind }, { values: Map<string, ValueKind> }] => [
        { kind },
        { values: new Map(reading.values).set(name, kind) },
      ],
    );
    questions.ask({ about: 'severalLabels', example }, options, areSets ? 0 : 1, chosen === undefined);
  }
  const thousands = !areSets && hasThousands(sample, questions);
  // A few such labels, as in 1st and 21st, are left as they are.
  const plain = withoutUnit(sample.length > SIZE.shortScale ? sample : []);
  const textsIn = (cell: string): string[] => {
    if (areSets) return entriesIn(cell, separator ?? ';').filter(Boolean);
    if (thousands) return [cell.replace(GROUPED, (_, mark: string) => cell.replaceAll(mark, ''))];
    const list = cell[0] === '[' && !declared ? writtenList(cell) : undefined;
    return list && list.length < 2 ? list : [plain(cell)];
  };

  const plainNumbers = (): Float64Array[] | undefined => {
    const words = new Set<string>();
    const all = dictionaries.map(({ values }, ratingColumn) =>
      new Float64Array(values.length).map((_, code) => {
        if (counts[ratingColumn][code] === 0) return NaN;
        const value = numberIn(textsIn(values[code])[0] ?? '');
        if (value === undefined) words.add(values[code]);
        return value ?? NaN;
      }),
    );
    return unlabelledNumbers(
      all,
      words.size,
      new Set(Array.from(reading.labels?.keys() ?? [], (key) => numberIn(key) ?? NaN)),
    );
  };
  const mayBeMeasured = !areSets && !declared && chosen !== 'categories';
  const numbers =
    mayBeMeasured && sum(dictionaries, ({ values }) => values.length) > FEW_CELLS
      ? plainNumbers()
      : undefined;

  const labels = new Map<string, Label>();
  for (const text of declared ?? [])
    labelNamed(labels, text, reading.labels).use = reading.labels?.get(cellKey(text)) ?? 'category';
  const labelsOf = dictionaries.map(({ values }, ratingColumn) =>
    values.map((cell, code) => {
      const count = counts[ratingColumn][code];
      if (count === 0 || !Number.isNaN(numbers?.[ratingColumn][code] ?? NaN)) return NO_LABELS;
      const texts = textsIn(cell);
      return (texts.length > 0 ? texts : ['']).map((text) => {
        const label = labelNamed(labels, text, reading.labels);

        label.count += count;
        const spelling = label.spellings.find(([known]) => known === text);
        if (spelling) spelling[1] += count;
        else label.spellings.push([text, count]);
        return label;
      });
    }),
  );
  for (const label of labels.values()) {
    if (label.spellings.length > 1) label.text = greatest(label.spellings, ([, count]) => count)?.[0] ?? '';
    if (isNumeric(label)) label.text = label.key;
  }

  const rated = categoriesIn({ labels });
  const canMeasure = !declared && rated.some(isNumeric);
  const isMeasured = canMeasure && (chosen ? chosen === 'measurements' : !!numbers || looksMeasured(rated));
  const canSplit = areSets || sample.some((cell) => /[;,|\n+/]/.test(cell) && numberIn(cell) === undefined);
  const kinds: (ValueKind | false)[] = [
    !combined && 'categories',
    !combined && canMeasure && 'measurements',
    canSplit && 'sets',
  ];
  return {
    name,
    ratingColumns,
    labels,
    labelsOf,
    numbers,
    kind: areSets ? 'sets' : isMeasured ? 'measurements' : 'categories',
    kinds: kinds.filter((kind) => kind !== false),
  };
}

/** The category that a label counts as. It may be merged into one that was itself merged. */
export function targetOf({ labels }: Tally, label: Label, uses?: Map<string, LabelUse>): Label | undefined {
  const passed = new Set<Label>();
  let target = label;
  while (typeof target.use === 'object' && !passed.has(target)) {
    passed.add(target);
    target = labelNamed(labels, target.use.into, uses);
  }
  return target.use === 'missing' ? undefined : target;
}

/** How often each rater gave each label. */
export function countsByRater({ ratingColumns, labelsOf }: Tally, raters: number): Map<Label, number>[] {
  const counts = Array.from({ length: raters }, () => new Map<Label, number>());
  ratingColumns.forEach(({ cells, rater }, ratingColumn) => {
    const { codes, values } = cells.dictionary();
    const isShared = typeof rater !== 'number';
    const pairs = isShared && rater.map((own, row) => own * values.length + codes[row]);
    (pairs ? countCodes(pairs, raters * values.length) : cells.counts()).forEach((count, pair) => {
      const own = counts[isShared ? Math.floor(pair / values.length) : rater];
      for (const label of count > 0 ? labelsOf[ratingColumn][pair % values.length] : [])
        own.set(label, (own.get(label) ?? 0) + count);
    });
  });
  return counts;
}
