import Papa from 'papaparse';
import { labelKey, numberIn } from '../../study/labels';

/** In order of trust: commas also come in prose and decimals, so they win only by being more regular. */
const SEPARATORS = ['\t', ';', '|', ','];

function rowsOf(sample: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: 300, skipEmptyLines: true }).data;
}

interface Fit {
  separator: string;
  /** The mean of the share of rows that have the commonest number of cells, and the share split at all. */
  score: number;
  /** The first row with that number of cells. */
  start: number;
}

function fitOf(sample: string, separator: string): Fit {
  const widths = rowsOf(sample, separator).map((row) => row.length);
  const rowsOfWidth = new Map<number, number>();
  const split = widths.filter((width) => width > 1);
  for (const width of split) rowsOfWidth.set(width, (rowsOfWidth.get(width) ?? 0) + 1);
  const most = Math.max(0, ...rowsOfWidth.values());
  return {
    separator,
    score: (most + split.length) / (2 * widths.length || 1),
    start: widths.findIndex((width) => rowsOfWidth.get(width) === most),
  };
}

/** Spaces part cells only when the words under each other, or in the two rows, are ratings of one kind. */
function partsAtSpaces(sample: string): boolean {
  const rows = rowsOf(sample, ' ').map((row) => row.filter(Boolean).map(labelKey));
  if (rows.length <= 2) return rows.every((row) => row.length > 3 || row.every((cell) => /^\d+$/.test(cell)));
  const body = rows.slice(1).filter((row) => row.length > 0);
  if (body.some((row) => row.length < 2 || row.length !== body[0].length)) return false;
  const last = new Set(body.map((row) => row.at(-1)));
  return body.some(
    (row) => last.has(row[row.length - 2]) || row.slice(-2).every((cell) => numberIn(cell) !== undefined),
  );
}

/** Lines such as 12,5 hold one number each when the two sides are too unlike to be two raters' ratings. */
function isListOfDecimals(sample: string): boolean {
  const lines = sample.trim().split('\n').slice(1, 200);
  if (!lines.every((line) => /^(-?\d+(,\d+)?)?$/.test(line))) return false;
  const pairs = lines.map((line) => line.split(',')).filter((pair) => pair.length > 1 && pair[1].length < 4);
  const [left, right] = [0, 1].map((side) =>
    pairs.reduce((sum, pair) => sum + Math.abs(Number(pair[side])), 0),
  );
  const hasLeadingZero =
    pairs.some(([, decimals]) => /^0\d/.test(decimals)) && !pairs.some(([whole]) => /^0\d/.test(whole));
  return (
    hasLeadingZero ||
    (new Set(pairs.map(([whole]) => whole)).size > 7 &&
      new Set(pairs.map(([, decimals]) => decimals)).size > 7 &&
      Math.max(left, right) > 2 * Math.min(left, right))
  );
}

/** papaparse's own guess fails under a title row and on decimal commas. */
export function guessSeparator(sample: string): string {
  if (isListOfDecimals(sample)) return '\t';
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator));
  const best = Math.max(...fits.map(({ score }) => score));
  // A mark that comes in a text on every row, such as the bars in Rayyan's notes, is absent from the header.
  const isInText = (fit: Fit): boolean =>
    fits.some(({ score, start }) => score > fit.score && start < fit.start);
  const found = fits.find((fit) => fit.score >= 0.85 * best && !isInText(fit));
  if (found && best >= 0.3) return found.separator;
  return partsAtSpaces(sample) ? ' ' : '\t';
}
