import * as v from 'valibot';
import { CAUSES } from '../text/messages/links';
import { LIMITS } from './limits';
import { settingsSchema } from './settings';
import { finite, index } from './settings/fields';
import { RATER_KINDS, VOTES } from './study';

/** The version of the link and JSON formats. */
export const FORMAT = 1;

const flag = v.optional(v.boolean());
const texts = v.array(v.string());

const variable = v.object({
  name: v.string(),
  categories: v.pipe(texts, v.maxLength(LIMITS.categories, CAUSES.tooManyCategories)),
  measurements: v.optional(v.array(finite)),
  unit: v.optional(v.string()),
  sets: v.optional(v.array(v.array(index))),
  patterns: v.object({
    size: v.array(index),
    rater: v.array(index),
    session: v.optional(v.array(index)),
    code: v.array(index),
    count: v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
    cluster: v.optional(v.array(index)),
    group: v.optional(v.array(index)),
    recurring: v.optional(v.array(index)),
  }),
  rowOfItem: v.optional(v.array(index)),
  orderGiven: flag,
  positive: v.optional(index),
  scores: v.optional(v.array(finite)),
  customWeights: v.optional(v.array(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))))),
  merges: v.optional(v.array(v.object({ from: v.string(), into: v.string() }))),
  unticked: flag,
});

/** A study as plain JSON. docs/formats.md describes it for users. */
export const savedStudy = v.object({
  raters: v.pipe(texts, v.minLength(1), v.maxLength(LIMITS.raters, CAUSES.tooManyRaters)),
  kinds: v.optional(v.array(v.picklist(RATER_KINDS))),
  sessions: v.optional(v.pipe(texts, v.minLength(2), v.maxLength(LIMITS.sessions, CAUSES.tooManySessions))),
  unnamedRaters: flag,
  variables: v.pipe(v.array(variable), v.minLength(1), v.maxLength(LIMITS.columns, CAUSES.tooManyVariables)),
  items: v.optional(v.object({ ids: v.optional(texts), titles: v.optional(texts) })),
  clusterName: v.optional(v.string()),
  groups: v.optional(v.object({ name: v.string(), labels: texts, areStages: flag, recurringUnknown: flag })),
  sharesRows: flag,
  ownNames: v.optional(texts),
  votes: v.optional(v.picklist(VOTES)),
  example: v.optional(v.string()),
  settings: v.optional(settingsSchema, {}),
});

export type SavedStudy = v.InferOutput<typeof savedStudy>;
export type SavedVariable = SavedStudy['variables'][number];
