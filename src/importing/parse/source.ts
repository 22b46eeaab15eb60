import type { Sheet } from './sheet';

/** A file as it was opened, or as it came out of a zip. */
export interface RawFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A sheet as tab-separated text, which crosses between workers in a single copy. */
export interface UnpackedSheet extends Pick<Sheet, 'name' | 'hidden' | 'merges'> {
  text: string;
}

export interface UnpackedBook {
  name: string;
  sheets: UnpackedSheet[];
  /** The columns are named by the format, as in Parquet. */
  hasHeader?: boolean;
  warning?: string;
}

/** What can be parsed without the libraries for zips, workbooks and Parquet. */
export type Source = RawFile | UnpackedBook;

/** Zips hold .xlsx and .ods workbooks too, and compound files hold .xls and encrypted workbooks. */
const SIGNATURES = {
  zip: [0x50, 0x4b, 0x03, 0x04],
  compound: [0xd0, 0xcf, 0x11, 0xe0],
  parquet: [0x50, 0x41, 0x52, 0x31, 0x15],
};

/** How a file is packed, whatever it is called: some programs give plain text the name .xls. */
export function packingOf(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  const packings = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
  return packings.find((packing) => SIGNATURES[packing].every((byte, at) => bytes[at] === byte));
}
