// Shrout and Fleiss (1979): the share of the variance of a measurement that lies between items. The summaries use
// the terms of McGraw and Wong (1996), which journals ask for. stats/measurements has the formulas.
import type { Coefficient, Design } from './coefficient';

const MODELS = {
  1: 'one-way random effects',
  2: 'two-way random effects, absolute agreement',
  3: 'two-way mixed effects, consistency',
};

export function icc(form: 1 | 2 | 3, ofMean: boolean): Coefficient {
  const designs: Design[] = ['measured'];
  if (form === 1) designs.push('measuredUnnamed');
  if (form === 2 && !ofMean) designs.push('modelMeasured');
  return {
    name: `ICC(${form},${ofMean ? 'k' : 1})`,
    symbol: 'ICC',
    source: 'Shrout and Fleiss 1979',
    summary: `${MODELS[form]}, ${ofMean ? 'mean of the raters' : 'single rater'}`,
    designs,
    chance: { from: 'variance', form, ofMean },
    lowest: () => (ofMean ? -Infinity : -1),
    benchmark: { scale: 'koo', enough: 0.7 },
  };
}
