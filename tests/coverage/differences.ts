import { compareGroups, compareMarked, comparePairs } from '../../src/analysis/group/comparisons';
import { scopeOf } from '../../src/analysis/group/scope';
import { studyOf } from '../group/studies';
import { copiedRatings, coverageTable, cross } from './simulate';

function scopeFor(rows, options) {
  const study = studyOf(rows, { categories: [0, 1], ...options });
  return scopeOf(study, study.variables[0]);
}

const negated = ({ value, interval }) => ({
  value: value && -value,
  interval: interval && { lower: -interval.upper, upper: -interval.lower },
});

export const differences = () =>
  coverageTable({
    head: 'Difference',
    designs: cross({
      n: [30, 100, 300],
      prevalence: [0.1, 0.3, 0.5],
      kappas: [
        [0.5, 0.5],
        [0.8, 0.5],
        [0.9, 0.7],
        [0.9, 0.9],
      ],
    }),
    studies: 1000,
    truth: ({ kappas }) => kappas[0] - kappas[1],
    run({ n, prevalence, kappas }, random) {
      const items = (copies) => Array.from({ length: n }, () => copiedRatings(random, prevalence, copies));
      const [first, second] = kappas.map(Math.sqrt);
      const group = Array.from({ length: 2 * n }, (_, item) => Number(item >= n));
      const grouped = scopeFor([...items([first, first]), ...items([second, second])], { group });
      const paired = (copies, ...comparedPairs) =>
        comparePairs(scopeFor(items(copies), { comparedPairs })).difference;
      return {
        'Between two groups': compareGroups(grouped, { id: 'cohen', pair: [0, 1] }).difference.estimate,
        'Two pairs with a rater in common': paired([first, first, kappas[1] / first], [0, 1], [0, 2]),
        'Two pairs of different raters': paired([first, first, second, second], [0, 1], [2, 3]),
        'Three people’s mean, less a model’s with them': negated(
          compareMarked(
            scopeFor(items([first, first, first, kappas[1] / first]), {
              marked: { rater: 3, role: 'model' },
            }),
          )[2],
        ),
      };
    },
  });
