import type { ReactElement } from 'react';
import { changeSettings, useStudy } from '../../state/store';
import { Select } from '../kit/fields';

const ROLES = [
  { value: 'model', label: 'An AI model' },
  { value: 'standard', label: 'The reference standard' },
] as const;

export function MarkRater(): ReactElement {
  const { raters, settings } = useStudy();
  const { marked } = settings;
  const mark = (rater: number | undefined): void =>
    changeSettings({
      marked: rater === undefined ? undefined : { rater, role: marked?.role ?? 'model' },
      // These were chosen for a study with other roles.
      headline: undefined,
      comparedPairs: undefined,
    });
  return (
    <div className="row screen-only">
      <Select
        label="Is one rater a model or a reference?"
        value={marked?.rater}
        options={[
          { value: undefined, label: 'No, all are people' },
          ...raters.map((label, value) => ({ value, label })),
        ]}
        onChange={mark}
      />
      {marked && (
        <Select
          label="That rater is"
          value={marked.role}
          options={ROLES}
          onChange={(role) => changeSettings({ marked: { ...marked, role } })}
        />
      )}
    </div>
  );
}
