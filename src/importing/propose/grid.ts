import { group, mean, pairs, rollup, sum } from 'd3-array';
import { byScale, marginDistance, sameScale, touchScales } from '../tables/profile';
import { mentionsConsensus, namesOneItem, wordsOf, type Word } from '../tables/words';
import { POINTS, SAMPLE, SHARE, SIZE } from '../thresholds';
import { raterPoints, type Field } from './layout';

/** A header cut into the words that would name a rater, and the rest, which would name a variable. */
export interface Cut {
  field: Field;
  rater: string;
  variable: string;
  /** The same, as plain words. */
  raterKey: string;
  variableKey: string;
  side: 'start' | 'middle' | 'end';
}

/** Columns that cross some raters with some variables. */
export interface Grid {
  variables: Cut[][];
  score: number;
}

/** What is left of a name once some words are cut out of it. */
export function tidied(text: string): string {
  const inner = text
    .replace(/\(\s*\)|\[\s*\]/g, '')
    .replace(/^[\s_.:,?·)\]-]+|[\s_.:,·([-]+$/g, '')
    .replace(/([\s_.])[\s_.]+/g, '$1');
  return inner.includes('(') ? inner : inner.replace(/\)$/, '');
}

const plain = (words: Word[]): string => words.map(({ text }) => text).join(' ');

function cutsOf(field: Field, header: string): Cut[] {
  const words = wordsOf(header);
  const cuts: Cut[] = [
    { field, rater: '', raterKey: '', variable: header, variableKey: plain(words), side: 'end' },
  ];
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= Math.min(words.length, from + SIZE.nameWords); to++) {
      const side = to === words.length ? 'end' : from === 0 ? 'start' : 'middle';
      if (side === 'middle' && words.length > 2 * SIZE.nameWords) continue;
      const [start, end] = [words[from].from, words[to - 1].to];
      // In `r1_c2`, a letter and its number stay together.
      const partsNumber = (at: number): boolean =>
        /^\p{L}\d$/u.test(header.slice(Math.max(0, at - 1), at + 1));
      if (/[\s_]/.test(header) && (partsNumber(end) || (partsNumber(start) && to - from > 1))) continue;
      const [raterKey, variableKey] = [plain(words.slice(from, to)), plain(words.toSpliced(from, to - from))];
      cuts.push({
        field,
        side,
        raterKey,
        variableKey,
        rater: header.slice(start, end),
        variable: tidied(header.slice(0, start) + header.slice(end)),
      });
    }
  }
  return cuts;
}

/** A header that comes twice is told apart by a number. */
export function distinctHeaders(fields: Field[]): string[] {
  const same = group(fields, ({ header }) => header.toLowerCase());
  return fields.map((field) => {
    const twins = same.get(field.header.toLowerCase()) ?? [];
    return twins.length > 1 && field.header ? `${field.header} ${twins.indexOf(field) + 1}` : field.header;
  });
}

/** Sets of two or more columns with the same variable and scale, and different raters. */
function families(cuts: Cut[], fit = sameScale): Cut[][] {
  return [...group(cuts, ({ variableKey }) => variableKey).values()]
    .filter((same) => same.length > 1)
    .flatMap((same) =>
      byScale(
        [...new Map(same.map((cut) => [cut.raterKey, cut])).values()],
        ({ field }) => field.profile,
        fit,
      ),
    )
    .filter(
      (family) => family.length > 1 && new Set(family.map(({ field }) => field)).size === family.length,
    );
}

/** Where a header could be cut in two places, the place that is usual for these raters counts. */
function crossed(cuts: Cut[], fit = sameScale): Cut[][] {
  const sides = rollup(
    cuts,
    (some) => some.length,
    ({ side }) => side,
  );
  const weight = ({ side, raterKey }: Cut): number => (raterKey ? (sides.get(side) ?? 0) : 0);
  const inOrder = cuts.toSorted((a, b) => weight(a) - weight(b));
  const once = [...new Map(inOrder.map((cut) => [cut.field, cut])).values()].sort(
    (a, b) => a.field.at - b.field.at,
  );
  const usable = families(once, fit).flat();
  const times = rollup(
    usable,
    (some) => some.length,
    ({ raterKey }) => raterKey,
  );
  return families(
    usable.filter(({ raterKey }) => (times.get(raterKey) ?? 0) > 1),
    fit,
  ).sort((a, b) => a[0].field.at - b[0].field.at);
}

