import { InputError } from '../study/limits';
import type { Reading, TablePlace } from '../study/reading';
import type { Hints, Notice, Outcome } from '../study/readingOutcome';
import { READING_PROBLEMS } from '../text/messages/reading';
import { outcomeOf, visiblePlaces } from './outcome';
import type { ParsedFile } from './parse/parseFile';
import { countProposals } from './propose/counts';
import { withoutFollowers } from './propose/followers';
import type { Proposal } from './propose/layout';
import { proposeFor } from './propose/propose';
import { detailsOf, haveSameHeaders, reusedReading } from './propose/reuse';
import { tableNames } from './propose/stack';
import { tableAt, type Table } from './tables/table';
import { POINTS, SAMPLE, SHOWN } from './thresholds';
import { RECOGNISERS } from './tools/recognisers';

/** Notices that say how the files were read, and give no cause to doubt it. */
const HARMLESS: Notice['about'][] = ['firstVotes', 'maybeAsYes', 'spansLeftOut'];

function toolProposals(files: ParsedFile[], tables: Table[], { each, tables: chosen }: Hints): Proposal[] {
  for (const { tool, layOut, details, isSecondBest } of RECOGNISERS) {
    const laidOut = layOut(tables, files);
    if (!laidOut) continue;
    return proposeFor(laidOut, each, chosen !== undefined).map(({ reading, score, atOnce }, _, all) => ({
      reading: { ...details, ...reading, tool },
      score:
        score -
        Math.max(...all.map((one) => one.score)) +
        (isSecondBest ? POINTS.raterRows : 2 * POINTS.recognised),
      atOnce: atOnce && !isSecondBest,
    }));
  }
  return [];
}

function rankedProposals(files: ParsedFile[], places: TablePlace[], hints: Hints): Proposal[] {
  const tables = places.map((place) => tableAt(files, place)).filter(({ size }) => size > 0);
  const isChosen = hints.tables !== undefined;
  const canBeCounts = !hints.each && places.every(({ headerRow }) => headerRow === undefined);
  const counts = canBeCounts ? places.flatMap((place) => countProposals(files, place)) : [];
  const tools = tables.length > 0 ? toolProposals(files, tables, hints) : [];
  const plain = tables.length > 0 ? proposeFor(tables, hints.each, isChosen) : [];
  // Whatever the user said of the header and the last row stays with the reading.
  const placed = (reading: Reading): Reading => ({
    ...reading,
    tables: reading.tables.map((table) => ({
      ...table,
      ...hints.tables?.find(({ file, sheet }) => file === table.file && sheet === table.sheet),
      columns: table.columns,
      names: table.names,
    })),
  });
  return [
    ...counts.map((proposal) => ({ ...proposal, atOnce: proposal.atOnce && places.length === 1 })),
    ...tools,
    ...plain.map((proposal) => ({
      ...proposal,
      atOnce: proposal.atOnce && tools.length + counts.length === 0,
    })),
  ]
    .sort((a, b) => b.score - a.score)
    .map((proposal) => ({ ...proposal, reading: placed(proposal.reading) }));
}

/** The earlier reading stays as it is, and the files that it does not read become one more stage. */
function withStageAdded(files: ParsedFile[], earlier: Reading): Reading | undefined {
  const firstNew = 1 + Math.max(...earlier.tables.map(({ file }) => file));
  const places = visiblePlaces(files).filter(({ file }) => file >= firstNew);
  if (places.length === 0 || earlier.counts) return undefined;
  const one = {
    ...earlier,
    tables: earlier.tables.filter(({ names }) => names?.group === earlier.tables[0].names?.group),
  };
  const added =
    reusedReading(files, places, one) ??
    rankedProposals(files, places, {}).find(({ reading }) => reading.tool === earlier.tool && !reading.counts)
      ?.reading;
  if (!added) return undefined;
  const [before, after] = tableNames([earlier, added].map(({ tables }) => tableAt(files, tables[0])));
  const hasStages = earlier.tables.some(({ columns }) => columns.some(({ role }) => role === 'group'));
  const tables = [
    ...earlier.tables.map((table) =>
      hasStages ? table : { ...table, names: { group: before, ...table.names } },
    ),
    ...added.tables.map((table) => ({ ...table, names: { ...table.names, item: undefined, group: after } })),
  ];
  return { ...earlier, tables, stages: true };
}

