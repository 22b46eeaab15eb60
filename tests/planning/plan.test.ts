import { expect, test } from 'vitest';
import { planStudy } from '../../src/analysis/planning/plan';
import { planProblem } from '../../src/analysis/planning/request';
import { whatIf } from '../../src/analysis/planning/whatIf';
import { answerText } from '../../src/text/planning/advice';
import { problemText } from '../../src/text/planning/form';
import { protocolText } from '../../src/text/planning/protocol';
import { whatIfTable } from '../../src/text/planning/whatIf';
import { freshIntervals, shareDelivered } from '../coverage/planner';
import { randomSource } from '../coverage/simulate';
import { inputsOf, requestOf } from './requests';

const PLAN = { goal: 'lower', threshold: 0.4, expected: 0.7, yesPercent: 30 };
const CLUSTERS = { clusterSize: 5, clusterCorrelation: 0.2 };
// Two standard errors of 400 studies under 0.8.
const FLOOR = 0.76;

test.each([
  {},
  { goal: 'width', width: 0.4, yesPercent: 10 },
  { goal: 'power', threshold: 0.7, expected: 0.4 },
  { raters: 3 },
  { kind: 'unordered', percents: [20, 30, 50] },
  { kind: 'ordered', percents: [20, 30, 50], weights: 'quadratic' },
  // Here the lower limit is set by far misses that no item showed, and closes in faster than the square root.
  { kind: 'ordered', weights: 'quadratic', expected: 0.95, threshold: 0.8 },
  { kind: 'measured', raters: 3 },
  CLUSTERS,
])(
  'fresh studies of the advised size meet the goal, and studies of two thirds the size do not: %o',
  (change) => {
    const request = requestOf({ ...PLAN, ...change });
    const { items } = planStudy(request).advice;
    expect(items % request.clusterSize).toBe(0);
    expect(shareDelivered(request, items, 400, randomSource(1))).toBeGreaterThan(FLOOR);
    expect(shareDelivered(request, Math.floor((2 * items) / 3), 400, randomSource(2))).toBeLessThan(FLOOR);
  },
  60_000,
);

test.each([{ items: 80 }, { items: 4000, kind: 'measured' }])(
  'a given size delivers the width and the lower limit promised, and not much more: %o',
  (change) => {
    const request = requestOf({ ...PLAN, goal: 'budget', ...change });
    const { widest, lowest } = planStudy(request).advice;
    const intervals = freshIntervals(request, change.items, 300, randomSource(3));
    const share = (isMet) => intervals.filter(isMet).length / intervals.length;
    expect(share(({ lower, upper }) => upper - lower <= widest)).toBeGreaterThan(FLOOR);
    expect(share(({ lower, upper }) => upper - lower <= 0.9 * widest)).toBeLessThan(FLOOR);
    expect(share(({ lower }) => lower >= lowest)).toBeGreaterThan(FLOOR);
    expect(share(({ lower }) => lower >= lowest + widest / 5)).toBeLessThan(FLOOR);
  },
  60_000,
);

test('a lower kappa or a rarer yes needs more items, and the curve narrows around the expected kappa', () => {
  const plan = planStudy(requestOf(PLAN));
  const { scenarios, curve } = whatIf(plan);
  const { rows } = whatIfTable(plan.request, plan.advice, scenarios);
  expect(rows.map(([name, items]) => [name, Math.sign(items - plan.advice.items)])).toEqual([
    ['All is as expected', 0],
    ['Kappa is 0.65', 1],
    ['Kappa is 0.75', -1],
    ['22.5% of ratings are yes', 1],
    ['37.5% of ratings are yes', -1],
  ]);
  expect(curve).toHaveLength(5);
  curve.slice(1).forEach(({ lower, upper }, index) => {
    expect(curve[index].lower < lower && lower < 0.7 && 0.7 < upper && upper < curve[index].upper).toBe(true);
  });
});

test('a kappa that falls to the threshold is out of reach, and is not taken for a goal on the other side', () => {
  const { scenarios } = whatIf(planStudy(requestOf({ ...PLAN, threshold: 0.67 })));
  expect(scenarios[0].request.expected).toBe(0.65);
  expect(scenarios[0].advice).toBeUndefined();
});

test.each([{ threshold: 0.6999 }, { goal: 'budget', items: 10, yesPercent: 1 }])(
  'a goal out of reach gets no advice: %o',
  (change) => expect(planStudy(requestOf({ ...PLAN, ...change })).advice).toBeUndefined(),
);

test.each([
  [{ threshold: 0.7 }, /below the expected/],
  [{ goal: 'power', threshold: 0.7 }, /must differ/],
  [{ goal: 'width', width: 0 }, /width/],
  [{ expected: 1 }, /below 1/],
  [{ yesPercent: 0 }, /between 0% and 100%/],
  [{ raters: 2.5 }, /whole number/],
  [{ raters: 21 }, /2 to 20/],
  [{ yesPercent: 0.05, ...CLUSTERS }, /multiply the items by the design effect, 1.80/],
  [{ kind: 'ordered', percents: [100, 0, 0] }, /at least two/],
  [{ goal: 'budget', items: 30, ...CLUSTERS }, /from 40 to 1,000,000, so that there are 8 clusters/],
])('an impossible plan is refused: %o', (change, message) => {
  const inputs = inputsOf({ ...PLAN, ...change });
  expect(problemText(planProblem(inputs), inputs)).toMatch(message);
});

const ADVICE = {
  items: 120,
  lower: 0.55,
  upper: 0.8,
  widest: 0.2712,
  lowest: 0.4981,
  simulations: 1000,
  solved: 100,
};

test('the paragraph states every assumption, the method and its reference', () => {
  const scale = { kind: 'ordered', percents: [1, 2, 5], weights: 'quadratic', raters: 4 };
  const request = requestOf({ ...PLAN, ...scale, ...CLUSTERS, threshold: 0.475, level: 90, chance: 90 });
  const { paragraph, reference } = protocolText(request, ADVICE);
  for (const part of [
    '4 raters will independently rate 120 items in 24 clusters of 5',
    'Fleiss’ kappa with quadratic weights',
    'a 90% chance of a 90% confidence interval whose lower limit is above 0.475',
    'a kappa of 0.70',
    '3 ordered levels with 12.5%, 25% and 62.5% of the ratings',
    'a correlation of 0.20',
    'a design effect of 1.80',
    'profile likelihood interval (Lang 2008)',
  ]) {
    expect(paragraph).toContain(part);
  }
  expect(reference).toMatch(/^Lang/);
});

test('what a given size promises is rounded so that it stays true', () => {
  expect(answerText(requestOf({ goal: 'budget', items: 120 }), ADVICE)).toBe(
    '120 items rated by both raters give an 80% chance of a 95% confidence interval at most 0.28 wide, and the same chance of a lower limit of at least 0.49.',
  );
});
