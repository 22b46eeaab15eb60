import type { ReactElement } from 'react';
import type { Pair } from '../../study/settings';
import { Select, type Option } from './fields';

interface PairPickerProps {
  labels: [string, string];
  options: Option<number>[];
  pair: Pair;
  onChange: (pair: Pair) => void;
}

/** Two different things from one list. Choosing the other side's swaps them. */
export function PairPicker({
  labels,
  options,
  pair: [first, second],
  onChange,
}: PairPickerProps): ReactElement {
  return (
    <div className="row screen-only">
      <Select
        label={labels[0]}
        value={first}
        options={options}
        onChange={(chosen) => onChange([chosen, chosen === second ? first : second])}
      />
      <Select
        label={labels[1]}
        value={second}
        options={options}
        onChange={(chosen) => onChange([chosen === first ? second : first, chosen])}
      />
    </div>
  );
}
