import type { Outcome } from '../study/readingOutcome';
import { parse } from './parse/parse';
import { proposeReading } from './read';

export interface ImportRequest {
  inputs: { name: string; content: Blob }[];
}

export class Importer {
  async read({ inputs }: ImportRequest): Promise<Pick<Outcome, 'study' | 'problem'>> {
    const parsed = inputs.map(async ({ name, content }) => parse(name, new Uint8Array(await content.arrayBuffer())));
    const { study, problem, atOnce } = proposeReading((await Promise.all(parsed)).flat());
    return atOnce ? { study } : { problem };
  }
}
