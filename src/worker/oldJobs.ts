import { variableDetails, type VariableDetails } from '../analysis/details';
import type { Headline } from '../analysis/headline';
import { analyseStudy, summaryOf } from '../analysis/summary';
import { variableHeadline, type OnProgress } from '../analysis/variableHeadline';
import { openVariable, type Study } from '../study/study';

export const oldJobs = {
  estimate: (study: Study): Headline => variableHeadline(study, openVariable(study), undefined, false),
  headline: (study: Study, report: OnProgress): Headline =>
    variableHeadline(study, openVariable(study), report),
  details: (study: Study, report: OnProgress): VariableDetails =>
    variableDetails(study, openVariable(study), report),
  summary: summaryOf,
  everything: analyseStudy,
};
