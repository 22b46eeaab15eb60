import type { Field, ValueOf } from './fields';

/** The parts of a study that a setting can point at. */
export interface Contents {
  raters: string[];
  sessions?: string[];
  groups?: { labels: string[] };
  variables: { categories: string[] }[];
}

/** What a setting is checked against. `open` is the variable in the grid. */
type Data = Contents & { open: Contents['variables'][number] };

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
