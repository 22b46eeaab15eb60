import type { ReactElement, ReactNode } from 'react';
import type { Result } from '../../analysis/result';
import { mayWantWeights } from '../../analysis/weighting';
import { changeSettings, changeStudy, useStore, useStudy } from '../../state/store';
import { chooseWeights, type WeightChoice } from '../../state/weightChoice';
import type { CoefficientId } from '../../stats/coefficients';
import { WEIGHTS } from '../../study/settings';
import { openVariable } from '../../study/study';
import { namingOf, WEIGHT_NAMES } from '../../text/names';
import { weightOptionName } from '../../text/page/choices';
import { Select, type Option } from '../kit/fields';

const COMMON_WEIGHTS: WeightChoice[] = ['unweighted', 'linear', 'quadratic'];

export function CoefficientPicker({ result: { lead, estimate } }: { result: Result }): ReactNode {
  const { headline } = useStudy().settings;
  if (lead.choices.length < 2) return null;
  return (
    <Select
      label="Coefficient"
      value={lead.choices.find((id) => id === headline) ?? lead.id}
      options={lead.choices.map((value) => ({ value, label: namingOf(value, estimate.scope.weights).name }))}
      onChange={(chosen) => changeSettings({ headline: chosen })}
    />
  );
}

/** The weights for categories, or the distance for sets of labels. */
export function WeightPicker({ id }: { id?: CoefficientId }): ReactElement | null {
  const study = useStudy();
  const isMarked = useStore(({ document }) => document.drafts.length > 0);
  const { weights, setDistance = 'masi', openLabel } = study.settings;
  const variable = openVariable(study);
  const { sets, categories } = variable;
  if (sets) {
    return openLabel === undefined ? (
      <Select
        label="Distance"
        value={setDistance}
        options={(['masi', 'jaccard'] as const).map((value) => ({ value, label: WEIGHT_NAMES[value] }))}
        onChange={(chosen) => changeSettings({ setDistance: chosen })}
      />
    ) : null;
  }
  const options = [...WEIGHTS, 'scores' as const].map((value): Option<WeightChoice> => ({
    value,
    label: weightOptionName(value, id),
    group: COMMON_WEIGHTS.includes(value) ? undefined : 'More',
  }));
  return (
    <>
      <Select
        label="Weights"
        disabled={isMarked}
        value={weights}
        options={options}
        onChange={(choice) => changeStudy((now) => chooseWeights(now, choice))}
      />
      {categories.length === 2 && weights === 'unweighted' && (
        <span className="muted">No difference with two categories</span>
      )}
      {mayWantWeights(variable, weights) && <span className="muted">These categories look ordered</span>}
    </>
  );
}
