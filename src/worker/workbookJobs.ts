import { unpack } from '../importing/parse/archive';

export const workbookJobs = { unpack };

export type WorkbookJobs = typeof workbookJobs;
