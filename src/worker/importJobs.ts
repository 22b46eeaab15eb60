import { Importer, type ImportRequest } from '../importing/importer';
import type { Outcome } from '../study/reading';

const importer = new Importer();

export const importJobs = {
  read: (request: ImportRequest, report: (share: number) => void): Promise<Outcome> =>
    importer.read({ ...request, hurry: true }, report),

  /** Runs the checks that `read` put off. The page has the study already, so it is not sent again. */
  check: async (request: ImportRequest): Promise<Outcome> => ({
    ...(await importer.read(request)),
    study: undefined,
  }),
};

export type ImportJobs = typeof importJobs;
