import { alpha } from './alpha';
import { brennanPrediger } from './brennanPrediger';
import { cohen } from './cohen';
import { conger } from './conger';
import { fleiss } from './fleiss';
import { gwet } from './gwet';
import { icc } from './icc';
import { light } from './light';
import { percent } from './percent';
import { scott } from './scott';

/** By the key that links and JSON use, in the order in which they are listed. */
export const COEFFICIENTS = {
  cohen,
  scott,
  light,
  fleiss,
  conger,
  icc1: icc(1, false),
  icc2: icc(2, false),
  icc3: icc(3, false),
  icc1k: icc(1, true),
  icc2k: icc(2, true),
  icc3k: icc(3, true),
  alpha,
  gwet,
  bp: brennanPrediger,
  percent,
};

export type CoefficientId = keyof typeof COEFFICIENTS;

export const COEFFICIENT_IDS = Object.keys(COEFFICIENTS) as CoefficientId[];
