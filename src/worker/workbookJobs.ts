import type { RawFile, Source } from '../importing/parse/source';
import { unpack } from '../importing/parse/unpack';

export const workbookJobs = { unpack: (file: RawFile): Promise<Source[]> => unpack(file) };

export type WorkbookJobs = typeof workbookJobs;
