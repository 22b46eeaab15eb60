import type { ReactElement } from 'react';
import { useStudy } from '../../state/store';
import type { Repeats } from '../../study/readingOptions';
import { openVariable } from '../../study/study';
import { Select, type Option } from '../kit/fields';
import type { ReviewProps } from './reviewProps';

const REPEATS: Option<Repeats | undefined>[] = [
  { value: undefined, label: 'Ask me' },
  { value: 'first', label: 'Use the first' },
  { value: 'last', label: 'Use the last' },
  { value: 'drop', label: 'Drop conflicting ones' },
  { value: 'keep', label: 'Count every row' },
];

/** Which rows count, and what their numbers are. */
export function RowChoices({ reading, options, onChange }: ReviewProps): ReactElement {
  const { columns, uses, layout, numbers, hasRepeats } = reading;
  const { filter } = options;
  const open = openVariable(useStudy()).name;
  const [variable = ''] = numbers?.has(open) ? [open] : (numbers?.keys() ?? []);
  const filters = columns.flatMap(({ header, values }, column) =>
    values && uses[column].role !== 'rating' ? [{ value: column, label: header }] : [],
  );
  const valuesOf = (column: number): string[] => columns[column]?.values ?? [];
  return (
    <div className="row">
      {filters.length > 0 && layout !== 'table' && (
        <Select
          label="Keep only rows by"
          value={filter?.column}
          options={[{ value: undefined, label: 'No filter' }, ...filters]}
          onChange={(column) =>
            onChange({ filter: column === undefined ? undefined : { column, value: valuesOf(column)[0] } })
          }
        />
      )}
      {filter && (
        <Select
          label="With the value"
          value={filter.value}
          options={valuesOf(filter.column).map((value) => ({ value, label: value || '(blank)' }))}
          onChange={(value) => onChange({ filter: { ...filter, value } })}
        />
      )}
      {hasRepeats && (
        <Select
          label="Repeated IDs"
          value={options.repeats}
          options={REPEATS}
          onChange={(repeats) => onChange({ repeats })}
        />
      )}
      {options.blank && (
        <Select
          label="Blanks are"
          value={options.blank}
          options={[
            { value: 'no', label: 'A rating' },
            { value: 'missing', label: 'Not rated' },
          ]}
          onChange={(blank) => onChange({ blank })}
        />
      )}
      {numbers?.has(variable) && layout !== 'table' && (
        <Select
          label={variable ? `The numbers of ${variable} are` : 'The numbers are'}
          value={numbers.get(variable) ?? 'categories'}
          options={[
            { value: 'categories', label: 'Categories' },
            { value: 'measurements', label: 'Measurements' },
          ]}
          onChange={(value) => onChange({ numbers: new Map(options.numbers).set(variable, value) })}
        />
      )}
    </div>
  );
}
