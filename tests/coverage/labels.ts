import { estimateOf } from '../../src/analysis/estimating';
import { poolsOfVariables } from '../../src/analysis/overview/pools';
import { selectOpen, setStudy, variablesStudy } from '../support/ratings';
import { copiedRatings, coverageTable, cross } from './simulate';

/**
 * Made-up yes/no ratings of one item on several variables, as a list for each rater. With `whole`, a rater copies or
 * guesses all of an item's variables together, so their disagreements come in clusters. Either way, each variable's
 * kappa and the pooled one are `kappa`.
 */
function ratedItem(random, { raters, variables, prevalence, kappa, whole }) {
  const copy = Math.sqrt(kappa);
  const copies = Array.from({ length: raters }, () => (whole ? Number(random.uniform() < copy) : copy));
  const byVariable = Array.from({ length: variables }, () => copiedRatings(random, prevalence, copies));
  return copies.map((_, rater) => byVariable.map((ratings) => ratings[rater]));
}

const itemsOf = (design, random) => Array.from({ length: design.n }, () => ratedItem(random, design));

export const pooled = () =>
  coverageTable({
    designs: cross({
      raters: [2, 3],
      n: [20, 100],
      variables: [3, 10],
      prevalence: [0.1, 0.4],
      kappa: [0.5, 0.9],
      whole: [false, true],
    }),
    studies: 500,
    truth: ({ kappa }) => kappa,
    run(design, random) {
      const items = itemsOf(design, random);
      const each = Array.from({ length: design.variables }, (_, at) =>
        items.map((item) => item.map((own) => own[at])),
      );
      const [pool] = poolsOfVariables(variablesStudy(each, { categories: [0, 1] }), { variable: 0 });
      return { [`Pooled kappa, ${design.whole ? 'whole items missed' : 'independent misses'}`]: pool.pooled };
    },
  });

/** A rater copies the item's true set or draws another like it, so alpha is `kappa` under any distance. */
export const labelSets = () =>
  coverageTable({
    designs: cross({
      raters: [2, 3],
      n: [30, 100],
      variables: [4, 12],
      prevalence: [0.1, 0.3],
      kappa: [0.5, 0.8, 0.95],
      whole: [true],
    }),
    studies: 500,
    truth: ({ kappa }) => kappa,
    run(design, random) {
      const sets = itemsOf(design, random).map((item) =>
        item.map((own) => own.flatMap((yes, label) => (yes ? label : []))),
      );
      const labels = Array.from({ length: design.variables }, String);
      return { 'Alpha, MASI distance': estimateOf(selectOpen(setStudy(sets, labels)), 'alpha') };
    },
  });
