import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';

/** Shrout and Fleiss' case, for one measurement or for the mean of an item's. */
export interface IccForm {
  form: 1 | 2 | 3;
  ofMean: boolean;
}

/** Undefined for a coefficient that is no ICC. */
export function iccForm(id: CoefficientId): IccForm | undefined {
  const { chance } = COEFFICIENTS[id];
  return chance.from === 'variance' ? chance : undefined;
}

export const iccWith = ({ form, ofMean }: IccForm): CoefficientId => `icc${form}${ofMean ? 'k' : ''}`;
