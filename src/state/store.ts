import { create } from 'zustand';
import { EXAMPLES, exampleStudy } from '../study/examples';
import type { Settings } from '../study/settings';
import type { Study } from '../study/study';
import type { ImportSource } from './importSource';

/** What was typed into a grid cell that is not a count, and why not. */
export interface Draft {
  row: number;
  column: number;
  text: string;
  problem: string;
}

/** Everything that Undo brings back. */
export interface Document {
  study: Study;
  drafts: Draft[];
  source?: ImportSource;
  /** The data have been changed since they were read from `source`. */
  edited?: boolean;
}

interface State {
  document: Document;
  past: Document[];
  future: Document[];
  /** Edits in a row with the same key, such as the digits of one count, are one Undo step. */
  stepKey?: string;
  /** Why no result may be shown just now. */
  hold?: string;
  /** A refused link or paste. */
  error?: string;
}

const UNDO_STEPS = 100;

export const useStore = create<State>(() => ({
  document: { study: exampleStudy(EXAMPLES[0]), drafts: [] },
  past: [],
  future: [],
}));

export const useStudy = (): Study => useStore((state) => state.document.study);
export const currentStudy = (): Study => useStore.getState().document.study;

export function commit(document: Document, stepKey?: string): void {
  useStore.setState((state) => ({
    document,
    past:
      stepKey && stepKey === state.stepKey ? state.past : [...state.past, state.document].slice(-UNDO_STEPS),
    future: [],
    stepKey,
    error: undefined,
  }));
}

/** Takes back the edits made under `stepKey`, if they are the last step, as though they had never been made. */
export function revertStep(stepKey: string): void {
  useStore.setState((state) =>
    state.stepKey === stepKey
      ? { document: state.past[state.past.length - 1], past: state.past.slice(0, -1), stepKey: undefined }
      : state,
  );
}

/** The next edit starts an Undo step of its own. */
export function endStep(): void {
  useStore.setState({ stepKey: undefined });
}

export function replaceStudy(study: Study, source?: ImportSource): void {
  commit({ study, drafts: [], source });
}

/** A change of names or methods, which leaves the ratings as they were read. */
export function changeStudy(change: (study: Study) => Study, stepKey?: string): void {
  const { document } = useStore.getState();
  commit({ ...document, study: change(document.study) }, stepKey);
}

export function changeSettings(patch: Partial<Settings>, stepKey?: string): void {
  changeStudy((study) => ({ ...study, settings: { ...study.settings, ...patch } }), stepKey);
}

/** A change to the ratings themselves. */
export function changeData(change: (study: Study) => Study): void {
  const { document } = useStore.getState();
  commit({ ...document, study: change(document.study), edited: true });
}

export function holdResult(hold: string | undefined): void {
  useStore.setState({ hold });
}

export function showError(error: string | undefined): void {
  useStore.setState({ error });
}

export function undo(): void {
  const { document, past, future } = useStore.getState();
  const previous = past.at(-1);
  if (!previous) return;
  useStore.setState({
    document: previous,
    past: past.slice(0, -1),
    future: [document, ...future],
    stepKey: undefined,
  });
}

export function redo(): void {
  const { document, past, future } = useStore.getState();
  if (future.length === 0) return;
  useStore.setState({
    document: future[0],
    past: [...past, document],
    future: future.slice(1),
    stepKey: undefined,
  });
}
