import { useId, useState, type ReactElement, type ReactNode } from 'react';

export interface Option<Value> {
  value: Value;
  label: string;
  /** Options with a group come last, under its name. */
  group?: string;
}

interface FieldProps {
  label: string;
  /** The label is for screen readers only. */
  hideLabel?: boolean;
}

interface SelectProps<Value> extends FieldProps {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function Select<Value extends string | number | boolean | undefined>(
  props: SelectProps<Value>,
): ReactElement {
  const { label, hideLabel, value, options, onChange, disabled } = props;
  const id = useId();
  const inGroup = (name?: string): ReactElement[] =>
    options
      .filter(({ group }) => group === name)
      .map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ));
  const choose = (text: string): void => {
    const option = options.find((one) => String(one.value) === text);
    if (option) onChange(option.value);
  };
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => choose(event.target.value)}
      >
        {inGroup()}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((name) => (
          <optgroup key={name} label={name}>
            {inGroup(name)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends FieldProps {
  value: string;
  onChange: (text: string) => void;
  /** Says why some text cannot be used. Such text is shown with the reason, and is not passed on. */
  problemWith?: (text: string) => string | undefined;
  onProblem?: () => void;
  placeholder?: string;
  inputMode?: 'decimal';
  className?: string;
}

/** Passes on each usable edit at once. On leaving the field, it shows the value in force again. */
export function TextField(props: TextFieldProps): ReactElement {
  const { label, hideLabel, value, onChange, problemWith, onProblem, className = '', ...input } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const problem = typed === undefined ? undefined : problemWith?.(typed);
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <input
        {...input}
        id={id}
        value={typed ?? value}
        title={hideLabel ? value : undefined}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem && `${id}-problem`}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (problemWith?.(target.value)) onProblem?.();
          else onChange(target.value);
        }}
      />
      {problem && (
        <span id={`${id}-problem`} role="alert" className="problem">
          {problem}
        </span>
      )}
    </div>
  );
}

interface NumberFieldProps extends FieldProps {
  value: number | undefined;
  onChange: (value: number) => void;
  /** If given, the field may be emptied. */
  onClear?: () => void;
  min?: number;
  max?: number;
  whole?: boolean;
  problemWith?: (value: number) => string | undefined;
  onProblem?: () => void;
}

export function NumberField(props: NumberFieldProps): ReactElement {
  const { value, onChange, onClear, min = -Infinity, max = Infinity, whole, problemWith, ...field } = props;
  const read = (text: string): number =>
    text.trim() ? Number(text.replace(',', '.').replace('−', '-')) : NaN;
  const check = (text: string): string | undefined => {
    const number = read(text);
    if (onClear && !text.trim()) return undefined;
    if (!Number.isFinite(number)) return 'Enter a number';
    if (whole && !Number.isInteger(number)) return 'Enter a whole number';
    if (number < min) return `The least is ${min}`;
    return number > max ? `The most is ${max}` : problemWith?.(number);
  };
  return (
    <TextField
      {...field}
      className="number"
      inputMode={min < 0 ? undefined : 'decimal'}
      value={value === undefined ? '' : String(value)}
      problemWith={check}
      onChange={(text) => (text.trim() ? onChange(read(text)) : onClear?.())}
    />
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}
