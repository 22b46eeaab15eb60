import Papa from 'papaparse';
import { InputError } from '../../study/limits';
import { brokenQuote } from '../../text/messages/files';
import { SheetBuilder, type Sheet } from './sheet';

export interface Dialect {
  separator: string;
  plainQuotes?: boolean;
  /** Keep only the ends of long texts. */
  shorten?: boolean;
}

export class BrokenQuote extends InputError {}

/** Parses text that comes in pieces, cut anywhere. */
export function readDelimited(
  name: string,
  pieces: Iterable<string>,
  { separator, plainQuotes = false, shorten }: Dialect,
): Sheet {
  // papaparse's fast mode knows no quotes, and is in fact the slower of its two.
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: plainQuotes });
  const builder = new SheetBuilder(name, shorten);

  const parse = (text: string, isLast: boolean): string => {
    const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    // An error in the unfinished last row may be only the cut.
    const broken = errors.find(({ row = 0 }) => row < data.length);
    if (broken) {
      const line = builder.nextLine + text.slice(0, broken.index).split('\n').length - 1;
      throw new BrokenQuote(brokenQuote(name, line));
    }
    if (text.includes('"')) builder.noteLineBreaks(data);
    builder.add(separator === ' ' ? data.map((row) => row.filter(Boolean)) : data);
    return text.slice(plainQuotes ? text.lastIndexOf('\n') + 1 : meta.cursor);
  };

  let pending = '';
  let unfinished = 0;
  for (const piece of pieces) {
    pending += piece;
    // Waiting until an unfinished row has doubled keeps the work linear when a quote never closes.
    if (pending.length < 2 * unfinished) continue;
    pending = parse(pending, false);
    unfinished = pending.length;
  }
  parse(parse(pending, false).replace(/" +$/, '"'), true);
  return builder.finish();
}
