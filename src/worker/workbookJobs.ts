import { unpack } from '../importing/reading/archive';

export const workbookJobs = { unpack };

export type WorkbookJobs = typeof workbookJobs;
