import { useState, type FormEvent, type ReactElement } from 'react';
import { labelKey } from '../../study/labels';
import { LIMITS } from '../../study/limits';
import { numericValues, risingOrder } from '../../study/order';
import { TextField } from '../kit/fields';

interface ScaleOrderProps {
  scale: string[];
  onChange: (order: string[]) => void;
}

/** Puts categories in order, and adds levels that nobody used. Numbers keep the order of their values. */
export function ScaleOrder({ scale, onChange }: ScaleOrderProps): ReactElement {
  const [level, setLevel] = useState('');
  const isNumeric = numericValues(scale) !== undefined;
  const canAdd =
    labelKey(level) !== '' &&
    scale.length < LIMITS.categories &&
    !scale.some((one) => labelKey(one) === labelKey(level));
  const move = (from: number, to: number): void => {
    if (to >= 0 && to < scale.length) onChange(scale.with(from, scale[to]).with(to, scale[from]));
  };
  const add = (event: FormEvent): void => {
    event.preventDefault();
    const longer = [...scale, level.trim()];
    const values = numericValues(longer);
    onChange(values ? risingOrder(values).map((at) => longer[at]) : longer);
    setLevel('');
  };
  return (
    <div className="stack">
      <ol className="import-order" aria-label="Categories, lowest first">
        {scale.map((label, at) => (
          <li key={label}>
            <span>{label}</span>
            {!isNumeric &&
              [-1, 1].map((step) => (
                <button
                  key={step}
                  className="quiet"
                  aria-label={`Move ${label} ${step < 0 ? 'up' : 'down'}`}
                  aria-disabled={scale[at + step] === undefined}
                  onClick={() => move(at, at + step)}
                >
                  {step < 0 ? '↑' : '↓'}
                </button>
              ))}
          </li>
        ))}
      </ol>
      <form className="row" onSubmit={add}>
        <TextField label="A level that nobody used" value={level} onChange={setLevel} />
        <button disabled={!canAdd}>Add level</button>
      </form>
    </div>
  );
}
