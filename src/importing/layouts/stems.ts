import type { Frame } from '../frame';
import { equalShare, profileOf, shareScale } from '../profile';
import {
  isRaterWord,
  namesComparison,
  namesDecision,
  namesMetadata,
  namesRater,
  namesRating,
  namesStandard,
  plainWords,
  wordsOf,
  type Word,
} from '../vocabulary';
import { highest } from './columnKinds';

export interface Member {
  column: number;
  rater: string;
}

/** Columns whose headers differ only in the part that names the rater. */
export interface Family {
  variable: string;
  members: Member[];
}

export interface Grouping {
  families: Family[];
  /** The headers say in so many words that these are raters. */
  explicit: boolean;
}

/** The first and last word of the part of a header that names the rater. */
type Scheme = (words: Word[], header: string) => [number, number] | undefined;

const ORDINAL = /^(first|second|third|fourth|st|nd|rd|th|primary|secondary)$/;

const raterWord: Scheme = (words) => {
  for (const [at, { text }] of words.entries()) {
    const next = words[at + 1]?.text ?? '';
    if (
      /^(r|ann)$/.test(text)
        ? /^\d+$/.test(next)
        : isRaterWord(text) && /^(\d+|\p{L}|ii+|one|two|three)$/u.test(next)
    )
      return [at, at + 1];
    if (isRaterWord(text) && ORDINAL.test(words[at - 1]?.text ?? ''))
      return [words[at - 1].text.length > 2 ? at - 1 : Math.max(0, at - 2), at];
  }
  return undefined;
};

/** Positions of the words that follow a separator stronger than a space. */
function breaks(words: Word[], header: string): number[] {
  return words.flatMap((word, at) =>
    at > 0 && /\S/.test(header.slice(words[at - 1].to, word.from)) ? [at] : [],
  );
}

const SCHEMES: Scheme[] = [
  raterWord,
  (words, header) => [breaks(words, header).at(-1) ?? words.length, words.length - 1],
  ...[1, 2, 3].map((size): Scheme => (words) => [words.length - size, words.length - 1]),
  (words, header) => [0, (breaks(words, header)[0] ?? 0) - 1],
  ...[1, 2, 3, 4].map((size): Scheme => () => [0, size - 1]),
];

function tidy(text: string): string {
  const bare = text.replace(/\(\s*\)|\[\s*\]/g, '').replace(/([\s_.:-])[\s_.:-]+/g, '$1');
  return bare.replace(/^[\s_.:,/|)\]–-]+|[\s_.:,/|([–-]+$/g, '');
}

function split(header: string, scheme: Scheme): { variable: string; rater: string } | undefined {
  const words = wordsOf(header);
  const [first, last] = scheme(words, header) ?? [-1, -1];
  if (first < 0 || last < first || last >= words.length) return undefined;
  const [from, to] = [words[first].from, words[last].to];
  const variable = tidy(header.slice(0, from) + header.slice(to));
  return variable || scheme === raterWord ? { variable, rater: header.slice(from, to) } : undefined;
}

function collectFamilies(parts: (Member & { variable: string })[]): Family[] {
  const families = new Map<string, Family>();
  const spellings = new Map<string, string>();
  for (const { column, variable, rater } of parts) {
    const name = spellings.get(plainWords(rater)) ?? rater;
    spellings.set(plainWords(rater), name);
    const family = families.get(plainWords(variable)) ?? { variable, members: [] };
    if (!family.members.some((member) => member.rater === name)) family.members.push({ column, rater: name });
    families.set(plainWords(variable), family);
  }
  return [...families.values()];
}

export function ratersOf(families: Family[]): string[] {
  return [...new Set(families.flatMap(({ members }) => members.map((member) => member.rater)))];
}

