import { select } from '../analysis/fitter';
import type { Dimension } from '../analysis/overview/dimensions';
import type { Overview, Pool } from '../analysis/overview/overview';
import { overviewOf } from '../analysis/overview/overviews';
import { poolsOfVariables } from '../analysis/overview/pools';
import { openPart, type Part } from '../analysis/part';
import { planJobs } from '../analysis/planning/jobs';
import { resultOf, type Result } from '../analysis/result';
import { analyse, analyseStudy, type Analysis, type StudyAnalysis } from '../analysis/studyAnalysis';
import { studyJson } from '../report/json';
import type { OnProgress } from '../stats/intervals/bootstrap';
import { packedLink, readPackedLink } from '../study/packedLink';
import type { Study } from '../study/study';
import { reportJobs } from './reportJobs';

export const analysisJobs = {
  /** Sends the result ahead, first without its interval and then with it. */
  open(study: Study, report: (sent: number | Result) => void): Analysis {
    const selection = select(study, openPart(study));
    report(resultOf(selection, false));
    report(resultOf(selection, true, report));
    return analyse(selection, report);
  },
  overview: (
    { study, by, shared }: { study: Study; by: Dimension; shared: Part },
    report: OnProgress,
  ): Overview => overviewOf(study, by, shared, report),
  pools: ({ study, shared }: { study: Study; shared: Part }): Pool[] => poolsOfVariables(study, shared),
  study: ({ study, which }: { study: Study; which: 'open' | 'every' }, report: OnProgress): StudyAnalysis =>
    analyseStudy(study, which, report),
  json: ({ study, withItems }: { study: Study; withItems: boolean }): Blob =>
    new Blob([studyJson(study, withItems)], { type: 'application/json' }),
  pack: packedLink,
  unpack: (fragment: string): Study => readPackedLink(new URLSearchParams(fragment)),
  ...reportJobs,
  ...planJobs,
};

export type AnalysisJobs = typeof analysisJobs;
