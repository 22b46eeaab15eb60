import { normalTwoSidedP } from '../stats/distributions';
import { kappaErrors, type KappaErrors } from '../stats/tables/kappaErrors';
import { pairEstimate, type PairInput } from './pairCoefficient';

export interface KappaTest extends KappaErrors {
  /** Null when the margins force kappa to 0. */
  z: number | null;
  p: number | null;
}

/** The two-sided test of kappa = 0. Undefined where kappa is. */
export function kappaTest(input: PairInput): KappaTest | undefined {
  const { value } = pairEstimate('cohen', input);
  if (value === null) return undefined;
  const errors = kappaErrors(input.table, input.weighting.matrix);
  const z = errors.nullSe > 0 ? value / errors.nullSe : null;
  return { ...errors, z, p: z === null ? null : normalTwoSidedP(z) };
}
