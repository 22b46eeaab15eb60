import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { NumberField } from '../kit/fields';

/** Told +1 when a field's text stops being a number, and −1 when it is one again or the field goes. */
export type OnUnreadable = (change: 1 | -1) => void;

type PlanNumberProps = ComponentProps<typeof NumberField> & { value: number; onUnreadable: OnUnreadable };

/** A number field that holds back the answer while it shows something other than the number in force. */
export function PlanNumber({ onUnreadable, onChange, ...field }: PlanNumberProps): ReactElement {
  const [hidden, setHidden] = useState<number>();
  if (hidden !== undefined && hidden !== field.value) setHidden(undefined);
  const isUnreadable = hidden !== undefined;
  useEffect(() => {
    if (!isUnreadable) return undefined;
    onUnreadable(1);
    return () => onUnreadable(-1);
  }, [isUnreadable, onUnreadable]);
  const change = (value: number): void => {
    setHidden(undefined);
    onChange(value);
  };
  return <NumberField {...field} onChange={change} onProblem={() => setHidden(field.value)} />;
}
