import type { FormulaSize } from '../../analysis/planning/formulas';
import type { Advice, Plan, TypicalInterval } from '../../analysis/planning/plan';
import { PLAN_LIMITS, type PlanRequest } from '../../analysis/planning/request';

import { fixed, percent, plural, range, whole } from '../format';
import { bound, chanceText, clustersText, decimalsFor, given, ratersText, valueText } from './terms';

export const widestText = ({ widest }: Advice): string => bound(widest, 'up', decimalsFor(widest));
export const lowestText = ({ lowest, widest }: Advice): string => bound(lowest, 'down', decimalsFor(widest));
export const typicalText = (typical: TypicalInterval): string =>
  range(typical, decimalsFor(3 * (typical.upper - typical.lower)));

/** "an 80% chance of a 95% interval at most 0.20 wide" */
export function promiseText(request: PlanRequest, advice?: Advice): string {
  const { goal, target, level } = request;
  const interval = `${chanceText(request)} of a ${level}% confidence interval`;
  if (goal === 'width') return `${interval} at most ${given(target)} wide`;
  if (goal === 'lower') return `${interval} whose lower limit is above ${given(target)}`;
  if (goal === 'power') {
    const test = `two-sided at the ${100 - level}% level`;
    return `${percent(request.chance, 0)} power to rule out ${valueText(request, target)}, ${test}`;
  }
  if (!advice) return interval;
  return `${interval} at most ${widestText(advice)} wide, and the same chance of a lower limit of at least ${lowestText(advice)}`;
}

export function headlineText({ goal }: PlanRequest, advice: Advice): string {
  return goal === 'budget' ? `At most ${widestText(advice)} wide` : plural(advice.items, 'item');
}

/** The words under the headline. Where that is a number of items, they carry on from it. */
export function answerText(request: PlanRequest, advice: Advice): string {
  const clusters = clustersText(request, advice.items);
  const items = request.goal === 'budget' ? `${plural(advice.items, 'item')} ` : '';
  const rated = `rated by ${ratersText(request)}`;
  return `${items}${clusters ? `in ${clusters}, ${rated},` : rated} give ${promiseText(request, advice)}.`;
}

export function noAnswerText(request: PlanRequest): string {
  return request.goal === 'budget'
    ? `With ${plural(request.target, 'item')}, too many studies would have every rating in one category, and so no kappa. Try more items.`
    : `Even ${whole(PLAN_LIMITS.mostItems)} items would not give ${promiseText(request)}. Try a looser goal.`;
}

export function simulationText(request: PlanRequest, advice: Advice): string {
  const typical = `A typical study would find ${valueText(request, request.expected)} (${request.level}% CI ${typicalText(advice)}).`;
  // With these raters the calculator leads with Light's kappa, where the paragraph names Fleiss'.
  const light =
    request.kind !== 'measured' && request.raters > 2
      ? ' The plan serves Light’s kappa as well as Fleiss’.'
      : '';
  if (advice.met === undefined) return typical + light;
  const met = `Of ${whole(advice.simulations)} simulated studies of this size, ${percent(advice.met, 0)} met the goal.`;
  const fewest = advice.isFewest ? ' The planner never advises fewer.' : '';
  return `${typical} ${met}${fewest}${light}`;
}

const FORMULAS: Record<FormulaSize['method'], string> = {
  cantor: 'Cantor’s (1996) formula for a large-sample z test',
  gofPower: 'Donner and Eliasziw’s (1992) goodness-of-fit formula',
  gofInterval: 'Rotondi and Donner’s (2012) formula',
  bonett: 'Bonett’s (2002) formula',
};

/** What the published formulas give, and why that differs. */
export function formulaText({ request, formulas, formulaWidth }: Plan): string | undefined {
  const clustered = request.clusterSize > 1 ? ', allowing for the design effect,' : '';
  if (formulaWidth !== undefined) {
    const width = fixed(formulaWidth, decimalsFor(formulaWidth));
    return `${FORMULAS.bonett}${clustered} gives an average study a width of ${width}.`;
  }
  if (formulas.length === 0) return undefined;
  const sizes = formulas.map(
    ({ method, items }) => `${FORMULAS[method]}${clustered} gives ${plural(items, 'item')}.`,
  );
  const halves = request.goal === 'width' && request.kind !== 'measured';
  const caveat = `It ${halves ? 'keeps each limit of an average study within half that width' : 'plans for an average study'}, and promises no chance of success.`;
  return [...sizes, ...(request.goal === 'power' ? [] : [caveat])].join(' ');
}
