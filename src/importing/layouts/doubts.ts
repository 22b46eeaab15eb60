import type { Column } from '../parse/column';
import { columnName, type Frame } from '../frame';
import { namesFlag, plainWords } from '../vocabulary';
import { listed, quoted, quotedList } from '../wording';
import { breaksTies, follower, kinship, revises } from './evidence';
import type { Family } from './headerFamilies';
import { looksLikePerson } from './raterColumns';
import { oneVariable } from './raterFamilies';
import { ratersOf, swapped } from './stems';

/** A question, and the reading that each answer stands for. */
export interface Doubt {
  text: string;
  answers: { label: string; families: Family[] }[];
}

/** Comparing every pair of columns is too slow beyond this. */
const MOST_COMPARED = 80;

const columnsOf = ({ members }: Family): number[] => members.map(({ column }) => column);
const cellsIn = (frame: Frame, columns: number[]): Column[] => columns.map((column) => frame.columns[column]);

function doubtAboutRevision(frame: Frame, families: Family[]): Doubt | undefined {
  if (families.length > MOST_COMPARED) return undefined;
  const pairOf = (family: Family): Column[] => cellsIn(frame, columnsOf(family).slice(0, 2));
  const revised = families.filter((later) =>
    families.some((earlier) => earlier !== later && revises(pairOf(earlier), pairOf(later))),
  );
  if (revised.length === 0 || revised.length === families.length) return undefined;
  const names = revised.flatMap(columnsOf).map((column) => columnName(frame, column));
  return {
    text: `${quotedList(names)} repeat other columns, with most disagreements settled. What are they?`,
    answers: [
      {
        label: 'Ratings revised after discussion',
        families: families.filter((one) => !revised.includes(one)),
      },
      { label: 'Independent ratings', families },
    ],
  };
}

/** Parts columns into sets that rise and fall together. Columns with too few items in common stay together. */
function kindredSets(frame: Frame, columns: number[]): number[][] {
  if (columns.length > MOST_COMPARED) return [columns];
  const links = columns.flatMap((one, at) =>
    columns
      .slice(0, at)
      .map((other) => ({ one, other, tie: kinship(frame.columns[one], frame.columns[other]) })),
  );
  const strongest = Math.max(
    ...links.map(({ tie }) => (tie && tie.strength > 2 * tie.noise ? tie.strength : 0)),
  );
  const apart = links.filter(
    ({ tie }) => tie && strongest > 0 && tie.strength < Math.min(0.5 * strongest, strongest - 3 * tie.noise),
  );
  const setOf = new Map(columns.map((column) => [column, [column]]));
  for (const link of links.toSorted((a, b) => Number(!a.tie) - Number(!b.tie))) {
    if (apart.includes(link) || setOf.get(link.one) === setOf.get(link.other)) continue;
    const ends = [link.one, link.other].map((end) => setOf.get(end) ?? []);
    const spans = ({ one, other }: typeof link): boolean =>
      ends.every((set) => set.includes(one) !== set.includes(other));
    if (!link.tie && apart.some(spans)) continue;
    const joined = ends.flat().sort((a, b) => a - b);
    for (const column of joined) setOf.set(column, joined);
  }
  return [...new Set(setOf.values())];
}

/** `chosen` are the raters by their headers, and `others` the unexplained columns with the same labels. */
function doubtAboutRaters(frame: Frame, chosen: number[], others: number[]): Doubt | undefined {
  if (chosen.length + others.length < 3) return undefined;
  const header = (column: number): string => frame.headers[column];
  const names = (columns: number[]): string[] => columns.map((column) => columnName(frame, column));
  const stemOf = (column: number): string => plainWords(header(column)).replace(/\d+|\b\p{L}\b/gu, '#');
  const isOneSeries = new Set(chosen.map(stemOf)).size === 1;

  const settles = chosen.length === 3 && breaksTies(cellsIn(frame, chosen)) === 'mostly';
  const mayFollow = !isOneSeries && chosen.length <= 8 && kindredSets(frame, chosen).length === 1;
  const odd = settles ? 2 : mayFollow ? follower(cellsIn(frame, chosen)) : undefined;
  if (odd !== undefined) {
    const kept = chosen.toSpliced(odd, 1);
    const how = settles
      ? `is mostly filled in where ${quotedList(names(kept))} disagree`
      : `never differs from ${quotedList(names(kept))} when they agree`;
    return {
      text: `${quoted(names(chosen)[odd])} ${how}. What is it?`,
      answers: [
        { label: 'The decision agreed afterwards', families: oneVariable(frame, kept) },
        { label: 'Another independent rater', families: oneVariable(frame, chosen) },
      ],
    };
  }

  const isOwnVoice = (column: number): boolean =>
    !breaksTies(cellsIn(frame, [...chosen.slice(0, 2), column])) &&
    follower(cellsIn(frame, [...chosen.slice(0, 8), column])) === undefined &&
    chosen.slice(0, 8).some((rater) => kinship(frame.columns[rater], frame.columns[column]));
  const all = [...chosen, ...others.filter(isOwnVoice)].sort((a, b) => a - b);
  if (all.length < 3 || (isOneSeries && all.length === chosen.length)) return undefined;
  const kindred = kindredSets(frame, all).filter((set) => set.length > 1);
  const plain = chosen.filter((column) => !namesFlag(header(column)));
  const isChosen = (set: number[]): boolean => set.join() === chosen.join();
  const isConfirmed =
    kindred.some(isChosen) || (isOneSeries && kindred.flat().every((one) => chosen.includes(one)));
  if (isConfirmed && plain.length === chosen.length) return undefined;
  const people = all.filter((column) => looksLikePerson(header(column)) && !namesFlag(header(column)));
  const sets = [...kindred.slice(0, 5), people, plain, chosen].filter((set) => set.length > 1);
  return {
    text: `${quotedList(names(all))} hold the same labels, but may not all be raters. Which are the raters?`,
    answers: [...new Map(sets.map((set) => [set.join(), set])).values()].map((set) => ({
      label: listed(names(set)),
      families: oneVariable(frame, set),
    })),
  };
}

/** What must be asked before the first of these readings is used. */
export function doubtAbout(frame: Frame, readings: Family[][], others: number[]): Doubt | undefined {
  const [first] = readings;
  // "Ann, Bo, Ann 2, Bo 2" may be taken either way round.
  const revision =
    first.length > 1
      ? (doubtAboutRevision(frame, first) ?? doubtAboutRevision(frame, swapped(first)))
      : undefined;
  if (revision) return revision;
  if (readings.length > 1) {
    const answers = readings.map((families) => ({ label: listed(ratersOf(families)), families }));
    return { text: 'Which of these are the raters?', answers };
  }
  return first.length === 1 ? doubtAboutRaters(frame, columnsOf(first[0]), others) : undefined;
}
