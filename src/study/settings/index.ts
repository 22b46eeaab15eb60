import * as v from 'valibot';
import { ANALYSIS_SETTINGS } from './analysis';
import type { Field, ValueOf } from './fields';
import { PAGE_SETTINGS } from './page';
import { PLANNING_SETTINGS } from './planning';
import { REPORT_SETTINGS } from './report';
import type { Contents, Rules } from './setting';
import { SHARING_SETTINGS } from './sharing';

// Each setting is one entry in one of these tables. Everything below follows from them.
const TABLE = {
  ...ANALYSIS_SETTINGS,
  ...PAGE_SETTINGS,
  ...REPORT_SETTINGS,
  ...PLANNING_SETTINGS,
  ...SHARING_SETTINGS,
};

type Table = typeof TABLE;
type Name = keyof Table;
type Defaulted = { [One in Name]: Table[One] extends { default: unknown } ? One : never }[Name];

/** An absent optional setting means that the page chooses from the data. */
export type Settings = { [One in Defaulted]: ValueOf<Table[One]> } & {
  [One in Exclude<Name, Defaulted>]?: ValueOf<Table[One]>;
};

export type Weights = Settings['weights'];
export type IntervalChoice = Settings['interval'];
export type Level = Settings['level'];
export type ScaleId = NonNullable<Settings['scale']>;
export type Pair = [number, number];

export const WEIGHTS = TABLE.weights.options;
export const INTERVALS = TABLE.interval.options;
export const LEVELS = TABLE.level.options;
export const SCALES = TABLE.scale.options;

type Entry = Field<unknown> & Rules<unknown> & { default?: unknown };
const ENTRIES = Object.entries(TABLE) as [Name, Entry][];

function collect(valueOf: (entry: Entry, name: Name) => unknown): Record<string, unknown> {
  const values = ENTRIES.map(([name, entry]) => [name, valueOf(entry, name)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export const DEFAULT_SETTINGS = collect((entry) => entry.default) as Settings;

export const settingsSchema = v.object(
  collect((entry) => v.optional(entry.schema, entry.default)) as v.ObjectEntries,
) as unknown as v.GenericSchema<Partial<Settings>, Settings>;

export function writeSettings(params: URLSearchParams, settings: Settings): void {
  for (const [name, entry] of ENTRIES) {
    if (settings[name] !== undefined && settings[name] !== entry.default) entry.write(params, settings[name]);
  }
}

/** Unchecked: `restore` does that. */
export function readSettings(params: URLSearchParams): Record<string, unknown> {
  return collect((entry) => entry.read(params));
}

/** The values that results depend on, in a fixed order, to compare with those of the last calculation. */
export function settingsAffecting(what: 'numbers' | 'selection', settings: Settings): unknown[] {
  return ENTRIES.filter(([, entry]) => entry.affects === what).map(([name]) => settings[name]);
}

type WithSettings = Contents & { settings: Settings };

/** The names of the settings that point at something that the study does not hold. */
export function misfits(study: WithSettings): Name[] {
  const { settings, variables } = study;
  const data = { ...study, open: variables[settings.variable] ?? variables[0] };
  return ENTRIES.filter(
    ([name, entry]) => settings[name] !== undefined && entry.fits?.(settings[name], data) === false,
  ).map(([name]) => name);
}

/** `study` with those of the earlier settings that survive the event and still fit. */
export function carrySettings<Study extends WithSettings>(
  earlier: Settings,
  study: Study,
  event: 'paste' | 'reading',
): Study {
  const settings = collect(({ survives }, name) => {
    const carried = survives === 'paste' || survives === event ? earlier[name] : undefined;
    return carried ?? study.settings[name];
  });
  const lost = misfits({ ...study, settings: settings as Settings });
  const fitting = collect((_, name) => (lost.includes(name) ? study.settings : settings)[name]);
  return { ...study, settings: fitting as Settings };
}
