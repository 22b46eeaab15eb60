import { unzipSync } from 'fflate';
import { InputError, LIMITS } from '../../study/limits';
import { sheetsOf, type Unpacked } from './workbook';

const READABLE = /\.(csv|tsv|txt|jsonl?|ndjson|xls[xm])$/i;
const HIDDEN = /(^|\/)(\.|__MACOSX\/|~\$|readme)/i;

function tooLarge(name: string): InputError {
  return new InputError(`${name} unpacks to more than the limit of ${LIMITS.unpackedBytes / 1e6} MB.`);
}

async function unpackWithin(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  room: { bytes: number },
): Promise<Unpacked[]> {
  // Nothing is unpacked until the sizes are known to fit. An entry never grows past the size that it declares.
  const paths: string[] = [];
  unzipSync(bytes, {
    filter: (entry) => {
      paths.push(entry.name);
      room.bytes -= Math.max(entry.originalSize, entry.size);
      return false;
    },
  });
  if (room.bytes < 0) throw tooLarge(name);
  if (paths.includes('xl/workbook.xml')) return sheetsOf(name, bytes);

  const isDocument = paths.includes('mimetype') || paths.includes('[Content_Types].xml');
  const wanted = new Set(paths.filter((path) => READABLE.test(path) && !HIDDEN.test(path)));
  if (isDocument || wanted.size === 0) {
    const kind = isDocument
      ? 'a document, but not an .xlsx workbook'
      : 'a zip with no CSV, JSON or .xlsx file in it';
    throw new InputError(`${name} is ${kind}. Save the ratings as .xlsx or CSV, and open that.`);
  }
  const unpacked: Unpacked[] = [];
  for (const [path, entry] of Object.entries(unzipSync(bytes, { filter: (one) => wanted.has(one.name) }))) {
    const content = entry as Uint8Array<ArrayBuffer>;
    if (/\.xls[xm]$/i.test(path) && /\.zip$/i.test(name))
      unpacked.push(...(await unpackWithin(path, content, room)));
    else unpacked.push({ name: path, content: new Blob([content]) });
  }
  return unpacked;
}

/** The sheets of a workbook, or the readable files in a zip. */
export async function unpack(file: File): Promise<Unpacked[]> {
  if (file.size > LIMITS.unpackedBytes) throw tooLarge(file.name);
  try {
    return await unpackWithin(file.name, new Uint8Array(await file.arrayBuffer()), {
      bytes: LIMITS.unpackedBytes,
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Error ? ` (${error.message})` : '';
    throw new InputError(
      `${file.name} is a damaged workbook or zip${cause}. Save it again, as .xlsx or CSV.`,
    );
  }
}
