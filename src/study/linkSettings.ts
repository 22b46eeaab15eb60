import { DEFAULT_SETTINGS, ROLES, type Settings } from './settings';

/** Positions in a link count from 1, as people do. */
const positions = (indices?: readonly number[]): string | undefined =>
  indices?.map((index) => index + 1).join('-');
const position = (index?: number): number | undefined => (index === undefined ? undefined : index + 1);
const yesNo = (fact?: boolean): string | undefined => (fact === undefined ? undefined : fact ? 'yes' : 'no');

export function writeSettings(params: URLSearchParams, settings: Settings): void {
  const changed = <Key extends 'weights' | 'interval' | 'level' | 'variable'>(
    key: Key,
  ): Settings[Key] | undefined => (settings[key] === DEFAULT_SETTINGS[key] ? undefined : settings[key]);
  const { marked, facts } = settings;
  const entries = {
    weights: changed('weights'),
    ci: changed('interval'),
    level: changed('level'),
    scale: settings.scale,
    headline: settings.headline,
    variable: position(changed('variable')),
    focus: position(settings.focus),
    pair: positions(settings.pair),
    ...(marked && { [marked.role]: position(marked.rater) }),
    groups: positions(settings.comparedGroups),
    pairs: positions(settings.comparedPairs?.flat()),
    kind: facts?.itemKind,
    stage: facts?.stage,
    pilotn: facts?.pilotItems,
    pilotkappa: facts?.pilotKappa,
    retest: yesNo(facts?.retest),
    ai: yesNo(facts?.ai),
    independent: yesNo(facts?.independent),
    resolved: facts?.resolution,
  };
  for (const [key, value] of Object.entries(entries)) if (value !== undefined) params.set(key, String(value));
}

/** A number where the text is one. Other text is kept, so that `restore` can quote it when it refuses. */
export const numberOrText = (text: string): number | string =>
  /\S/.test(text) && !isNaN(+text) ? +text : text;

/** Unchecked: `restore` does that. */
export function readSettings(params: URLSearchParams): Record<string, unknown> {
  const read = <Value>(key: string, parse: (text: string) => Value): Value | undefined => {
    const text = params.get(key);
    return text === null ? undefined : parse(text);
  };
  const word = (key: string): string | undefined => read(key, (text) => text.toLowerCase());
  const toIndex = (text: string): unknown => (/^[1-9]\d*$/.test(text) ? +text - 1 : text);
  const toIndices = (text: string): unknown[] => text.split('-').map(toIndex);
  const toFlag = (text: string): unknown => (text === 'yes' ? true : text === 'no' ? false : text);
  const role = ROLES.find((one) => params.has(one));
  const pairs = read('pairs', toIndices);
  const facts = {
    itemKind: read('kind', String),
    stage: word('stage'),
    pilotItems: read('pilotn', numberOrText),
    pilotKappa: read('pilotkappa', numberOrText),
    retest: read('retest', toFlag),
    ai: read('ai', toFlag),
    independent: read('independent', toFlag),
    resolution: word('resolved'),
  };
  return {
    weights: word('weights'),
    interval: word('ci'),
    level: read('level', numberOrText),
    scale: word('scale'),
    headline: word('headline'),
    variable: read('variable', toIndex),
    focus: read('focus', toIndex),
    pair: read('pair', toIndices),
    marked: role && { rater: read(role, toIndex), role },
    comparedGroups: read('groups', toIndices),
    comparedPairs: pairs && [pairs.slice(0, 2), pairs.slice(2)],
    facts: Object.values(facts).some((fact) => fact !== undefined) ? facts : undefined,
  };
}
