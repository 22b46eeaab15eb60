import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { InputError, LIMITS } from './limits';
import { finishLink } from './link';
import { readSettings } from './settings';
import { damaged, restore } from './restore';
import { saveStudy } from './save';
import { FORMAT } from './schema';
import type { Study } from './study';

/** No link can hold more ratings than this in distinct patterns, so larger data need not be tried. */
const MOST_RATINGS = 400_000;

/** The fragment with the data in one compressed key, or undefined if that is too long. */
export function packedLink(study: Study): string | undefined {
  if (study.variables.reduce((total, { ratings }) => total + ratings.code.length, 0) > MOST_RATINGS)
    return undefined;
  const json = strToU8(JSON.stringify({ ...saveStudy(study), settings: undefined }));
  if (json.length > LIMITS.linkUnpackedBytes) return undefined;
  const base64 = btoa(strFromU8(zlibSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return finishLink(new URLSearchParams({ data }), study);
}

/** Unpacks in small steps, so that a link that would swell far past the limit is stopped early. */
function unpack(data: string): string {
  const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const bytes = new Uint8Array(LIMITS.linkUnpackedBytes);
  let length = 0;
  const stream = new Unzlib((piece) => {
    if (length + piece.length > bytes.length)
      throw damaged('link', 'the limit is 5 MB of data once unpacked');
    bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += 1024)
    stream.push(packed.subarray(at, at + 1024), at + 1024 >= packed.length);
  // fflate skips the checksum, and one changed character can otherwise unpack to other counts.
  const stored = packed.subarray(-4);
  const computed = zlibSync(bytes.subarray(0, length), { level: 0 }).subarray(-4);
  if (String(stored) !== String(computed)) throw new Error('Wrong checksum');
  return strFromU8(bytes.subarray(0, length));
}

export function readPackedLink(params: URLSearchParams): Study {
  let saved: object;
  try {
    saved = Object(JSON.parse(unpack(params.get('data') ?? ''))) as object;
  } catch (error) {
    throw error instanceof InputError
      ? error
      : damaged('link', 'it is damaged, and its data cannot be unpacked');
  }
  return restore({ format: FORMAT, study: { ...saved, settings: readSettings(params) } }, 'link');
}
