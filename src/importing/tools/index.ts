import { asreview } from './asreview';
import { covidence } from './covidence';
import { labelStudio } from './labelStudio';
import { rayyanArticles } from './rayyanArticles';
import { rayyanLog } from './rayyanLog';
import { redcapDoubleEntry } from './redcapDoubleEntry';
import { redcapSurvey } from './redcapSurvey';
import type { Tool } from './tool';

/** The first that recognises the files reads them. */
export const TOOLS: Tool[] = [
  rayyanLog,
  rayyanArticles,
  covidence,
  asreview,
  labelStudio,
  redcapDoubleEntry,
  redcapSurvey,
];
