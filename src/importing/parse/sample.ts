const SAMPLE_BYTES = 8192;
const LEAD_BYTES = 1024;
const LINE_FEED = 10;
/** chardet is sure of UTF-8 only once it has seen four characters outside ASCII. */
const COPIES = 4;

async function bytesOf(content: Blob, from: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await content.slice(from, from + length).arrayBuffer());
}

/** The lines to show the detector: those with bytes above 127, from the first such byte on. */
export async function sampleOf(content: Blob, firstHighByte: number): Promise<Uint8Array> {
  const bytes = await bytesOf(content, Math.max(0, firstHighByte - LEAD_BYTES), SAMPLE_BYTES);
  // Cut at a space or a mark, so that copies do not meet in the middle of a character.
  const end = bytes.length < SAMPLE_BYTES ? bytes.length : bytes.findLastIndex((byte) => byte < 48) + 1;
  const lines: Uint8Array<ArrayBuffer>[] = [];
  for (let from = 0; from < end;) {
    const line = bytes.subarray(from, Math.min(end, bytes.indexOf(LINE_FEED, from) + 1 || end));
    if (line.some((byte) => byte > 127)) lines.push(line);
    from += line.length;
  }
  return lines.length === 0
    ? bytes
    : bytesOf(new Blob(Array.from({ length: COPIES }, () => lines).flat()), 0, COPIES * end);
}
