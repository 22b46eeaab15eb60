import type { Study, Variable } from '../study';
import type { Field, ValueOf } from './fields';

/** What a setting is checked against: the study's data, and the variable that is open. */
export type Data = Omit<Study, 'settings'> & { open: Variable };

export interface Rules<Value> {
  /** `numbers`: results are worked out again. `selection`: another result opens. `display`: neither. */
  affects: 'numbers' | 'selection' | 'display';
  /** `paste`: new data or Clear, and so a new reading too. `reading`: only a new reading of the same files. */
  survives: 'paste' | 'reading' | 'nothing';
  /** A link or file is refused if this fails, and a setting that fails it is not carried over. */
  fits?(value: Value, data: Data): boolean;
}

export function setting<Kind extends Field<unknown>>(
  kind: Kind,
  rules: Rules<ValueOf<Kind>>,
): Kind & Rules<ValueOf<Kind>> {
  return { ...kind, ...rules };
}

/** A setting that is always defined. Its default is left out of links. */
export function withDefault<Kind extends Field<unknown>>(
  fallback: ValueOf<Kind>,
  entry: Kind,
): Kind & { default: ValueOf<Kind> } {
  return { ...entry, default: fallback };
}
