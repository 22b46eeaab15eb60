import { detect } from 'chardet';
import { InputError } from '../../study/limits';
import type { Input } from '../../study/reading';
import { sampleOf } from './sample';

/** Small pieces let the parsed rows be collected young, which is much quicker. */
const PIECE_BYTES = 65_536;

async function encodingOf({ name, content }: Input, firstHighByte: number): Promise<string> {
  const encoding = detect(await sampleOf(content, firstHighByte));
  if (encoding === null || /^(UTF-32|ISO-2022-[KC])/.test(encoding)) {
    throw new InputError(`${name} is not text that can be read. Save it as “CSV UTF-8” or as .xlsx.`);
  }
  return encoding;
}

/**
 * The text of a file in pieces, with every line ending in a line feed alone. Encodings agree on ASCII, which may
 * fill a file's first megabytes, so `known.encoding` is filled in only when something else comes.
 */
export async function* textPieces(
  input: Input,
  known: { encoding?: string },
  onBytes: (bytes: number) => void,
): AsyncGenerator<string> {
  let decoder = new TextDecoder(known.encoding);
  const reader = input.content.stream().getReader();
  let position = 0;
  let afterReturn = false;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    for (let at = 0; at < read.value.length; at += PIECE_BYTES) {
      const bytes = read.value.subarray(at, at + PIECE_BYTES);
      let text = decoder.decode(bytes, { stream: true });
      if (!known.encoding && (text.length !== bytes.length || text.includes('\uFFFD'))) {
        known.encoding = await encodingOf(input, position + bytes.findIndex((byte) => byte > 127));
        decoder = new TextDecoder(known.encoding);
        text = decoder.decode(bytes, { stream: true });
      }
      position += bytes.length;
      if (text === '') continue;
      const rest: string = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
      afterReturn = text.endsWith('\r');
      yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    }
    onBytes(read.value.length);
  }
  yield decoder.decode();
}
