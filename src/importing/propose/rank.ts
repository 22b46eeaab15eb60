import type { Reading, TablePlace } from '../../study/reading';
import type { Hints } from '../../study/readingOutcome';
import type { ParsedFile } from '../parse/parseFile';
import { tableAt, type Table } from '../tables/table';
import { POINTS } from '../thresholds';
import { RECOGNISERS } from '../tools/recognisers';
import { countProposals } from './counts';
import type { Proposal } from './layout';
import { proposeFor } from './propose';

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

/** Every likely reading of these sheets, best first. */
export function rankedProposals(files: ParsedFile[], places: TablePlace[], hints: Hints): Proposal[] {
  const tables = places.map((place) => tableAt(files, place)).filter(({ size }) => size > 0);
  const isChosen = hints.tables !== undefined;
  const canBeCounts = !hints.each && places.every(({ headerRow }) => headerRow === undefined);
  const counts = canBeCounts ? countProposals(files, places) : [];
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
