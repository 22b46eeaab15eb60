import { packingOf, type Source } from '../importing/parse/source';
import { InputError, LIMITS } from '../study/limits';
import { overBytes } from '../text/messages/files';
import type { ImportJobs, ReadRequest, ReadResult } from '../worker/importJobs';
import { Cancelled, JobWorker } from '../worker/jobWorker';
import { withTransfer } from '../worker/protocol';
import type { WorkbookJobs } from '../worker/workbookJobs';
import type { OpenedFile } from './importSource';

const reader = new JobWorker<ImportJobs>(() => import('../worker/import.worker?worker&inline'));
const unpacker = new JobWorker<WorkbookJobs>(() => import('../worker/workbook.worker?worker&inline'));

export class BrokenQuoteIn extends InputError {
  constructor(
    readonly file: OpenedFile,
    message: string,
  ) {
    super(message);
  }
}

export const warmUp = (): Promise<unknown> => reader.start();

/** Ends whatever the workers are doing. An idle reader is left alone, with the files that it has parsed. */
export function stopWorkers(): void {
  if (reader.busy) reader.cancel();
  unpacker.cancel();
}

/** The page reads the bytes, since a worker in WebKit cannot read a file when the page is opened from disk. */
async function sourcesOf(file: File): Promise<Source[]> {
  if (file.size > LIMITS.fileBytes) throw new InputError(overBytes(file.name));
  const raw = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  return packingOf(raw.bytes) ? unpacker.run('unpack', withTransfer(raw, [raw.bytes.buffer])) : [raw];
}

/** Parses the files that the worker does not have yet, and reads them all. */
export async function readInWorker(
  files: OpenedFile[],
  request: ReadRequest,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ReadResult> {
  const goOn = (): void => {
    if (signal.aborted) throw new Cancelled();
  };
  const ids = files.map(({ id }) => id);
  const lacking = await reader.run('keep', ids);
  try {
    for (const opened of files.filter(({ id }) => lacking.includes(id))) {
      goOn();
      const { id, file, options } = opened;
      const sources = await sourcesOf(file);
      goOn();
      const buffers = sources.flatMap((source) => ('bytes' in source ? source.bytes.buffer : []));
      const report = (share: number): void => onProgress((lacking.indexOf(id) + share) / lacking.length);
      const { brokenQuote } = await reader.run(
        'parse',
        withTransfer({ id, sources, options }, buffers),
        report,
      );
      if (brokenQuote) throw new BrokenQuoteIn(opened, brokenQuote);
    }
  } finally {
    // Ending the worker frees the unpacked XML, which is many times the size of the data.
    if (!unpacker.busy) unpacker.cancel();
  }
  goOn();
  const result = await reader.run('read', { ids, ...request });
  goOn();
  return result;
}
