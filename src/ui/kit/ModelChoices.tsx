import type { ReactElement } from 'react';
import { DEFAULT_EPSILON, DEFAULT_MARGIN } from '../../analysis/models';
import { changeSettings, useStudy } from '../../state/store';
import { NumberField } from './fields';

/** Goes beside a model's verdict. */
export function ModelChoices({ hasTest }: { hasTest: boolean }): ReactElement {
  const { margin = DEFAULT_MARGIN, epsilon = DEFAULT_EPSILON } = useStudy().settings;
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
    </div>
  );
}
