import { detect } from 'chardet';
import { InputError } from '../../study/limits';
import { sampleOf } from './sample';

/** Small pieces let the parsed rows be collected young, which is much quicker. */
const PIECE_BYTES = 65_536;

export async function encodingOf(name: string, content: Blob): Promise<string> {
  const encoding = detect(await sampleOf(content));
  if (encoding === null || /^(UTF-32|ISO-2022-[KC])/.test(encoding)) {
    throw new InputError(`${name} is not text that can be read. Save it as “CSV UTF-8” or as .xlsx.`);
  }
  return encoding;
}

/** The text of a file in pieces, with every line ending in a line feed alone. */
export async function* textPieces(
  content: Blob,
  encoding: string,
  onBytes: (bytes: number) => void,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  const reader = content.stream().getReader();
  let afterReturn = false;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    for (let at = 0; at < read.value.length; at += PIECE_BYTES) {
      const text = decoder.decode(read.value.subarray(at, at + PIECE_BYTES), { stream: true });
      if (text === '') continue;
      const rest: string = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
      afterReturn = text.endsWith('\r');
      yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    }
    onBytes(read.value.length);
  }
  yield decoder.decode();
}
