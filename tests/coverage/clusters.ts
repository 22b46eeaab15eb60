import { leadingEstimate } from '../support/ratings';
import { copiedRatings, coverageTable, cross } from './simulate';

/**
 * Raters copy the truth more reliably in some clusters than in others: with probability √kappa ± `spread` × √kappa's
 * distance from 1. The mean of its square, which is the kappa of all the items, is then known.
 */
const swing = ({ kappa, spread }) => spread * (1 - Math.sqrt(kappa));

const clustersOf = (raters, studies) => () =>
  coverageTable({
    designs: cross({
      count: [8, 15, 40],
      size: [5, 20],
      prevalence: [0.1, 0.4],
      kappa: [0.4, 0.8],
      spread: [0, 0.9],
    }),
    studies,
    truth: (design) => design.kappa + swing(design) ** 2,
    run(design, random) {
      const { count, size, prevalence, kappa } = design;
      const rows = [];
      const cluster = [];
      for (let one = 0; one < count; one++) {
        const copy = Math.sqrt(kappa) + (random.uniform() < 0.5 ? 1 : -1) * swing(design);
        const items = Math.round(size * (0.5 + random.uniform()));
        // Half of a cluster's items share one true state, so prevalence differs between clusters too.
        const [shared] = copiedRatings(random, prevalence, [1]);
        for (let item = 0; item < items; item++) {
          const truth = design.spread > 0 && item % 2 === 0 ? shared : undefined;
          rows.push(copiedRatings(random, prevalence, Array(raters).fill(copy), truth));
          cluster.push(one);
        }
      }
      return {
        '**Cluster-adjusted score (recommended)**': leadingEstimate(rows, { categories: [0, 1], cluster }),
        'Score, ignoring the clusters': leadingEstimate(rows, { categories: [0, 1] }),
      };
    },
  });

export const clusters = clustersOf(2, 1000);
export const clustersOfThree = clustersOf(3, 300);
