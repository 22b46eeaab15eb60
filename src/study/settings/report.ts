import { choice, count, flag, number, record, text, type ValueOf } from './fields';
import { setting } from './setting';

export const STAGES = ['pilot', 'abstract', 'fulltext'] as const;
export const RESOLUTIONS = ['discussion', 'third', 'both', 'unresolved'] as const;

const facts = record({
  /** A plural noun, such as "records". */
  itemKind: text('kind'),
  stage: choice('stage', STAGES),
  pilotItems: count('pilotn'),
  pilotKappa: number('pilotkappa'),
  /** One rater, twice. */
  retest: flag('retest'),
  /** One of two raters was an AI model. */
  ai: flag('ai'),
  independent: flag('independent'),
  resolution: choice('resolved', RESOLUTIONS),
});

/** What only the user knows about the study. The report says nothing of a fact that is absent. */
export type ReportFacts = ValueOf<typeof facts>;

export const REPORT_SETTINGS = {
  facts: setting(facts, { affects: 'display', survives: 'reading' }),
};
