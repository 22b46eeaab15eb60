import { sum } from 'd3-array';
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { CAUSES } from '../text/messages/links';
import { InputError, LIMITS } from './limits';
import { finishLink, restoreLink } from './link';
import { damaged } from './restore';
import { saveStudy } from './save';
import { shareable } from './sharing';
import type { Study } from './study';

/** No link can hold more ratings than this in distinct patterns, so larger data need not be tried. */
const MOST_RATINGS = 400_000;
/** Items times variables, beyond which joining the variables' rows would take seconds. */
const MOST_JOINED = 5e6;

/** Each variable's patterns on their own, which are far fewer than their combinations. */
function withSeparateRows(study: Study): Study {
  const variables = study.variables.map((variable) => ({ ...variable, rowOfItem: undefined }));
  return { ...study, variables, sharesRows: undefined };
}

/** An item that recurs takes rows of its own, and that matters only to figures across the groups. */
function withoutRecurring(study: Study): Study {
  if (!study.groups || !study.variables.some(({ ratings }) => ratings.recurring)) return study;
  const variables = study.variables.map((variable) => ({
    ...variable,
    ratings: { ...variable.ratings, recurring: undefined },
  }));
  return { ...study, variables, groups: { ...study.groups, recurringUnknown: true } };
}

/** The fragment with the data in one compressed key, less what must go to make it fit. Undefined if too long. */
export function packedLink(whole: Study): string | undefined {
  const study = shareable(whole, 'link');
  const separate = study.variables.length > 1 ? withSeparateRows(study) : study;
  const hasFewItems = sum(study.variables, ({ rowOfItem }) => rowOfItem?.length) <= MOST_JOINED;
  const ways = hasFewItems ? [study, withoutRecurring(study)] : [];
  for (const way of new Set([...ways, separate, withoutRecurring(separate)])) {
    const link = pack(way, way.variables.length > 1 && !ways.includes(way));
    if (link) return link;
  }
  return undefined;
}

function pack(study: Study, isSeparate: boolean): string | undefined {
  if (sum(study.variables, ({ ratings }) => ratings.code.length) > MOST_RATINGS) return undefined;
  const json = strToU8(JSON.stringify({ ...saveStudy(study), settings: undefined, ownNames: undefined }));
  if (json.length > LIMITS.linkUnpackedBytes) return undefined;
  const base64 = btoa(strFromU8(zlibSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const params = new URLSearchParams({ data });
  // Only for Copy link to say so: the data themselves are flagged.
  if (isSeparate) params.append('without', 'joint');
  if (study.groups?.recurringUnknown) params.append('without', 'recurring');
  return finishLink(params, study);
}

/** Unpacks in small steps, so that a link that would swell far past the limit is stopped early. */
function unpack(data: string): string {
  const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const bytes = new Uint8Array(LIMITS.linkUnpackedBytes);
  let length = 0;
  const stream = new Unzlib((piece) => {
    if (length + piece.length > bytes.length) throw damaged('link', CAUSES.tooLarge);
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
    throw error instanceof InputError ? error : damaged('link', CAUSES.notPacked);
  }
  return restoreLink(saved, params);
}
