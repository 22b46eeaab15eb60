import { parseFile, type ParsedFile, type TextOptions } from './parseFile';
import { unpack } from './unpack';

/** Unpacks and parses a file in one go. The page does the two in separate workers, so that text never waits. */
export async function parse(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  options?: TextOptions,
): Promise<ParsedFile[]> {
  return (await unpack({ name, bytes })).map((source) => parseFile(source, options));
}
