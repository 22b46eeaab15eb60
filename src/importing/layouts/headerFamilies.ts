import type { Frame } from '../frame';
import {
  isRaterWord,
  namesComparison,
  namesRater,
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

/** Headers that repeat, as they are or with a mark added: the first of each is the first rater's. */
function repeatedHeaders(frame: Frame, columns: number[]): Family[] {
  const headers = columns.map((column) => frame.headers[column]).map((header) => header.toLowerCase());
  const marksOf = (header: string): string[] =>
    headers.flatMap((bare) => {
      const isMarked =
        bare.length > 1 &&
        bare !== header &&
        !isRaterWord(header) &&
        (header.startsWith(bare) || header.endsWith(bare));
      return isMarked
        ? [header.startsWith(bare) ? `$${header.slice(bare.length)}` : `${header.slice(0, -bare.length)}$`]
        : [];
    });
  // q10 is no copy of q1, and with two marks, as in type1 and type2, the bare header is their consensus.
  const marks = headers.map((header) =>
    marksOf(header).filter((mark) => !/^\$\d+$/.test(mark) || !/\d$/.test(header.slice(0, 1 - mark.length))),
  );
  const mark = highest([...new Set(marks.flat())], (one) => marks.filter((own) => own.includes(one)).length);
  const isOnlyMark =
    mark !== undefined &&
    !marks.flat().some((other) => other !== mark && other.replace(/\d+/, '') === mark.replace(/\d+/, ''));
  const markName = tidy(mark?.replace('$', '') ?? '');
  const names = isOnlyMark && namesRater(markName) ? ['Other rater', markName] : undefined;
  const seen = new Map<string, number>();
  const parts = headers.map((header, at) => {
    const isCopy = isOnlyMark && marks[at].includes(mark);
    const bare = isCopy ? headers.findIndex((other) => mark.replace('$', () => other) === header) : at;
    const variable = frame.headers[columns[bare] ?? columns[at]];
    const turn = isCopy ? 2 : (seen.get(variable) ?? 0) + 1;
    if (!isCopy) seen.set(variable, turn);
    return { column: columns[at], variable, rater: names?.[turn - 1] ?? String(turn) };
  });
  return collectFamilies(parts.filter(({ variable }) => variable !== ''));
}

/** Every way of parting the headers into a variable and a rater, each as the families that it gives. */
export function headerFamilies(frame: Frame, columns: number[]): Family[][] {
  const byScheme = SCHEMES.map((scheme) =>
    columns.flatMap((column) => {
      const parts = split(frame.headers[column], scheme);
      const isRater = parts && !namesComparison(parts.rater) && !namesStandard(parts.rater);
      return isRater && !/^(agree|disagree|conflict|match|diff)$/.test(plainWords(parts.variable))
        ? [{ column, ...parts }]
        : [];
    }),
  );
  return [...byScheme.map(collectFamilies), repeatedHeaders(frame, columns)];
}
