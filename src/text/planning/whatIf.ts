import type { Advice, TypicalInterval } from '../../analysis/planning/plan';
import type { PlanRequest } from '../../analysis/planning/request';
import type { Scenario } from '../../analysis/planning/whatIf';
import { capitalised, plural, whole } from '../format';
import { lowestText, typicalText, widestText } from './advice';
import { given, measureName, shareText } from './terms';

function scenarioName({ changed, request }: Scenario): string {
  const { kind, shares, expected } = request;
  if (changed === 'expected') return `${capitalised(measureName(request))} is ${given(expected)}`;
  if (kind === 'binary') return `${shareText(shares[0])} of ratings are yes`;
  return `The commonest ${kind === 'ordered' ? 'level' : 'category'} has ${shareText(Math.max(...shares))}`;
}

export function whatIfTable(
  request: PlanRequest,
  planned: Advice,
  scenarios: Scenario[],
): { caption: string; head: string[]; rows: string[][] } {
  const isBudget = request.goal === 'budget';
  const cells = (advice?: Advice): string[] => {
    if (isBudget) return advice ? [widestText(advice), lowestText(advice)] : ['No kappa', 'No kappa'];
    return [advice ? whole(advice.items) : 'Out of reach'];
  };
  return {
    caption: 'If your guess is a little off',
    head: ['If', ...(isBudget ? ['Width at most', 'Lower limit at least'] : ['Items needed'])],
    rows: [
      ['All is as expected', ...cells(planned)],
      ...scenarios.map((scenario) => [scenarioName(scenario), ...cells(scenario.advice)]),
    ],
  };
}

export function curveCaption({ level }: PlanRequest, curve: TypicalInterval[]): string {
  const [first, last] = [curve[0], curve[curve.length - 1]];
  return `A typical ${level}% interval is ${typicalText(first)} with ${plural(first.items, 'item')}, and ${typicalText(last)} with ${whole(last.items)}.`;
}
