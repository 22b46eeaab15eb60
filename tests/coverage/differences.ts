import { differenceOf } from '../../src/analysis/difference';
import { select } from '../../src/analysis/fitter';
import { ofPair } from '../../src/analysis/selection';
import { peopleAnd, selectionOf, studyOf } from '../support/ratings';
import { correlatedScores } from './ordinal';
import { copiedRatings, coverageTable, cross } from './simulate';

const categories = [0, 1];

function betweenGroups(rows, options) {
  const group = rows.map((_, item) => Number(2 * item >= rows.length));
  const study = studyOf(rows, { categories, group, ...options });
  return differenceOf(
    [0, 1].map((one) => select(study, { variable: 0, group: one })),
    'cohen',
    false,
  );
}

export const differences = () =>
  coverageTable({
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
      const paired = (copies, ...pairs) => {
        const all = selectionOf(items(copies), { categories });
        return differenceOf(
          pairs.map((pair) => ofPair(all, pair)),
          'cohen',
          true,
        );
      };
      // In the second stage the first rater keeps their rating, and the other rates the same items afresh.
      const again = items([first, first, kappas[1] / first]);
      const stages = [1, 2].flatMap((other) => again.map((row) => [row[0], row[other]]));
      return {
        'Between two groups': betweenGroups([...items([first, first]), ...items([second, second])]),
        'Between two stages of the same items': betweenGroups(stages, {
          recurring: stages.map((_, row) => 1 + (row % n)),
        }),
        'Two pairs with a rater in common': paired([first, first, kappas[1] / first], [0, 1], [0, 2]),
        'Two pairs of different raters': paired([first, first, second, second], [0, 1], [2, 3]),
      };
    },
  });

/** Each person's chance of rating an item. The model rates them all. */
const OVERLAPS = {
  'two people': [1, 1],
  'three people, uneven overlap': [0.95, 0.6, 0.3],
  'five people, uneven overlap': [0.9, 0.7, 0.5, 0.3, 0.1],
  'a crowd of 20': Array.from({ length: 20 }, () => 0.15),
};

function modelDifference(random, { n, overlap }, rate, id, options) {
  const chances = [...OVERLAPS[overlap], 1];
  const people = chances.length - 1;
  const rows = Array.from({ length: n }, () =>
    rate(people).map((one, at) => (random.uniform() < chances[at] ? one : null)),
  );
  const model = selectionOf(rows, { kinds: peopleAnd(people, 'model'), openRater: people, ...options });
  return differenceOf([model, { ...model, between: 'modelPeers' }], id, true);
}

export const models = () =>
  coverageTable({
    designs: cross({
      overlap: Object.keys(OVERLAPS),
      n: [60, 300],
      prevalence: [0.15, 0.5],
      // The model's kappa with a person, and theirs with each other.
      kappas: [
        [0.5, 0.5],
        [0.5, 0.8],
        [0.85, 0.8],
      ],
    }),
    studies: 500,
    truth: ({ kappas }) => kappas[0] - kappas[1],
    run(design, random) {
      const person = Math.sqrt(design.kappas[1]);
      const rate = (people) =>
        copiedRatings(random, design.prevalence, [...Array(people).fill(person), design.kappas[0] / person]);
      return { [`Kappa, ${design.overlap}`]: modelDifference(random, design, rate, 'cohen', { categories }) };
    },
  });

export const measuredModels = () =>
  coverageTable({
    // A model whose scores are a person's, plus noise of variance `noise`, has the ICC 2ρ/(2 + noise) with another.
    designs: cross({
      overlap: Object.keys(OVERLAPS),
      n: [60, 300],
      correlation: [0.6, 0.9],
      noise: [0, 0.5],
    }),
    studies: 500,
    truth: ({ correlation, noise }) => (2 * correlation) / (2 + noise) - correlation,
    run(design, random) {
      const rate = (people) =>
        correlatedScores(random, people + 1, design.correlation).map(
          (score, at) => score + (at === people ? Math.sqrt(design.noise) * random.normal() : 0),
        );
      return { ICC: modelDifference(random, design, rate, 'icc2', { measured: true }) };
    },
  });
