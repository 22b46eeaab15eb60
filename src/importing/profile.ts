import { numberIn } from '../study/labels';
import { isDate, ratingKey, usualSpelling } from './cells';
import { countCodes, type Column } from './parse/column';

const SAMPLE_ROWS = 1500;

/** What a column holds, judged from all its rows or from an even sample. */
export interface Profile {
  /** How often each label comes, by the usual spelling of its key. */
  labels: Map<string, number>;
  /** Cells that hold something, among those looked at, and their share. */
  filled: number;
  filledShare: number;
  kind: 'empty' | 'dates' | 'prose' | 'numbers' | 'words';
  /** Most of its values come only once. */
  varied: boolean;
  /** Whole numbers that only rise, as row numbers do. */
  rising: boolean;
  hasDecimals: boolean;
  range: [number, number];
  meanLength: number;
}

/** Up to `most` rows, spread evenly. */
export function sampleRows(size: number, most = SAMPLE_ROWS): number[] {
  const length = Math.min(size, most);
  return Array.from({ length }, (_, at) => Math.floor((at * size) / length));
}

function tally(column: Column): [string, number][] {
  if (!column.isCoded || column.dictionary().values.length > SAMPLE_ROWS) {
    return sampleRows(column.size).map((row) => [column.at(row), 1]);
  }
  const { codes, values } = column.dictionary();
  const counts = countCodes(codes, values.length);
  return values.flatMap((value, code): [string, number][] => (counts[code] ? [[value, counts[code]]] : []));
}

function isRising(column: Column): boolean {
  const values = sampleRows(column.size, 200)
    .map((row) => column.at(row))
    .filter(Boolean)
    .map(Number);
  return (
    values.length > 2 &&
    values.every((value, at) => Number.isInteger(value) && (at === 0 || value > values[at - 1]))
  );
}

function measure(column: Column): Profile {
  const labels = new Map<string, number>();
  const range: [number, number] = [Infinity, -Infinity];
  let [seen, filled, numbers, decimals, dates, length] = [0, 0, 0, 0, 0, 0];
  for (const [cell, count] of tally(column)) {
    seen += count;
    const key = cell.length > 120 ? cell : usualSpelling(ratingKey(cell));
    if (key === '') continue;
    labels.set(key, (labels.get(key) ?? 0) + count);
    filled += count;
    length += count * cell.length;
    const value = numberIn(key);
    if (value === undefined) {
      if (isDate(cell)) dates += count;
      continue;
    }
    numbers += count;
    if (!Number.isInteger(value)) decimals += count;
    [range[0], range[1]] = [Math.min(range[0], value), Math.max(range[1], value)];
  }
  const varied = labels.size > 0.6 * filled;
  const meanLength = length / (filled || 1);
  let kind: Profile['kind'] = varied && meanLength > 30 ? 'prose' : 'words';
  if (dates > 0.7 * filled) kind = 'dates';
  if (numbers > 0.7 * filled) kind = 'numbers';
  if (filled === 0) kind = 'empty';
  const rising = kind === 'numbers' && isRising(column);
  return {
    labels,
    filled,
    filledShare: filled / (seen || 1),
    kind,
    varied,
    rising,
    hasDecimals: decimals > 0,
    range,
    meanLength,
  };
}

const profiles = new WeakMap<Column, Profile>();

export function profileOf(column: Column): Profile {
  const profile = profiles.get(column) ?? measure(column);
  profiles.set(column, profile);
  return profile;
}

function shareIn(one: Profile, other: Profile): number {
  let shared = 0;
  for (const [key, count] of one.labels) if (other.labels.has(key)) shared += count;
  return shared / (one.filled || 1);
}

/** Whether two columns could be ratings on one scale. It says nothing of whether they agree. */
export function shareScale(first: Column, second: Column): boolean {
  const [one, other] = [profileOf(first), profileOf(second)];
  if (one.kind === 'numbers' && other.kind === 'numbers') {
    const overlap = Math.min(one.range[1], other.range[1]) - Math.max(one.range[0], other.range[0]);
    const span = Math.max(one.range[1], other.range[1]) - Math.min(one.range[0], other.range[0]);
    const isMixed =
      [one, other].some((own) => own.hasDecimals && own.varied) &&
      [one, other].some((own) => !own.hasDecimals && own.labels.size < 8 && own.filled > 30);
    if (overlap > 0.4 * span) return !isMixed;
  }
  const shares = [shareIn(one, other), shareIn(other, one)];
  const fewest = Math.min(one.labels.size, other.labels.size);
  return (
    Math.min(...shares) >= 0.4 ||
    (Math.max(...shares) >= 0.8 &&
      (one.kind === 'words' || (fewest === 1 && one.filledShare !== other.filledShare)))
  );
}

/** The label keys of two columns in a sample of the rows where both hold a rating. */
export function ratedByBoth(first: Column, second: Column): [string, string][] {
  return sampleRows(first.size, 400)
    .map((row): [string, string] => [ratingKey(first.at(row)), ratingKey(second.at(row))])
    .filter(([one, other]) => one !== '' && other !== '');
}

export function equalShare(first: Column, second: Column): number {
  const pairs = ratedByBoth(first, second);
  return pairs.filter(([one, other]) => one === other).length / (pairs.length || 1);
}
