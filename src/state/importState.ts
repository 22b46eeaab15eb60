import { create } from 'zustand';
import type { Reading } from '../study/reading';
import { HOLDS } from '../text/messages/importing';
import type { ImportSource, OpenedFile } from './importSource';
import { holdResult } from './store';

/** What newly opened files are to the earlier ones. `together` reads all as if they had been opened at once. */
export type Relation = 'replace' | 'together' | 'rater' | 'stage';

export interface Arrival {
  earlier: ImportSource;
  added: OpenedFile[];
  relation: Relation;
}

/** A reading that the user has not accepted yet. */
export interface Proposal extends ImportSource {
  /** Present when the files could also stand in another relation to earlier ones. */
  arrival?: Arrival;
  /** The files are those of the current study, with or without others. */
  continues?: boolean;
  /** They hold one rater's ratings, so the page asks for more in place of showing the reading. */
  waits?: boolean;
  /** A change to the reading that the worker has not applied yet. */
  asked?: Reading;
  /** The user has changed the reading. */
  isChanged?: boolean;
}

export interface Refusal {
  message: string;
  remedy?: { label: string; run: () => void };
}

interface ImportState {
  /** From 0 to 1, while files are being read. */
  progress?: number;
  proposal?: Proposal;
  refusal?: Refusal;
}

export const useImport = create<ImportState>(() => ({}));

export const PASTE_NAME = 'Pasted text';

// Whatever is unsettled, the earlier result must not be taken for the new files'.
useImport.subscribe(({ progress, proposal, refusal }) => {
  if (proposal) holdResult(proposal.waits ? HOLDS.waiting : HOLDS.proposed);
  else if (progress !== undefined) holdResult(HOLDS.reading);
  else holdResult(refusal && HOLDS.refused);
});
