import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

export class UnknownEncoding extends Error {}

/** Small pieces let the parsed rows be collected young, which is much quicker. */
const PIECE_BYTES = 65_536;

/**
 * A file's text in pieces, with every line ending in a line feed alone. Unless an encoding was chosen, bytes that
 * are not valid text throw `UnknownEncoding`, so that no letter is ever guessed.
 */
export function* textPieces(
  bytes: Uint8Array,
  encoding: string | undefined,
  onProgress?: (share: number) => void,
): Generator<string> {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: encoding === undefined });
  let afterReturn = false;
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const end = at + PIECE_BYTES;
    let text: string;
    try {
      text = decoder.decode(bytes.subarray(at, end), { stream: end < bytes.length });
    } catch {
      throw new UnknownEncoding();
    }
    const rest: string = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    afterReturn = text.endsWith('\r');
    yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    if (end % (16 * PIECE_BYTES) === 0) onProgress?.(end / bytes.length);
  }
}
