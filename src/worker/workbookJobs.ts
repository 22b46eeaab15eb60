import { unpack } from '../importing/parse/unpack';

export const workbookJobs = {
  unpack: (file: Parameters<typeof unpack>[0]): ReturnType<typeof unpack> => unpack(file),
};

export type WorkbookJobs = typeof workbookJobs;
