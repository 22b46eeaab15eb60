import { fitPair } from '../stats/fits/table';
import type { Fitter } from './selection';

/** Fits two raters' independent items in categories, and nothing else. */
export const tableFitter: Fitter = ({ ratings, pair, weighting }, { chance }) =>
  weighting && fitPair(chance, ratings, pair, weighting.matrix);
