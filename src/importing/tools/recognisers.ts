import { labelStudio, mturk, prodigy } from './annotation';
import type { Recogniser } from './export';
import { rayyanArticles, rayyanLog } from './rayyan';
import { asreview, covidence, redcap } from './screening';

/** The first that recognises the files proposes for them. */
export const RECOGNISERS: Recogniser[] = [
  rayyanLog,
  rayyanArticles,
  covidence,
  asreview,
  redcap,
  labelStudio,
  prodigy,
  mturk,
];
