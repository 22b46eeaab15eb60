import type { ModelComparison } from '../../analysis/models';
import type { Dimension } from '../../analysis/overview/dimensions';
import { variableName, type Study } from '../../study/study';
import { listOf, quoted, wordFor } from '../format';
import { coefficientName } from '../names';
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

/** `isCommon`: every row is of the same coefficient. */
export function differenceTitle({ difference }: ModelComparison, isCommon: boolean): string {
  const what = isCommon ? coefficientName(difference.sides[0]) : 'Agreement';
  return `${what} of the model minus the people’s; the dashed line is the margin`;
}

export function summaryOffer(study: Study, variables: number[]): { reason: string; action: string } {
  const names = listOf(variables.map((variable) => quoted(variableName(study, variable))));
  const { length } = variables;
  return {
    reason: `If ${names} ${wordFor(length, 'sums', 'sum')} up the others, pooling counts the same judgements twice.`,
    action: `Leave ${wordFor(length, 'it', 'them')} out of the pool`,
  };
}
