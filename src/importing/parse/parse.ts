import { unpack } from './archive';
import type { ParsedFile, TextOptions } from './parseFile';
import { readInput } from './readInput';

/** Any file that can be read. A zip gives each file in it. What cannot be read throws an `InputError`. */
export async function parse(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  options: TextOptions = {},
): Promise<ParsedFile[]> {
  const file = new File([bytes], name);
  const parts =
    bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3
      ? await unpack(file)
      : [{ name, content: file, sheet: undefined }];
  const files: ParsedFile[] = [];
  for (const part of parts) {
    const content = await readInput({ ...part, id: '' }, options);
    const sheets = 'sheet' in content ? [{ ...content.sheet, name: part.sheet ?? part.name }] : [];
    if (files.at(-1)?.name === part.name) files.at(-1)?.sheets.push(...sheets);
    else files.push({ name: part.name, sheets, json: 'saved' in content ? content.saved : content.json });
  }
  return files;
}
