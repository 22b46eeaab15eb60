import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import { parquetMetadata, parquetReadObjects, parquetSchema, type Compressors } from 'hyparquet';
import { sum } from 'd3-array';
import { InputError, LIMITS } from '../../study/limits';
import { overRows, overUnpackedBytes } from '../../text/messages/files';
import type { RawFile, UnpackedBook } from './source';
import { tabSeparated } from './tabSeparated';

/** hyparquet itself has Snappy, the default of pandas and R. Zstandard is the default of Polars. */
const COMPRESSORS: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { out: new Uint8Array(length) }),
  ZSTD: (input, length) => decompress(input, new Uint8Array(length)),
};

export async function readParquet({ name, bytes }: RawFile): Promise<UnpackedBook> {
  const file = bytes.slice().buffer;
  const metadata = parquetMetadata(file);
  if (metadata.num_rows > LIMITS.rows) throw new InputError(overRows(name));
  if (sum(metadata.row_groups, (group) => Number(group.total_byte_size)) > LIMITS.unpackedBytes)
    throw new InputError(overUnpackedBytes(name));
  const headers = parquetSchema(metadata).children.map(({ element }) => element.name);
  const records = await parquetReadObjects({ file, metadata, compressors: COMPRESSORS });
  const rows = records.map((record) => headers.map((header): unknown => record[header]));
  return { name, sheets: [{ name, text: tabSeparated([headers, ...rows]) }], hasHeader: true };
}
