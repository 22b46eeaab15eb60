import { InputError } from '../study/limits';
import type { Input } from '../study/reading';
import { EVERY_SHEET } from '../study/readingOptions';
import { frameOfSheet } from './body';
import { Ask, newContext, type Context } from './context';
import { planCountTable } from './layouts/countTable';
import { highest, openColumns, unusedColumns } from './layouts/columnKinds';
import { areKin } from './layouts/evidence';
import { namedRaterColumn } from './layouts/long';
import { guessWide } from './layouts/wide';
import { profileOf } from './profile';
import type { Sheet } from './parse/sheet';
import { namesMetadata, namesRater, namesRevision, plainWords } from './vocabulary';
import { quoted, quotedList } from './wording';
import { columnName, withRole } from './frame';

export interface Parsed {
  input: Input;
  sheet: Sheet;
}

interface Appraisal extends Parsed {
  /** Cells that could be ratings, counted more when the sheet has all the raters. */
  worth: number;
  isComplete: boolean;
  /** The columns that would be the raters if the sheet stood alone. */
  raters?: string[];
  shape: string;
}

function appraise(parsed: Parsed): Appraisal {
  const { sheet, input } = parsed;
  const trial = newContext({ ragged: 'keep' });
  try {
    if (planCountTable(sheet, trial)) return { ...parsed, worth: sheet.size, isComplete: true, shape: '' };
    const frame = frameOfSheet(sheet, trial);
    const open = openColumns(unusedColumns(frame))
      .filter((column) => !namesMetadata(frame.headers[column]))
      .map((column) => profileOf(frame.columns[column]))
      .filter(({ varied, kind }) => !varied || kind === 'numbers');
    const wide = guessWide(frame);
    const isComplete = wide?.explicit === true || namedRaterColumn(frame) !== undefined;
    const cells = open.reduce((sum, { filledShare }) => sum + filledShare * frame.size, 0);
    const [one, other] = withRole(wide?.uses ?? [], 'rating').map((column) => frame.columns[column]);
    const hasRaters = isComplete || (wide !== undefined && areKin(one, other));
    const worth = (cells * (hasRaters ? 100 : wide ? 3 : 1)) / (namesRevision(input.sheet ?? '') ? 1000 : 1);
    const raters = wide && withRole(wide.uses, 'rating').map((column) => columnName(frame, column));
    return {
      ...parsed,
      worth,
      isComplete,
      raters,
      shape: frame.headers.map(plainWords).filter(Boolean).sort().join('|'),
    };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Ask)) throw error;
    return { ...parsed, worth: 0, isComplete: false, shape: '' };
  }
}

const underOwnName = ({ input, sheet }: Parsed): Sheet => ({ ...sheet, name: input.sheet ?? sheet.name });

/** One sheet of each workbook, or every rater's sheet of a single workbook. */
export function chooseSheets(all: Parsed[], { options, reading }: Context): Sheet[] {
  const books = new Map<string, Parsed[]>();
  for (const parsed of all) {
    const book =
      parsed.input.sheet === undefined
        ? parsed.input.id
        : parsed.input.id.replace(/:\d+$/, parsed.input.name);
    books.set(book, [...(books.get(book) ?? []), parsed]);
  }
  reading.sheets = [...new Set(all.flatMap(({ input }) => input.sheet ?? []))];
  return [...books.values()].flatMap((book) => {
    if (book.length === 1) return [book[0].sheet];
    const chosen = book.find(({ input }) => input.sheet === options.sheet);
    const appraised = chosen ? [] : book.map(appraise);
    const best = highest(appraised, ({ worth }) => worth);
    const alike = appraised.filter(
      ({ shape, worth, input }) =>
        worth > 0 &&
        (options.sheet === EVERY_SHEET || (shape === best?.shape && !namesRevision(input.sheet ?? ''))),
    );
    if (alike.length > 1 && (options.sheet === EVERY_SHEET || (books.size === 1 && !best?.isComplete))) {
      const names = alike.map(({ input }) => input.sheet ?? '');
      if (!options.sheet && best?.raters && !names.every(namesRater)) {
        throw new Ask('Who are the raters?', [
          { label: `The sheets ${quotedList(names)}`, change: { sheet: EVERY_SHEET } },
          { label: `The columns ${quotedList(best.raters)}`, change: { sheet: best.input.sheet } },
        ]);
      }
      reading.sheet = EVERY_SHEET;
      return alike.map(underOwnName);
    }
    // Two rounds on the same items: nothing in them says which is wanted.
    const rivals = alike.filter(({ worth }) => best?.shape && worth > 0.9 * best.worth);
    if (rivals.length > 1 && books.size === 1) {
      throw new Ask(
        'Several sheets hold ratings in the same columns. Which should be read?',
        rivals.map(({ input: { sheet } }) => ({ label: sheet ?? '', change: { sheet } })),
      );
    }
    const { input, sheet } = chosen ?? best ?? book[0];
    reading.sheet ??= input.sheet;
    reading.clauses.push(`sheet ${quoted(input.sheet ?? '')}`);
    return [sheet];
  });
}
