import { unzipSync } from 'fflate';
import { InputError, LIMITS } from '../../study/limits';
import { damagedFile, nothingInZip, overUnpackedBytes, protectedFile } from '../../text/messages/files';
import { readParquet } from './parquet';
import { packingOf, type RawFile, type Source } from './source';
import { refuseUnsupported } from './unsupported';
import { unpackBook } from './workbook';
import { odsBook, xlsBook, xlsxBook } from './workbookFormats';

const READABLE = /\.(csv|tsv|txt|jsonl?|ndjson|xls[xm]?|ods|parquet)$/i;
const NOT_DATA = /(^|\/)(\.|__MACOSX\/|~\$|readme)/i;

/** The bytes that a zip, with the zips inside it, may still unpack to. */
interface Room {
  bytes: number;
  isInZip?: boolean;
}

async function unpackZip(file: RawFile, room: Room): Promise<Source[]> {
  const { name, bytes } = file;
  // The first bit of an entry's flags marks it as encrypted.
  if (bytes[6] & 1) throw new InputError(protectedFile(name));
  // Nothing is unpacked until the sizes are known to fit. An entry never grows past the size that it declares.
  const paths: string[] = [];
  unzipSync(bytes, {
    filter: (entry) => {
      paths.push(entry.name);
      room.bytes -= Math.max(entry.originalSize, entry.size);
      return false;
    },
  });
  if (room.bytes < 0) throw new InputError(overUnpackedBytes(name));
  if (paths.includes('xl/workbook.xml')) return [unpackBook(name, await xlsxBook(file))];
  if (paths.includes('mimetype')) return [unpackBook(name, await odsBook(file))];

  const wanted = new Set(paths.filter((path) => READABLE.test(path) && !NOT_DATA.test(path)));
  if (wanted.size === 0 || room.isInZip) throw new InputError(nothingInZip(name));
  room.isInZip = true;
  const sources: Source[] = [];
  for (const [path, entry] of Object.entries(unzipSync(bytes, { filter: (one) => wanted.has(one.name) })))
    sources.push(...(await unpack({ name: path, bytes: entry }, room)));
  return sources;
}

/** The sheets of a workbook or Parquet file, or the readable files in a zip. Any other file stays as it is. */
export async function unpack(file: RawFile, room: Room = { bytes: LIMITS.unpackedBytes }): Promise<Source[]> {
  const packing = packingOf(file.bytes);
  if (!packing) return [file];
  refuseUnsupported(file.name, file.bytes);
  try {
    if (packing === 'zip') return await unpackZip(file, room);
    return [packing === 'parquet' ? await readParquet(file) : unpackBook(file.name, await xlsBook(file))];
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(damagedFile(file.name, (error as Error).message));
  }
}
