import type { Choice, Question, Reading } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';

/** What every step of reading gets: the user's decisions, and the account that it adds to. */
export interface Context {
  options: ImportOptions;
  reading: Reading;
  /** Slow checks on very large files may be put off. */
  hurry: boolean;
}

export function newContext(options: ImportOptions, hurry = false): Context {
  const reading: Reading = {
    clauses: [],
    warnings: [],
    details: [],
    offers: [],
    sheets: [],
    columns: [],
    uses: [],
    preview: [],
    labels: [],
    scales: [],
  };
  return { options, reading, hurry };
}

/** Stops the reading until the user answers. */
export class Ask extends Error {
  readonly question: Question;

  constructor(text: string, choices: Choice[], more?: Partial<Question>) {
    super(text);
    this.question = { text, choices, ...more };
  }
}

export function askForSecondRater(found: string): Ask {
  const text = `${found} Agreement needs a second rater: paste or open their ratings next.`;
  return new Ask(text, [], { needsSecondRater: true });
}
