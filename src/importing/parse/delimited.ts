import Papa from 'papaparse';
import { Ask } from '../context';
import { SheetBuilder, type Sheet } from './sheet';

export interface Dialect {
  separator: string;
  plainQuotes?: boolean;
  /** Keep only the ends of long texts. */
  shorten?: boolean;
}

export class BrokenQuote extends Ask {
  constructor(name: string, line: number) {
    super(
      `A quotation mark on line ${line} of ${name} opens a cell and does not close it, so the rows after it ` +
        'cannot be told apart. Correct that line, or:',
      [{ label: 'Read quotation marks as ordinary text', change: { plainQuotes: true } }],
    );
  }
}

/** Parses text that comes in pieces, cut anywhere. */
export async function readDelimited(
  name: string,
  pieces: AsyncIterable<string> | Iterable<string>,
  { separator, plainQuotes = false, shorten }: Dialect,
): Promise<Sheet> {
  // papaparse's fast mode knows no quotes, and is in fact the slower of its two.
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: plainQuotes });
  const builder = new SheetBuilder(name, shorten);

  const parse = (text: string, isLast: boolean): string => {
    const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    // An error in the unfinished last row may be only the cut.
    const broken = errors.find(({ row = 0 }) => row < data.length);
    if (broken)
      throw new BrokenQuote(name, builder.nextLine + text.slice(0, broken.index).split('\n').length - 1);
    if (text.includes('"')) builder.noteLineBreaks(data);
    builder.add(separator === ' ' ? data.map((row) => row.filter(Boolean)) : data);
    return text.slice(plainQuotes ? text.lastIndexOf('\n') + 1 : meta.cursor);
  };

  let pending = '';
  let unfinished = 0;
  for await (const piece of pieces) {
    pending += piece;
    // Waiting until an unfinished row has doubled keeps the work linear when a quote never closes.
    if (pending.length < 2 * unfinished) continue;
    pending = parse(pending, false);
    unfinished = pending.length;
  }
  parse(parse(pending, false).replace(/" +$/, '"'), true);
  return { ...builder.finish(), separator };
}
