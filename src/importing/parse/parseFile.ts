import { InputError } from '../../study/limits';
import { emptyFile } from '../../text/messages/files';
import { BrokenQuote, readDelimited } from './delimited';
import { looksLikeJson, parseJson, tableOfJson } from './json';
import { writtenLists } from './lists';
import { guessSeparator } from './separator';
import { sheetOfRows, type Sheet } from './sheet';
import type { RawFile, Source, UnpackedBook } from './source';
import { textPieces } from './text';
import { refuseBinary, refuseUnsupported } from './unsupported';

/** What the user may say about a text file. */
export interface TextOptions {
  /** UTF-8 when absent. A byte order mark outranks it. */
  encoding?: string;
  /** Worked out from the file when absent. */
  separator?: string;
  /** Quotation marks are ordinary characters. */
  plainQuotes?: boolean;
}

/** A file's content, before anything is said about its meaning. */
export interface ParsedFile {
  name: string;
  /** A workbook's sheets with data, in its order; one for any other file; none for JSON that is no table. */
  sheets: Sheet[];
  /** The value in a JSON file, or the list of values in JSON Lines, for saved studies and tools' exports. */
  json?: unknown;
  /** How a text file was read. Only a delimited one has a separator. */
  text?: TextOptions;
  /** Something in the file that could not be read, which the user must see before any result. */
  warning?: string;
}

const SAMPLE_CHARACTERS = 32_000;
const PIECE_CHARACTERS = 65_536;
/** Above this size, abstracts and other long texts are not kept whole. */
const LARGE_BYTES = 20e6;

function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += PIECE_CHARACTERS) yield text.slice(at, at + PIECE_CHARACTERS);
}

function parseBook({ name, sheets, hasHeader, warning }: UnpackedBook): ParsedFile {
  return {
    name,
    warning,
    sheets: sheets.map(({ text, ...sheet }) => ({
      ...readDelimited(name, piecesOf(text), { separator: '\t', shorten: text.length > LARGE_BYTES }),
      ...sheet,
      hasHeader,
    })),
  };
}

function parseText(file: RawFile, options: TextOptions, onProgress?: (share: number) => void): ParsedFile {
  const { name, bytes } = file;
  refuseUnsupported(name, bytes);
  const [start = ''] = textPieces(bytes, options.encoding);
  const sample = start.slice(0, SAMPLE_CHARACTERS);
  const isShort = bytes.length < SAMPLE_CHARACTERS;
  if (isShort && sample.trim() === '') throw new InputError(emptyFile(name));
  refuseBinary(name, sample);

  const lists = options.separator === undefined && isShort ? writtenLists(name, sample) : undefined;
  if (lists) return { name, sheets: [lists], text: options };

  const pieces = textPieces(bytes, options.encoding, onProgress);
  if (looksLikeJson(sample)) {
    const json = parseJson(name, [...pieces].join(''));
    const rows = tableOfJson(name, json);
    const sheets = rows ? [{ ...sheetOfRows(name, rows), hasHeader: true }] : [];
    return { name, sheets, json, text: options };
  }

  const text = { ...options, separator: options.separator ?? guessSeparator(sample) };
  try {
    const sheet = readDelimited(name, pieces, { ...text, shorten: bytes.length > LARGE_BYTES });
    return { name, sheets: [sheet], text };
  } catch (error) {
    // Spreadsheets put a cell that starts with a quotation mark on the clipboard just as it is.
    if (!(error instanceof BrokenQuote) || text.separator !== '\t') throw error;
    return parseText(file, { ...text, plainQuotes: true }, onProgress);
  }
}

/** `onProgress` gets the share of the file that has been read. */
export function parseFile(
  source: Source,
  options: TextOptions = {},
  onProgress?: (share: number) => void,
): ParsedFile {
  return 'sheets' in source ? parseBook(source) : parseText(source, options, onProgress);
}
