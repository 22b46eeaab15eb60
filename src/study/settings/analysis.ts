import { COEFFICIENT_IDS } from '../../stats/coefficients';
import { WEIGHT_SCHEMES } from '../../stats/weights';
import { choice, flag, number, pair, position, twoPairs } from './fields';
import { setting, withDefault } from './setting';

/** `krippendorff` is his ordinal metric, which depends on the data; `ordinal` is Gwet's, which does not. */
const WEIGHTS = [...WEIGHT_SCHEMES, 'krippendorff', 'custom'] as const;
const INTERVALS = ['recommended', 'score', 'likelihood', 'wald', 'simple', 'bootstrap'] as const;

const METHOD = { affects: 'numbers', survives: 'paste' } as const;
const FOR_THESE_DATA = { affects: 'numbers', survives: 'nothing' } as const;
const OPEN_RESULT = { affects: 'selection', survives: 'nothing' } as const;

const isPairAmong = ([first, second]: number[], names: string[] = []): boolean =>
  first !== second && Math.max(first, second) < names.length;

export const ANALYSIS_SETTINGS = {
  weights: withDefault('unweighted', setting(choice('weights', WEIGHTS), METHOD)),
  interval: withDefault('recommended', setting(choice('ci', INTERVALS), METHOD)),
  level: withDefault(95, setting(choice('level', [90, 95, 99]), METHOD)),
  headline: setting(choice('headline', COEFFICIENT_IDS), FOR_THESE_DATA),
  /** How far below the people a model may fall and still be as good. */
  margin: setting(number('margin', 0, 1), METHOD),
  /** The allowance that the alternative annotator test makes for a model being cheaper. */
  epsilon: setting(number('epsilon', 0, 1), METHOD),
  /** The distance between two sets of labels. */
  setDistance: setting(choice('distance', ['masi', 'jaccard']), METHOD),
  /** Give one result for all the stages together, too. */
  poolStages: setting(flag('pool'), { affects: 'numbers', survives: 'reading' }),
  /** Leave out of an ICC the items that were measured once, as when a second rater checked a sample. */
  sharedItemsOnly: setting(flag('shared'), { affects: 'numbers', survives: 'reading' }),
  /** Analyse the logarithms of measurements. */
  logarithms: setting(flag('log'), { affects: 'numbers', survives: 'reading' }),

  /** The two raters shown in the grid, or one rater's two sessions, when there are more. */
  pair: setting(pair('pair'), {
    ...FOR_THESE_DATA,
    fits: (two, { raters, sessions }) => isPairAmong(two, raters) || isPairAmong(two, sessions),
  }),
  /** The two groups whose kappas are compared. */
  comparedGroups: setting(pair('groups'), {
    ...FOR_THESE_DATA,
    fits: (two, { groups }) => isPairAmong(two, groups?.labels),
  }),
  /** The two pairs of raters whose kappas are compared on the same items. */
  comparedPairs: setting(twoPairs('pairs'), {
    ...FOR_THESE_DATA,
    fits: (pairs, { raters }) => pairs.every((two) => isPairAmong(two, raters)),
  }),

  /** The variable shown in the grid. */
  variable: withDefault(
    0,
    setting(position('variable'), {
      affects: 'selection',
      survives: 'reading',
      fits: (at, { variables }) => at < variables.length,
    }),
  ),
  /** The part of that variable that is open: one of its labels, a group, a session, and a model or a reader. */
  openLabel: setting(position('openlabel'), {
    ...OPEN_RESULT,
    fits: (at, { open }) => at < open.categories.length,
  }),
  openGroup: setting(position('opengroup'), {
    ...OPEN_RESULT,
    fits: (at, { groups }) => at < (groups?.labels.length ?? 0),
  }),
  openSession: setting(position('opensession'), {
    ...OPEN_RESULT,
    fits: (at, { sessions = [] }) => at < sessions.length,
  }),
  openRater: setting(position('openrater'), { ...OPEN_RESULT, fits: (at, { raters }) => at < raters.length }),
};
