import { variableDetails } from '../analysis/details';
import { analyseStudy, summaryOf } from '../analysis/summary';
import { variableHeadline, type OnProgress } from '../analysis/variableHeadline';
import { studyJson } from '../report/json';
import { packedLink, readPackedLink } from '../study/packedLink';
import { openVariable, type Study } from '../study/study';

export const analysisJobs = {
  estimate: (study: Study) => variableHeadline(study, openVariable(study), undefined, false),
  headline: (study: Study, report: OnProgress) => variableHeadline(study, openVariable(study), report),
  details: (study: Study, report: OnProgress) => variableDetails(study, openVariable(study), report),
  summary: summaryOf,
  everything: analyseStudy,
  json: ({ study, withItems }: { study: Study; withItems: boolean }) =>
    new Blob([studyJson(study, withItems)], { type: 'application/json' }),
  pack: packedLink,
  unpack: (fragment: string) => readPackedLink(new URLSearchParams(fragment)),
};

export type AnalysisJobs = typeof analysisJobs;
