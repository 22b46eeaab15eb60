import { disagreementsOf } from '../analysis/disagreements';
import { forOtherPrograms } from '../analysis/otherPrograms';
import { analyseStudy } from '../analysis/studyAnalysis';
import { disagreementCsv } from '../report/disagreementCsv';
import { estimatesCsv } from '../report/estimatesCsv';
import type { Study } from '../study/study';

const csvFile = (text: string): Blob => new Blob([text], { type: 'text/csv' });

export const reportJobs = {
  disagreements: disagreementsOf,
  csv: (input: Parameters<typeof disagreementCsv>[0]): Blob => csvFile(disagreementCsv(input)),
  estimatesCsv: (study: Study): Blob => csvFile(estimatesCsv(study, analyseStudy(study, 'every'))),
  otherPrograms: forOtherPrograms,
};
