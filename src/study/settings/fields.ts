import * as v from 'valibot';

/** A kind of value: what is valid, and how it is written in a link. */
export interface Field<Value> {
  schema: v.GenericSchema<unknown, Value>;
  write(params: URLSearchParams, value: Value): void;
  /** Unchecked, so that `restore` can quote a wrong value. Undefined when the link has none. */
  read(params: URLSearchParams): unknown;
}

export const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
export const finite = v.pipe(v.number(), v.finite());

export const numberOrText = (text: string): number | string =>
  /\S/.test(text) && !isNaN(+text) ? +text : text;

/** Positions in a link count from 1, as people do. */
export const indexOrText = (text: string): number | string => (/^[1-9]\d*$/.test(text) ? +text - 1 : text);

/** A value held in one link key. */
export function field<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  parse: (text: string) => unknown,
  print: (value: Value) => string = String,
): Field<Value> {
  return {
    schema,
    write: (params, value) => params.set(key, print(value)),
    read: (params) => (params.has(key) ? parse(params.get(key) ?? '') : undefined),
  };
}

export function choice<const Options extends readonly (string | number)[]>(
  key: string,
  options: Options,
): Field<Options[number]> & { options: Options } {
  const parse = (text: string): unknown =>
    options.find((option) => String(option).toLowerCase() === text.toLowerCase()) ?? numberOrText(text);
  return { ...field<Options[number]>(key, v.picklist(options), parse), options };
}

export const text = (key: string): Field<string> => field(key, v.string(), String);

export const number = (key: string, least = -Infinity, most = Infinity): Field<number> =>
  field(key, v.pipe(finite, v.minValue(least), v.maxValue(most)), numberOrText);

export const count = (key: string): Field<number> => field(key, index, numberOrText);

export const flag = (key: string): Field<boolean> =>
  field(
    key,
    v.boolean(),
    (word) => (word === 'yes' ? true : word === 'no' ? false : word),
    (isSet) => (isSet ? 'yes' : 'no'),
  );

export const position = (key: string): Field<number> =>
  field(key, index, indexOrText, (at) => String(at + 1));

const pairSchema = v.strictTuple([index, index]);
const readPositions = (joined: string): unknown[] => joined.split('-').map(indexOrText);
const printPositions = (indices: number[]): string => indices.map((at) => at + 1).join('-');

export const pair = (key: string): Field<[number, number]> =>
  field(key, pairSchema, readPositions, printPositions);

export const twoPairs = (key: string): Field<[[number, number], [number, number]]> =>
  field(
    key,
    v.strictTuple([pairSchema, pairSchema]),
    (joined) => [readPositions(joined).slice(0, 2), readPositions(joined).slice(2)],
    (pairs) => printPositions(pairs.flat()),
  );

export type ValueOf<Kind> = Kind extends { schema: v.GenericSchema<unknown, infer Value> } ? Value : never;

/** An object of optional parts, each with a link key of its own. */
export function record<Parts extends Record<string, Field<unknown>>>(
  parts: Parts,
): Field<{ [Name in keyof Parts]?: ValueOf<Parts[Name]> }> {
  const entries = Object.entries(parts);
  const schemas = Object.fromEntries(entries.map(([name, part]) => [name, v.optional(part.schema)]));
  return {
    schema: v.object(schemas) as v.GenericSchema<unknown, { [Name in keyof Parts]?: ValueOf<Parts[Name]> }>,
    write(params, value) {
      for (const [name, part] of entries) if (value[name] !== undefined) part.write(params, value[name]);
    },
    read(params) {
      const found = entries.map(([name, part]) => [name, part.read(params)] as const);
      const given = found.filter(([, value]) => value !== undefined);
      return given.length > 0 ? Object.fromEntries(given) : undefined;
    },
  };
}
