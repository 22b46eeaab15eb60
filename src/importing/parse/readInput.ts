import type { Input } from '../../study/reading';
import type { ImportOptions } from '../../study/readingOptions';
import { isObject } from './json';
import { parseFile } from './parseFile';
import type { Sheet } from './sheet';

export type Content = { sheet: Sheet } | { saved: unknown };

export async function readInput(
  { name, content, sheet }: Input,
  options: ImportOptions,
  onProgress?: (share: number) => void,
): Promise<Content> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  const separator = sheet === undefined ? options.separator : '\t';
  const { json, sheets } = parseFile({ name, bytes }, { ...options, separator }, onProgress);
  return isObject(json) && 'study' in json ? { saved: json } : { sheet: sheets[0] };
}
