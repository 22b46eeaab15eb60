import { choice, count, flag, number, record, text, type ValueOf } from './fields';
import { setting } from './setting';

export const STAGES = ['pilot', 'abstract', 'fulltext'] as const;
export const RESOLUTIONS = ['discussion', 'third', 'both', 'unresolved'] as const;

const facts = record({
  /** Plural nouns, such as "records" and "radiologists". */
  itemKind: text('kind'),
  raterKind: text('who'),
  stage: choice('stage', STAGES),
  pilotItems: count('pilotn'),
  pilotKappa: number('pilotkappa'),
  /** One rater, twice. */
  retest: flag('retest'),
  /** One of two raters was an AI model. */
  ai: flag('ai'),
  /** One of the two ratings is a person's own report, and the other a proxy's. */
  proxy: flag('proxy'),
  independent: flag('independent'),
  resolution: choice('resolved', RESOLUTIONS),
});

/** What only the user knows about the study. The report says nothing of a fact that is absent. */
export type ReportFacts = ValueOf<typeof facts>;

export const REPORT_SETTINGS = {
  facts: setting(facts, { affects: 'display', survives: 'reading' }),
  /** Of the coefficients in the report. Absent for as many as their benchmark scale has. */
  decimals: setting(choice('decimals', [2, 3, 4]), { affects: 'display', survives: 'paste' }),
};
