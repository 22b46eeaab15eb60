import type { Dimension } from '../../analysis/overview/dimensions';
import { variableName, type Study } from '../../study/study';
import { listOf, quoted, wordFor } from '../format';
import { groupNoun } from '../scope';

export function dimensionName(study: Study, by: Dimension): string {
  return {
    variable: 'Variables',
    label: 'Labels',
    model: 'Models',
    reference: 'Against the reference',
    session: 'Sessions',
    group: `By ${groupNoun(study)}`,
  }[by];
}

export const differenceTitle = (coefficient: string): string =>
  `${coefficient}: the model minus the people, with the margin dashed`;

export function summaryOffer(study: Study, variables: number[]): { reason: string; action: string } {
  const names = listOf(variables.map((variable) => quoted(variableName(study, variable))));
  const { length } = variables;
  return {
    reason: `If ${names} ${wordFor(length, 'sums', 'sum')} up the others, pooling counts the same judgements twice.`,
    action: `Leave ${wordFor(length, 'it', 'them')} out of the pool`,
  };
}
