import { WEIGHT_SCHEMES } from '../stats/weights';

/** `krippendorff` is his ordinal metric, which depends on the data; `ordinal` is Gwet's, which does not. */
export const WEIGHTS = [...WEIGHT_SCHEMES, 'krippendorff', 'custom'] as const;
export const INTERVALS = ['recommended', 'score', 'likelihood', 'wald', 'simple', 'bootstrap'] as const;
export const LEVELS = [90, 95, 99] as const;
export const SCALES = ['landis', 'mchugh', 'altman', 'fleiss', 'cicchetti', 'krippendorff', 'koo'] as const;
export const ICCS = ['icc1', 'icc2', 'icc3', 'icc1k', 'icc2k', 'icc3k'] as const;
export const COEFFICIENTS = [
  ...(['cohen', 'scott', 'light', 'fleiss', 'conger', 'gwet', 'bp', 'alpha', 'percent'] as const),
  ...ICCS,
] as const;
export const ROLES = ['model', 'standard'] as const;
export const STAGES = ['pilot', 'abstract', 'fulltext'] as const;
export const RESOLUTIONS = ['discussion', 'third', 'both', 'unresolved'] as const;

export type Weights = (typeof WEIGHTS)[number];
export type IntervalChoice = (typeof INTERVALS)[number];
export type Level = (typeof LEVELS)[number];
export type ScaleId = (typeof SCALES)[number];
export type IccId = (typeof ICCS)[number];
export type CoefficientId = (typeof COEFFICIENTS)[number];
export type Pair = [number, number];

/** What only the user knows about the study. The report says nothing of a fact that is absent. */
export interface ReportFacts {
  /** A plural noun, such as "records". */
  itemKind?: string;
  stage?: (typeof STAGES)[number];
  pilotItems?: number;
  pilotKappa?: number;
  /** One rater, twice. */
  retest?: boolean;
  /** One of two raters was an AI model. With more raters, `marked` says which. */
  ai?: boolean;
  independent?: boolean;
  resolution?: (typeof RESOLUTIONS)[number];
}

/** An absent optional setting means that the page chooses from the data. */
export interface Settings {
  weights: Weights;
  interval: IntervalChoice;
  level: Level;
  /** The variable shown in the grid. */
  variable: number;
  /** The part of that variable that is open: one of its labels, a group, a session, and a model or a reader. */
  openLabel?: number;
  openGroup?: number;
  openSession?: number;
  openRater?: number;
  /** Give one result for all the stages together, too. */
  poolStages?: boolean;
  /** How far below the people a model may fall and still be as good. */
  margin?: number;
  /** The allowance that the alternative annotator test makes for a model being cheaper. */
  epsilon?: number;
  /** The distance between two sets of labels. */
  setDistance?: 'masi' | 'jaccard';
  /** Analyse the logarithms of measurements. */
  logarithms?: boolean;
  scale?: ScaleId;
  headline?: CoefficientId;
  /** The two raters shown in the grid, when there are more. */
  pair?: Pair;
  /** The category whose prevalence the chart varies. */
  focus?: number;
  /** A rater who is an AI model or a reference standard, and is never averaged in with the others. */
  marked?: { rater: number; role: (typeof ROLES)[number] };
  /** The two groups whose kappas are compared. */
  comparedGroups?: Pair;
  /** The two pairs of raters whose kappas are compared on the same items. */
  comparedPairs?: [Pair, Pair];
  /** Put rater and group names from a file in the link and the JSON. */
  shareNames?: boolean;
  facts?: ReportFacts;
}

export const DEFAULT_SETTINGS: Settings = {
  weights: 'unweighted',
  interval: 'recommended',
  level: 95,
  variable: 0,
};

export const isIcc = (id?: CoefficientId): id is IccId => ICCS.some((icc) => icc === id);
