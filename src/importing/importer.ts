import type { Input, Outcome } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';
import { restore } from '../study/restore';
import { Ask, newContext } from './context';
import { interpret } from './interpret';
import { readInput, type Content } from './parse/readInput';
import type { Parsed } from './sheets';

export interface ImportRequest {
  inputs: Input[];
  options: ImportOptions;
  /** Put off the slow checks on a very large file, and say so in the reading. */
  hurry?: boolean;
}

/** Reads files into a study. It keeps the last files' columns, so a change of options does not parse them again. */
export class Importer {
  private cache = new Map<string, Content>();

  /** `onProgress` gets the share of the bytes read. */
  async read(
    { inputs, options, hurry }: ImportRequest,
    onProgress?: (share: number) => void,
  ): Promise<Outcome> {
    const keyOf = (input: Input): string =>
      JSON.stringify([input.id, options.separator, options.plainQuotes, options.encodings?.get(input.name)]);
    const cache = (this.cache = new Map(
      [...this.cache].filter(([key]) => inputs.some((input) => keyOf(input) === key)),
    ));
    const total = inputs.reduce((sum, { content }) => sum + content.size, 0);
    let done = 0;
    const parsed: Parsed[] = [];
    try {
      for (const input of inputs) {
        const content =
          cache.get(keyOf(input)) ??
          (await readInput(input, options, (bytes) => onProgress?.(Math.min(1, (done += bytes) / total))));
        if ('saved' in content) return { study: restore(content.saved) };
        cache.set(keyOf(input), content);
        parsed.push({ input, sheet: content.sheet });
      }
    } catch (error) {
      if (error instanceof Ask) return { question: error.question, reading: newContext(options).reading };
      throw error;
    }
    return interpret(parsed, options, hurry);
  }
}
