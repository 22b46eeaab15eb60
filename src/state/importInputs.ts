import { packingOf } from '../importing/parse/source';
import type { Input } from '../study/reading';
import { JobWorker } from '../worker/jobWorker';
import type { WorkbookJobs } from '../worker/workbookJobs';

const workbooks = new JobWorker<WorkbookJobs>(() => import('../worker/workbook.worker?worker&inline'));
const known = new WeakMap<File, Input[]>();
let lastId = 0;

async function inputsOfFile(file: File): Promise<Input[]> {
  const raw = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const parts = (packingOf(raw.bytes) ? await workbooks.run('unpack', raw) : [raw]).flatMap((source) =>
    'sheets' in source
      ? source.sheets.map(({ name, text }) => ({ name: source.name, sheet: name, content: new Blob([text]) }))
      : [{ name: source.name, content: new Blob([source.bytes]) }],
  );
  const id = ++lastId;
  return parts.map((part, at) => ({ ...part, id: `${id}:${at}` }));
}

/** The files as text: a workbook becomes its sheets, and a zip the files in it. Each is unpacked once. */
export async function inputsOf(files: File[]): Promise<Input[]> {
  const inputs: Input[] = [];
  try {
    for (const file of files) {
      known.set(file, known.get(file) ?? (await inputsOfFile(file)));
      inputs.push(...(known.get(file) ?? []));
    }
  } finally {
    // Ending the worker frees the unpacked XML, which is many times the size of the data.
    if (!workbooks.busy) workbooks.cancel();
  }
  return inputs;
}

export function stopUnpacking(): void {
  workbooks.cancel();
}
