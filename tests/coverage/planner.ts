import { meetsGoal, planStudy } from '../../src/analysis/planning/plan';
import { estimator } from './manyRaters';
import { copiedRatings, cross, mean, randomSource } from './simulate';

/** Runs fresh made-up studies of a size through the page's own analysis, and gives the share that meet the goal. */
export function shareDelivered(request, items, studies, random) {
  const copies = Array.from({ length: request.raters }, () => Math.sqrt(request.kappa));
  const outcomes = Array.from({ length: studies }, () => {
    const rows = Array.from({ length: items }, () => copiedRatings(random, request.prevalence, copies));
    const { interval } = estimator(rows, { categories: [0, 1], level: request.level })('recommended');
    return Number(interval !== null && meetsGoal(request, [interval.lower, interval.upper]));
  });
  return mean(outcomes);
}

const GOALS = {
  'Interval at most 0.3 wide': () => ({ goal: 'width', target: 0.3 }),
  'Lower limit above kappa − 0.2': (kappa) => ({ goal: 'lower', target: kappa - 0.2 }),
  'Rule out kappa − 0.3': (kappa) => ({ goal: 'power', target: kappa - 0.3 }),
};

export function planner() {
  const random = randomSource(1);
  const span = (shares) => `${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`;
  const rows = cross({ raters: [2, 3], name: Object.keys(GOALS) }).map(({ raters, name }) => {
    const results = cross({ kappa: [0.5, 0.8], prevalence: [0.1, 0.3, 0.5] }).map((design) => {
      const request = { ...design, ...GOALS[name](design.kappa), raters, level: 95, chance: 0.8 };
      const { advice, formulas } = planStudy(request);
      return [advice, formulas[0]].map(({ items }) => shareDelivered(request, items, 1000, random));
    });
    return [name, String(raters), ...[0, 1].map((index) => span(results.map((one) => one[index])))];
  });
  return [['Goal', 'Raters', 'Met at the advised size', 'Met at the formula’s size'], ...rows];
}
