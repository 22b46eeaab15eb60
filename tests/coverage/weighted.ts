import { squareOf } from '../../src/stats/ratings';
import { tableEstimate } from '../support/studies';
import { CUTS, ordinalRatings, trueKappa } from './ordinal';
import { coverageTable, cross } from './simulate';

export const weighted = () =>
  coverageTable({
    designs: cross({
      n: [30, 100],
      correlation: [0.5, 0.8, 0.95],
      cuts: CUTS,
      weights: ['linear', 'quadratic'],
    }),
    studies: 1000,
    truth: trueKappa,
    run(design, random) {
      const table = squareOf(design.cuts.length + 1, () => 0);
      for (let item = 0; item < design.n; item++) {
        const [first, second] = ordinalRatings(random, 2, design);
        table[first][second]++;
      }
      const by = (interval) => tableEstimate(table, { weights: design.weights, interval });
      return {
        '**Profile likelihood (recommended)**': by('recommended'),
        Wald: by('wald'),
      };
    },
  });