/** Numbers, single letters and nothing at all stand for raters more often than for variables. */
function axisPoints(names: string[]): number {
  const isMark = (name: string): boolean => /^(\d*|\p{L})$/u.test(name);
  const isNumbered = (name: string): boolean => namesOneItem(name) || /^(d|domain)[ _]?\d/i.test(name);
  // A final column stands beside the raters' own.
  const settled = names.some(mentionsConsensus) ? POINTS.fair : 0;
  return (
    settled +
    raterPoints(names) +
    (mean(names, (name) => (isMark(name) ? POINTS.slight : isNumbered(name) ? -POINTS.fair : 0)) ?? 0)
  );
}

function scoreOf(variables: Cut[][], columns: number): number {
  const raters = [...new Map(variables.flat().map(({ raterKey, rater }) => [raterKey, rater])).values()];
  const names = variables.map(([{ variable }]) => variable);
  const used = sum(variables, (cuts) => cuts.length);
  const coverage = (used / columns) * (used / (raters.length * variables.length));
  const distance =
    mean(
      variables.flatMap((cuts) => pairs(cuts, (a, b) => marginDistance(a.field.profile, b.field.profile))),
    ) ?? 0;
  // Raters are usually the fewer, have the shorter names, and end the header.
  const lengthOf = (texts: string[]): number => sum(texts, (text) => text.length) / texts.length;
  const habits =
    Number(lengthOf(raters) < lengthOf(names)) +
    Number(variables[0][1].side === 'end') -
    2 * Math.log2(raters.length);
  // A word in every variable, as "rev" is when the raters are cut down to "1" and "2", belongs to the raters.
  const [first, ...others] = variables.map(([{ variableKey }]) => variableKey.split(' '));
  const hasStray = first.some((word) => others.every((words) => words.includes(word)));
  const stray = !hasStray ? 0 : raters.every((name) => /^\d+$/.test(name)) ? POINTS.fair : SHARE.few;
  const words = axisPoints(raters) - axisPoints(names) + (POINTS.hint / 2) * habits - stray;
  return 2 * POINTS.strong * coverage - 2 * POINTS.fair * distance + words;
}

/** The ways in which the headers cross raters with two or more variables, best first. Empty columns only complete one. */
export function findGrids(fields: Field[], empty: Field[]): Grid[] {
  const headers = distinctHeaders(fields);
  const cuts = fields.flatMap((field, at) => (field.header ? cutsOf(field, headers[at]) : []));
  const spare = empty.flatMap((field) => cutsOf(field, field.header));
  const byRater = group(cuts, ({ raterKey }) => raterKey);
  const recurring = cuts.filter(({ raterKey }) => (byRater.get(raterKey)?.length ?? 0) > 1);
  const raterSets = rollup(
    families(recurring),
    (same) => sum(same, (family) => family.length) * Math.min(2, same.length),
    (family) =>
      family
        .map(({ raterKey }) => raterKey)
        .sort()
        .join('\t'),
  );
  return [...raterSets]
    .sort((a, b) => b[1] - a[1])
    .slice(0, SAMPLE.grids)
    .map(([raters]) => crossed(raters.split('\t').flatMap((rater) => byRater.get(rater) ?? [])))
    .filter((variables) => variables.length > 1)
    .map((variables) => {
      // Once the raters are known, a variable need not prove its scale again.
      const raters = new Set(variables.flat().map(({ raterKey }) => raterKey));
      const all = crossed(
        [...cuts, ...spare].filter(({ raterKey }) => raters.has(raterKey)),
        touchScales,
      );
      return {
        variables: all.length < variables.length ? variables : all,
        score: scoreOf(variables, fields.length),
      };
    })
    .sort((a, b) => b.score - a.score);
}
