import { disagreementsOf } from '../analysis/disagreements';
import { disagreementCsv } from '../report/disagreementCsv';

export const reportJobs = {
  disagreements: disagreementsOf,
  csv: (input: Parameters<typeof disagreementCsv>[0]): Blob =>
    new Blob([disagreementCsv(input)], { type: 'text/csv' }),
};