/** Applies a reading as it stands. Details that it leaves open get the answers proposed for its roles. */
export function applyReading(files: ParsedFile[], reading: Reading): Outcome {
  return outcomeOf(files, reading);
}

/** Applies the best reading of the files, and lists the others. It throws only if they hold no table at all. */
export function proposeReading(files: ParsedFile[], hints: Hints = {}): Outcome {
  const { earlier, tables, each } = hints;
  const places = tables ?? visiblePlaces(files);
  const proposals = rankedProposals(files, places, hints);
  if (proposals.length === 0) throw new InputError(READING_PROBLEMS.empty(files[0].name));
  const readings = proposals.map(({ reading }) => reading);
  const isFresh = !tables && !each;
  const kept =
    earlier &&
    (isFresh
      ? reusedReading(files, places, earlier)
      : each === 'stage' && !tables
        ? withStageAdded(files, earlier)
        : undefined);
  const rolesOf = (reading: Reading): string =>
    JSON.stringify([
      reading.tool,
      reading.counts,
      reading.tables.map(({ file, sheet, names, columns }) => [file, sheet, names, columns]),
    ]);
  const othersThan = (...shown: Reading[]): Reading[] =>
    [...new Map(readings.map((one) => [rolesOf(one), one])).values()]
      .filter((one) => !shown.map(rolesOf).includes(rolesOf(one)))
      .slice(0, SHOWN.others);
  const isSettled = ({ study, account }: Outcome): boolean =>
    study !== undefined &&
    !account?.questions.some(({ open }) => open) &&
    !account?.notices.some(({ about }) => !HARMLESS.includes(about));
  if (kept) {
    const outcome = outcomeOf(files, kept);
    const atOnce =
      isFresh &&
      proposals[0].atOnce === true &&
      rolesOf(kept) === rolesOf(readings[0]) &&
      isSettled(outcome) &&
      Object.keys(detailsOf(kept)).length === 0;
    if (outcome.study || !isFresh) return { ...outcome, atOnce, reused: isFresh, others: othersThan(kept) };
  }

  const isRelated = (reading: Reading): boolean =>
    !isFresh ||
    (reading.tool === earlier?.tool &&
      !reading.counts &&
      haveSameHeaders(
        earlier?.tables[0] ?? reading.tables[0],
        reading.tables[0].columns.map(({ header }) => header),
      ));
  const withDetails = (reading: Reading): Reading =>
    earlier && isRelated(reading) && (!isFresh || reading.tool)
      ? { ...reading, ...detailsOf(earlier), repeats: reading.repeats }
      : reading;
  // A proposal that pairs nothing gives way to the next that does.
  const pairsNothing = ({ account }: Outcome): boolean => account?.compared === 0;
  let outcome = outcomeOf(files, withDetails(readings[0]));
  let rank = 0;
  for (
    let next = 1;
    next < Math.min(readings.length, SAMPLE.candidates) &&
    rank === 0 &&
    pairsNothing(outcome) &&
    !readings[0].tool;
    next++
  ) {
    const other = outcomeOf(files, withDetails(readings[next]));
    if (other.study) [outcome, rank] = [other, next];
  }
  const trimmed = outcome.study && withoutFollowers(outcome.reading, outcome.study);
  if (trimmed)
    return { ...outcomeOf(files, trimmed), others: [outcome.reading, ...othersThan(readings[rank])] };
  return {
    ...outcome,
    atOnce: rank === 0 && isFresh && proposals[0].atOnce === true && isSettled(outcome),
    others: othersThan(readings[rank]),
  };
}
