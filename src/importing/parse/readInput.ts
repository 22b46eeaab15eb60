import { InputError, LIMITS } from '../../study/limits';
import type { Input } from '../../study/reading';
import type { ImportOptions } from '../../study/readingOptions';
import { labelStudioRecords } from '../tools/labelStudioJson';
import { BrokenQuote, readDelimited } from './delimited';
import { isObject, looksLikeJson, parseJson, tableOfJson } from './json';
import { writtenLists } from './lists';
import { guessSeparator } from './separator';
import { sheetOfRows, type Sheet } from './sheet';
import { textPieces } from './text';
import { refuseUnsupported } from './unsupported';

const START_CHARACTERS = 32_000;
/** Above this size, abstracts and other long texts are not kept whole. */
const LARGE_BYTES = 20e6;

/** A table, or the page's own Download JSON. */
export type Content = { sheet: Sheet; json?: unknown } | { saved: unknown };

function readJson(name: string, text: string): Content {
  const json = parseJson(name, text);
  if (isObject(json) && 'format' in json && 'study' in json) return { saved: json };
  const rows = tableOfJson(name, labelStudioRecords(name, json) ?? json);
  return { sheet: { ...sheetOfRows(name, rows), hasHeader: true }, json };
}

/** `onBytes` hears of each further stretch of the input that has been read. */
export async function readInput(
  input: Input,
  options: Pick<ImportOptions, 'separator' | 'plainQuotes' | 'encodings'>,
  onBytes: (bytes: number) => void = () => {},
): Promise<Content> {
  const { name, content } = input;
  if (content.size > LIMITS.fileBytes) {
    throw new InputError(`${name} is over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
  }
  const known = { encoding: options.encodings?.get(name) };
  const pieces = textPieces(input, known, onBytes);
  let start = '';
  while (start.length < START_CHARACTERS) {
    const next = await pieces.next();
    if (next.done) break;
    start += next.value;
  }
  const sample = start.slice(0, START_CHARACTERS);
  const shorten = content.size > LARGE_BYTES;
  async function* whole(): AsyncGenerator<string> {
    yield start;
    yield* pieces;
  }
  if (input.sheet !== undefined) {
    return {
      sheet: { ...(await readDelimited(name, whole(), { separator: '\t', shorten })), separator: undefined },
    };
  }

  refuseUnsupported(name, sample);
  const lists = options.separator === undefined && start === sample ? writtenLists(name, sample) : undefined;
  if (lists) return { sheet: lists };
  if (looksLikeJson(sample)) {
    for await (const piece of pieces) start += piece;
    return readJson(name, start);
  }
  const separator = options.separator ?? guessSeparator(sample);
  try {
    return {
      sheet: { ...(await readDelimited(name, whole(), { ...options, separator, shorten })), ...known },
    };
  } catch (error) {
    // Spreadsheets put a cell that starts with a quotation mark on the clipboard just as it is.
    if (!(error instanceof BrokenQuote) || separator !== '\t') throw error;
    return readInput(input, { ...options, separator, plainQuotes: true });
  }
}
