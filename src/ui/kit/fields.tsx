import { useId, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { printNumber, readNumber, type NumberRules, type Parsed } from '../../study/numberEntry';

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

interface EntryProps extends FieldProps {
  /** A muted line under the input. */
  hint?: string;
  placeholder?: string;
  className?: string;
  /** Long text runs on to more lines. Style `[data-text]::after` alike, to give the field its height. */
  wraps?: boolean;
  /** If given, text that cannot be used calls this and stays marked, in place of bringing back the earlier value. */
  onProblem?: () => void;
  /** Takes back this visit's edits, where passing on the earlier value would not be the same. */
  onRevert?: () => void;
  onFocus?: () => void;
  /** Enter or Escape has ended the edit. */
  onDone?: () => void;
}

interface InputProps<Value> extends EntryProps {
  value: Value;
  onChange: (value: Value) => void;
  parse: (text: string) => Parsed<Value>;
  print: (value: Value) => string;
  inputMode?: 'decimal';
}

/**
 * Shows exactly what is typed, and passes on each usable edit at once. While the text cannot be used, the value
 * from before the edit is in force, and never that of the text's first few characters.
 */
function Input<Value>(props: InputProps<Value>): ReactElement {
  const { label, hideLabel, hint, value, onChange, parse, print, onProblem, className = '' } = props;
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; leftAt?: { value: Value } }>();
  const earlier = useRef<{ value: Value }>(undefined);
  // Once the field is left, its text lasts only until the value is changed from elsewhere.
  if (typed?.leftAt && typed.leftAt.value !== value) setTyped(undefined);
  const parsed = typed && parse(typed.text);
  const problem = parsed && 'problem' in parsed ? parsed.problem : undefined;

  const revert = (): void => {
    if (earlier.current && props.onRevert) props.onRevert();
    else if (earlier.current) onChange(earlier.current.value);
  };
  const edit = (text: string): void => {
    setTyped({ text });
    const read = parse(text);
    if ('problem' in read && !onProblem) return revert();
    earlier.current ??= { value };
    if ('problem' in read) onProblem?.();
    else onChange(read.value);
  };
  const finish = (keepsText: boolean): void => {
    setTyped(keepsText && typed ? { text: typed.text, leftAt: { value } } : undefined);
    earlier.current = undefined;
  };
  const standsForValue = !!parsed && 'value' in parsed && parsed.value === value;
  const onKeyDown = (event: KeyboardEvent): void => {
    // The page's Undo has taken the key, and changed the value.
    if (event.defaultPrevented) return finish(false);
    const isEscape = event.key === 'Escape';
    if (event.nativeEvent.isComposing || !(isEscape || event.key === 'Enter')) return;
    if (props.onDone) event.preventDefault();
    if (isEscape) revert();
    else if (problem) return;
    props.onDone?.();
    finish(!isEscape && standsForValue);
  };
  const described = [problem && `${id}-problem`, hint && `${id}-hint`].filter(Boolean).join(' ');
  const Control = props.wraps ? 'textarea' : 'input';
  const shown = typed?.text ?? print(value);
  return (
    <div className={`field ${className}`} data-text={props.wraps && shown}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <Control
        id={id}
        rows={props.wraps ? 1 : undefined}
        value={shown}
        placeholder={props.placeholder}
        inputMode={props.inputMode}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={problem ? true : undefined}
        aria-describedby={described || undefined}
        onFocus={({ target }) => {
          target.select();
          props.onFocus?.();
        }}
        onBlur={() => finish(problem ? !!onProblem : standsForValue)}
        onKeyDown={onKeyDown}
        onChange={({ target }) => edit(target.value.replaceAll('\n', ''))}
      />
      {problem && (
        <span id={`${id}-problem`} role="alert" className="problem">
          {problem}
        </span>
      )}
      {hint && (
        <small id={`${id}-hint`} className="muted hint">
          {hint}
        </small>
      )}
    </div>
  );
}

interface TextFieldProps extends EntryProps {
  value: string;
  onChange: (text: string) => void;
  /** Says why some text cannot be used. Such text is shown with the reason, and is not passed on. */
  problemWith?: (text: string) => string | undefined;
  inputMode?: 'decimal';
}

export function TextField({ problemWith, ...props }: TextFieldProps): ReactElement {
  const parse = (text: string): Parsed<string> => {
    const problem = problemWith?.(text);
    return problem ? { problem } : { value: text };
  };
  return <Input {...props} parse={parse} print={String} />;
}

interface NumberFieldProps extends EntryProps, NumberRules {
  value: number | undefined;
  onChange: (value: number) => void;
  /** If given, the field may be emptied. */
  onClear?: () => void;
  problemWith?: (value: number) => string | undefined;
}

/** Takes decimals with a point or a comma, fractions, and thousands separators in whole numbers. */
export function NumberField({ onChange, onClear, problemWith, ...props }: NumberFieldProps): ReactElement {
  const parse = (text: string): Parsed<number | undefined> => {
    if (onClear && !text.trim()) return { value: undefined };
    const read = readNumber(text, props);
    const problem = 'value' in read && problemWith?.(read.value);
    return problem ? { problem } : read;
  };
  return (
    <Input
      {...props}
      className={`number ${props.className ?? ''}`}
      inputMode={(props.min ?? -1) < 0 ? undefined : 'decimal'}
      parse={parse}
      print={(value) => (value === undefined ? '' : printNumber(value))}
      onChange={(value) => (value === undefined ? (onClear ?? props.onProblem)?.() : onChange(value))}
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
