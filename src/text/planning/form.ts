import { sum } from 'd3-array';
import { pilotValue, type Pilot } from '../../analysis/planning/inputs';
import { fewestItems, PLAN_LIMITS, type PlanInputs, type PlanProblem } from '../../analysis/planning/request';
import { designEffect } from '../../stats/planning/samples';
import { fixed, quoted, whole } from '../format';
import { given, measureName, shareText } from './terms';

export function problemText(problem: PlanProblem, inputs: PlanInputs): string {
  const name = measureName(inputs);
  const threshold = inputs.goal === 'power' ? `The ${name} to rule out` : 'The lower limit to exceed';
  const clusters =
    inputs.clusterSize > 1 ? `, so that there are ${PLAN_LIMITS.fewestClusters} clusters or more` : '';
  return {
    expected: `The expected ${name} must be at least 0 and below 1.`,
    yesPercent: 'The share of yes ratings must lie between 0% and 100%.',
    categories: `There must be from 2 to ${PLAN_LIMITS.categories} categories.`,
    percents: 'Each share must be from 0% to 100%, and at least two must be above 0%.',
    raters: `The number of raters must be a whole number from 2 to ${PLAN_LIMITS.raters}.`,
    clusterSize: `The items in a cluster must be a whole number from 1 to ${PLAN_LIMITS.clusterSize}.`,
    clusterCorrelation: 'The correlation within a cluster must be at least 0 and below 1.',
    tooRare: `Too few ratings lie outside the commonest category to simulate this. ${inputs.clusterSize > 1 ? `Plan without clusters, and multiply the items by the design effect, ${fixed(designEffect(inputs))}.` : 'Plan for yes or no instead.'}`,
    width: 'The width must be above 0 and at most 1.',
    threshold: `${threshold} must be at least 0 and below 1.`,
    thresholdNotBelow: `${threshold} must be below the expected ${name}, ${given(inputs.expected)}.`,
    thresholdEqual: `${threshold} must differ from the expected ${name}.`,
    items: `The number of items must be a whole number from ${whole(fewestItems(inputs))} to ${whole(PLAN_LIMITS.mostItems)}${clusters}.`,
  }[problem];
}

export function pilotNote(pilot: Pilot, inputs: PlanInputs, isExample: boolean): string {
  const source = isExample ? 'the example in the calculator' : 'your study in the calculator';
  const value = pilotValue(pilot, inputs);
  return value === undefined
    ? `There is no ${measureName(inputs)} on this scale to plan from in ${source}, so give your own best guess.`
    : `The plan starts from ${source}, whose ${measureName(inputs)} on this scale is ${given(value)}.`;
}

export function sharesNote(percents: number[]): string | undefined {
  const total = sum(percents);
  if (total <= 0 || Math.abs(total - 100) <= 0.5) return undefined;
  return `These add up to ${shareText(total / 100)}, so the plan scales them to 100%.`;
}

export const widthHint = (width: number): string | undefined =>
  width > 0 ? `About ±${given(width / 2)}` : undefined;

export const yesHint = (category: string): string => `Yes is ${quoted(category)}`;
