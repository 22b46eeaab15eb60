import { variableDetails, type VariableDetails } from '../analysis/details';
import { disagreementsOf } from '../analysis/disagreements';
import type { Headline } from '../analysis/headline';
import { planJobs } from '../analysis/planning/jobs';
import { analyseStudy, summaryOf } from '../analysis/summary';
import { variableHeadline, type OnProgress } from '../analysis/variableHeadline';
import { disagreementCsv } from '../report/disagreementCsv';
import { studyJson } from '../report/json';
import { packedLink, readPackedLink } from '../study/packedLink';
import { openVariable, type Study } from '../study/study';

export const analysisJobs = {
  estimate: (study: Study): Headline => variableHeadline(study, openVariable(study), undefined, false),
  headline: (study: Study, report: OnProgress): Headline =>
    variableHeadline(study, openVariable(study), report),
  details: (study: Study, report: OnProgress): VariableDetails =>
    variableDetails(study, openVariable(study), report),
  summary: summaryOf,
  everything: analyseStudy,
  disagreements: disagreementsOf,
  csv: (input: Parameters<typeof disagreementCsv>[0]): Blob =>
    new Blob([disagreementCsv(input)], { type: 'text/csv' }),
  json: ({ study, withItems }: { study: Study; withItems: boolean }): Blob =>
    new Blob([studyJson(study, withItems)], { type: 'application/json' }),
  pack: packedLink,
  unpack: (fragment: string): Study => readPackedLink(new URLSearchParams(fragment)),
  ...planJobs,
};

export type AnalysisJobs = typeof analysisJobs;
