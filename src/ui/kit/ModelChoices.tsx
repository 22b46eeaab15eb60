import type { ReactElement } from 'react';
import { DEFAULT_EPSILON, DEFAULT_MARGIN } from '../../analysis/models';
import { changeSettings, useStudy } from '../../state/store';
import { categoryScale } from '../../study/order';
import { openVariable } from '../../study/study';
import { NumberField } from './fields';

/** Goes beside a model's verdict. */
export function ModelChoices({ hasTest }: { hasTest: boolean }): ReactElement {
  const study = useStudy();
  const { margin = DEFAULT_MARGIN, epsilon = DEFAULT_EPSILON, weights } = study.settings;
  const variable = openVariable(study);
  const ignoresOrder =
    weights === 'unweighted' &&
    variable.categories.length > 2 &&
    !variable.sets &&
    categoryScale(variable).basis !== 'unknown';
  return (
    <div className="row model-choices screen-only">
      <NumberField
        label="Margin"
        hint="How far below the people a model may fall and still be as good"
        value={margin}
        min={0}
        max={1}
        onChange={(value) => changeSettings({ margin: value }, 'margin')}
      />
      {hasTest && (
        <NumberField
          label="Allowance ε"
          hint="What the annotator test concedes to a model for being cheaper"
          value={epsilon}
          min={0}
          max={1}
          onChange={(value) => changeSettings({ epsilon: value }, 'epsilon')}
        />
      )}
      {ignoresOrder && (
        <p className="muted">Only exact matches count here. Choose weights to give near misses credit.</p>
      )}
    </div>
  );
}
