import { detect } from 'chardet';
import { InputError } from '../../study/limits';

const SAMPLE_BYTES = 32_768;
/** Small pieces let the parsed rows be collected young, which is much quicker. */
const PIECE_BYTES = 65_536;

/** The text of a file in pieces, with every line ending in a line feed alone. */
export async function* textPieces(
  name: string,
  content: Blob,
  onBytes: (bytes: number) => void,
): AsyncGenerator<string> {
  const encoding = detect(new Uint8Array(await content.slice(0, SAMPLE_BYTES).arrayBuffer()));
  if (encoding === null || /^(UTF-32|ISO-2022-[KC])/.test(encoding)) {
    throw new InputError(`${name} is not text that can be read. Save it as “CSV UTF-8” or as .xlsx.`);
  }
  // A file that starts as plain ASCII may go on in UTF-8.
  const decoder = new TextDecoder(encoding === 'ASCII' ? 'utf-8' : encoding);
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