function groupingOf(frame: Frame, stems: Family[]): Grouping {
  const found = stems.filter(({ members }) => members.length > 1);
  const saysRaters = ({ members }: Family): boolean =>
    members.filter(({ rater }) => namesRater(rater)).length * 2 >= members.length;
  const onOneScale = (family: Family): Family => {
    const { variable, members } = family;
    if (members.every(({ rater }) => namesRater(rater)) || (found.length === 1 && namesRating(variable)))
      return family;
    const isNumber = ({ column }: Member): boolean => profileOf(frame.columns[column]).kind === 'numbers';
    const fit = (one: Member, other: Member): boolean =>
      (isNumber(one) && isNumber(other)) ||
      shareScale(frame.columns[one.column], frame.columns[other.column]);
    const fitting = members.filter((one) => members.some((other) => other !== one && fit(one, other)));
    return { variable, members: namesMetadata(variable) && !namesRating(variable) ? [] : fitting };
  };
  const all = found.map(onOneScale).filter(({ members }) => members.length > 1);
  // Families that happen to share a stem, such as "has PDF" and "has DOI", are not by the same raters.
  const sameRaters = (one: Family, other: Family): boolean =>
    one.members.filter(({ rater }) => other.members.some((member) => member.rater === rater)).length > 1;
  const lead = highest(
    all,
    (one) =>
      1e4 * Number(saysRaters(one)) +
      10 * all.filter((other) => sameRaters(one, other)).length +
      Number(namesRating(one.variable)),
  );
  const families = all.filter(
    (family) => lead && (sameRaters(lead, family) || family.members.every(({ rater }) => namesRater(rater))),
  );
  return { families, explicit: lead !== undefined && saysRaters(lead) };
}

/** Headers that repeat, as they are or with a mark added: the first of each is the first rater's. */
function repeatedHeaders(frame: Frame, columns: number[]): Family[] {
  const headers = columns.map((column) => frame.headers[column]);
  const stems = headers.map((header) => tidy(header.slice(0, wordsOf(header).at(-1)?.from)));
  const seen = new Map<string, number>();
  const parts = headers.map((header, at) => {
    // With two marked copies, as in type, type1 and type2, the bare one is their consensus.
    const isCopy =
      stems[at] !== '' &&
      headers.includes(stems[at]) &&
      stems.indexOf(stems[at]) === stems.lastIndexOf(stems[at]);
    const variable = isCopy ? stems[at] : header;
    seen.set(variable, (seen.get(variable) ?? 0) + 1);
    return { column: columns[at], variable, rater: String(seen.get(variable)) };
  });
  return collectFamilies(parts.filter(({ variable }) => variable !== ''));
}

const sizeOf = ({ families }: Grouping): number =>
  families.reduce((sum, { members }) => sum + members.length, 0);

function likeness(frame: Frame, { families }: Grouping): number {
  const shares = families.map(({ members: [one, other] }) =>
    equalShare(frame.columns[one.column], frame.columns[other.column]),
  );
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

/**
 * The ways in which the headers part into variable and rater: none, one, or two when `tone_ann` could as well
 * be Tone's rating of "ann". Agreement never picks a grouping; it only decides that the user must.
 */
export function groupByStem(frame: Frame, columns: number[]): Grouping[] {
  const groupings = SCHEMES.map((scheme) =>
    collectFamilies(
      columns.flatMap((column) => {
        const parts = split(frame.headers[column], scheme);
        const isRater = parts && !namesComparison(parts.rater) && !namesStandard(parts.rater);
        return isRater && !/^(agree|disagree|conflict|match|diff)$/.test(plainWords(parts.variable))
          ? [{ column, ...parts }]
          : [];
      }),
    ),
  )
    .concat([repeatedHeaders(frame, columns)])
    .map((families) => groupingOf(frame, families))
    .filter(({ families }) => families.length > 0);
  const score = (one: Grouping): number =>
    1e9 * Number(one.explicit) +
    1e4 * sizeOf(one) -
    ratersOf(one.families).length -
    5e3 * Number(ratersOf(one.families).some(namesRating)) +
    5e4 * Number(one.families.some(({ variable }) => namesDecision(variable)));
  const best = highest(groupings, score);
  if (!best) return [];
  if (best.explicit || best.families.length < 2) return [best];
  const rival = groupings.find(
    (other) =>
      other.families.length > 1 &&
      sizeOf(other) === sizeOf(best) &&
      likeness(frame, other) > likeness(frame, best) + 1e-9,
  );
  return rival ? [best, rival] : [best];
}
