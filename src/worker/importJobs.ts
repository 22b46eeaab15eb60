import { range } from 'd3-array';
import { BrokenQuote } from '../importing/parse/delimited';
import { accentedWords, isProse } from '../importing/parse/inspect';
import { isObject } from '../importing/parse/json';
import { parseFile, type ParsedFile, type TextOptions } from '../importing/parse/parseFile';
import type { Source } from '../importing/parse/source';
import { UnknownEncoding } from '../importing/parse/text';
import { applyReading, proposeReading } from '../importing/read';
import { InputError } from '../study/limits';
import type { Reading } from '../study/reading';
import type { Hints, Outcome } from '../study/readingOutcome';
import { restore } from '../study/restore';
import type { Study } from '../study/study';
import { jsonWithoutRecords, proseFile } from '../text/messages/files';

/** What the page needs to know of a parsed file, beside its reading. */
export interface FileFacts extends Pick<ParsedFile, 'name' | 'text' | 'warning'> {
  /** The opened file that it is, or came out of. */
  id: number;
  /** The file is not UTF-8, and the user has yet to say what it is. */
  asksEncoding?: boolean;
  accentedWords?: string[];
}

export type ReadRequest = { reading: Reading } | { hints: Hints };
export type ReadResult = { saved: Study } | { outcome: Outcome; facts: FileFacts[] };

/** The answer that the screen starts with, when it asks for a file's encoding. */
const PROPOSED_ENCODING = 'windows-1252';

/** Parsed files by their id, so that a change to the reading does not parse them again. */
const parsed = new Map<number, (ParsedFile & FileFacts)[]>();

/** Raters' exports often share a name, and a name may be all that tells the raters apart. */
function withDistinctNames<Named extends { name: string }>(files: Named[]): Named[] {
  return files.map((file, at) => {
    const copy = files.slice(0, at).filter(({ name }) => name === file.name).length + 1;
    return copy === 1 ? file : { ...file, name: file.name.replace(/(\.\w+)?$/, ` ${copy}$1`) };
  });
}

function outcomeOf(files: ParsedFile[], request: ReadRequest): Outcome {
  if ('reading' in request) return applyReading(files, request.reading);
  if (files.every(({ sheets }) => sheets.length === 0))
    throw new InputError(jsonWithoutRecords(files[0].name));
  const outcome = proposeReading(files, request.hints);
  const prose = outcome.study ? undefined : files.find(isProse);
  if (prose) throw new InputError(proseFile(prose.name));
  // The proposal is listed too, so that the user can come back to it.
  return { ...outcome, others: [outcome.reading, ...outcome.others] };
}

export const importJobs = {
  /** Forgets all other files, and says which of these it does not have. */
  keep: (ids: number[]): number[] => {
    for (const id of parsed.keys()) if (!ids.includes(id)) parsed.delete(id);
    return ids.filter((id) => !parsed.has(id));
  },

  parse: (
    { id, sources, options }: { id: number; sources: Source[]; options: TextOptions },
    report: (share: number) => void,
  ): { brokenQuote?: string } => {
    const parseOne = (source: Source): ParsedFile & FileFacts => {
      try {
        return { ...parseFile(source, options, report), id };
      } catch (error) {
        if (!(error instanceof UnknownEncoding)) throw error;
        const proposed = { ...options, encoding: PROPOSED_ENCODING };
        return { ...parseFile(source, proposed, report), id, asksEncoding: true };
      }
    };
    try {
      parsed.set(id, sources.map(parseOne));
      return {};
    } catch (error) {
      if (error instanceof BrokenQuote) return { brokenQuote: error.message };
      throw error;
    }
  },

  read: (request: ReadRequest & { ids: number[] }): ReadResult => {
    const files = withDistinctNames(request.ids.flatMap((id) => parsed.get(id) ?? []));
    const saved = files.find(({ json }) => isObject(json) && 'format' in json && 'study' in json);
    if (saved) return { saved: restore(saved.json) };
    const facts = files.map((file) => {
      const { id, name, text, warning, asksEncoding } = file;
      return {
        id,
        name,
        text,
        warning,
        asksEncoding,
        accentedWords: text?.encoding ? accentedWords(file) : [],
      };
    });
    return { outcome: outcomeOf(files, request), facts };
  },
};

/** Reads a few made-up rows, so that the code has been compiled by the time that the user's file comes. */
export function rehearse(): void {
  const rows = range(200).map((row) => `${row + 1},${row % 3 ? 'no' : 'yes'},${row % 6 ? 'no' : 'yes'}`);
  const bytes = new TextEncoder().encode(['id,first,second', ...rows].join('\n'));
  proposeReading([parseFile({ name: '', bytes })]);
}

export type ImportJobs = typeof importJobs;
