import * as v from 'valibot';
import { LIMITS } from './limits';
import { COEFFICIENTS, INTERVALS, LEVELS, RESOLUTIONS, ROLES, SCALES, STAGES, WEIGHTS } from './settings';
import { VOTES } from './study';

/** The version of the link and JSON formats. */
export const FORMAT = 1;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const finite = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean());
const texts = v.array(v.string());
const pair = v.strictTuple([index, index]);

const settings = v.object({
  weights: v.optional(v.picklist(WEIGHTS), 'unweighted'),
  interval: v.optional(v.picklist(INTERVALS), 'recommended'),
  level: v.optional(v.picklist(LEVELS), 95),
  variable: v.optional(index, 0),
  scale: v.optional(v.picklist(SCALES)),
  headline: v.optional(v.picklist(COEFFICIENTS)),
  pair: v.optional(pair),
  focus: v.optional(index),
  marked: v.optional(v.object({ rater: index, role: v.picklist(ROLES) })),
  comparedGroups: v.optional(pair),
  comparedPairs: v.optional(v.strictTuple([pair, pair])),
  shareNames: flag,
  facts: v.optional(
    v.object({
      itemKind: v.optional(v.string()),
      stage: v.optional(v.picklist(STAGES)),
      pilotItems: v.optional(index),
      pilotKappa: v.optional(finite),
      retest: flag,
      ai: flag,
      independent: flag,
      resolution: v.optional(v.picklist(RESOLUTIONS)),
    }),
  ),
});

const variable = v.object({
  name: v.string(),
  categories: v.pipe(texts, v.maxLength(LIMITS.categories, `the limit is ${LIMITS.categories} categories`)),
  measurements: v.optional(v.array(finite)),
  patterns: v.object({
    size: v.array(index),
    rater: v.array(index),
    code: v.array(index),
    count: v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
    cluster: v.optional(v.array(index)),
    group: v.optional(v.array(index)),
  }),
  rowOfItem: v.optional(v.array(index)),
  orderGiven: flag,
  scores: v.optional(v.array(finite)),
  customWeights: v.optional(v.array(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))))),
  merges: v.optional(v.array(v.object({ from: v.string(), into: v.string() }))),
  unticked: flag,
});

/** A study as plain JSON. docs/formats.md describes it for users. */
export const savedStudy = v.object({
  raters: v.pipe(texts, v.minLength(2), v.maxLength(LIMITS.raters, `the limit is ${LIMITS.raters} raters`)),
  unnamedRaters: flag,
  variables: v.pipe(v.array(variable), v.minLength(1), v.maxLength(LIMITS.columns)),
  items: v.optional(v.object({ ids: v.optional(texts), titles: v.optional(texts) })),
  clusterName: v.optional(v.string()),
  groups: v.optional(v.object({ name: v.string(), labels: texts })),
  votes: v.optional(v.picklist(VOTES)),
  example: v.optional(v.string()),
  settings: v.optional(settings, {}),
});

export type SavedStudy = v.InferOutput<typeof savedStudy>;
export type SavedVariable = SavedStudy['variables'][number];
