import type { ReactElement } from 'react';
import { changeStudy, useStudy } from '../../state/store';
import { withVariable } from '../../study/countEdits';
import { positiveCategory } from '../../study/positive';
import { openVariable } from '../../study/study';
import { Select, type Option } from './fields';

/** Goes beside any figure that depends on which category means yes. */
export function PositivePicker(): ReactElement | null {
  const variable = openVariable(useStudy());
  if (variable.measurements || variable.sets) return null;
  const options: Option<number | undefined>[] = variable.categories.map((label, value) => ({ value, label }));
  if (positiveCategory({ ...variable, positive: undefined }) === undefined)
    options.unshift({ value: undefined, label: 'Not chosen' });
  return (
    <Select
      label="Positive category"
      value={positiveCategory(variable)}
      options={options}
      onChange={(positive) => changeStudy((study) => withVariable(study, { positive }), 'positive')}
    />
  );
}
