import { LIMITS } from '../../study/limits';
import { quoted, whole } from '../format';

/** Why a link or a saved file is refused. Each completes the sentence of `cannotOpen`. */
export const CAUSES = {
  newerFormat: (format: number): string =>
    `it was made by a newer version of the calculator (format ${format})`,
  unknownFormat: 'it is damaged, and its format version is not one that exists',
  cutShort: 'it is damaged or was cut short, since its last part (v=1) is missing',
  notPacked: 'it is damaged, and its data cannot be unpacked',
  noRows: 'it is damaged, and holds no rows',
  notCounts: (place: string): string =>
    `it is damaged, since ${place} is not a list of whole counts such as 20-10`,
  countsDiffer: (place: string, found: number, needed: number): string =>
    `it is damaged, since ${place} has ${found} counts where ${needed} are needed`,
  keysDiffer: (key: string, found: number, needed: number): string =>
    `it is damaged, since it has ${found} ${quoted(key)} keys where ${needed} are needed`,
  wrongValue: (value: string, place: string): string =>
    `it is damaged, with ${value.slice(0, 40)} for ${quoted(place)}`,
  misfit: (setting: string): string => `its ${quoted(setting)} names something that it does not hold`,

  tooLong: `the limit is ${whole(LIMITS.linkRead)} characters`,
  tooLarge: `the limit is ${LIMITS.linkUnpackedBytes / 1e6} MB of data once unpacked`,
  tooManyItems: 'the limit is 10¹² items in a table',
  tooManyCategories: `the limit is ${LIMITS.categories} categories`,
  tooManySessions: `the limit is ${LIMITS.sessions} sessions`,
  tooManyVariables: `the limit is ${whole(LIMITS.columns)} variables`,
  tooManyRaters: `the limit is ${LIMITS.raters} raters`,

  oneRater: 'it needs two raters, or one rater in two sessions',
  kinds: 'it needs one kind for each rater',
  noCategories: 'it has no categories',
  measurements: 'its categories and measurements differ in number',
  sets: 'a set of labels is not a rising list of its categories',
  patterns: 'its rating patterns are incomplete',
  sharedRows: 'its variables do not hold the same items',
  code: 'a rating is not one of its categories',
  rowNumber: 'a cluster or item number is out of range',
  group: 'a group is unnamed',
  session: 'a session is unnamed',
  rater: 'a rater is out of place',
  scores: 'it needs one score for each category, not all equal',
  customWeights: 'its custom weights must match the table and have 1 on the diagonal',
  items: 'its items do not match its ratings',
};

export const cannotOpen = (origin: 'link' | 'file', cause: string): string =>
  `This ${origin} cannot be opened: ${cause}.`;

export const rowPlace = (index: number): string => `row ${index + 1}`;
