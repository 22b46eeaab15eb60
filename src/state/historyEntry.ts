import type { Study } from '../study/study';
import type { Document } from './store';

// The tab's history entry keeps the whole study, with its names and items, where no link or server sees it.

/** Copying more would stall the page, and Firefox refuses 16 MB. */
const LARGEST_BYTES = 6e6;
/** Copying more takes a good part of a frame. */
const QUICK_BYTES = 3e5;

interface Entry {
  /** The study is kept in the page's own form, which another version may not share. */
  version: string;
  document: Document;
}

function bytesOf({ variables, items }: Study): number {
  let bytes = 0;
  for (const column of [items?.ids, items?.titles]) {
    if (column) bytes += 2 * column.text.length + column.end.byteLength;
  }
  for (const { ratings, rowOfItem, measurements, sets = [] } of variables) {
    const columns = [...(Object.values(ratings) as (Uint32Array | undefined)[]), rowOfItem, measurements];
    for (const column of columns) bytes += column?.byteLength ?? 0;
    bytes += 50 * sets.length;
  }
  return bytes;
}

export const isSlowToKeep = (study: Study): boolean => bytesOf(study) > QUICK_BYTES;

/** Sets the entry's address, and keeps the document in it. False if it could not be kept. */
export function writeEntry({ study, drafts }: Document, address = location.href): boolean {
  const fits = bytesOf(study) <= LARGEST_BYTES;
  const entry: Entry = { version: import.meta.env.VERSION, document: { study, drafts } };
  try {
    history.replaceState(fits ? entry : null, '', address);
    return fits;
  } catch {
    // Browsers refuse a long burst of changes, and the caller tries again.
    return false;
  }
}

export function readEntry(): Document | undefined {
  const entry = history.state as Entry | null;
  return entry?.version === import.meta.env.VERSION ? entry.document : undefined;
}
