import { weightingOf } from '../analysis/weighting';
import { withVariable } from '../study/countEdits';
import type { Weights } from '../study/settings';
import { openVariable, type Study } from '../study/study';
import { usesRanks } from '../study/order';

export type WeightChoice = Weights | 'scores';

const weighted = (study: Study, weights: Weights): Study => ({
  ...study,
  settings: { ...study.settings, weights },
});

/** Scores and a custom matrix start from what is in force, ready to be edited. */
export function chooseWeights(study: Study, choice: WeightChoice): Study {
  if (choice !== 'scores' && choice !== 'custom') return weighted(study, choice);
  const variable = openVariable(study);
  const { weights } = study.settings;
  const { matrix, scale } = weightingOf(variable, weights);
  if (choice === 'scores') {
    const usesScores = weights !== 'unweighted' && weights !== 'custom' && !usesRanks(weights);
    return weighted(withVariable(study, { scores: scale.values }), usesScores ? weights : 'linear');
  }
  const customWeights = variable.customWeights ?? matrix.map((row) => [...row]);
  return weighted(withVariable(study, { customWeights }), 'custom');
}
