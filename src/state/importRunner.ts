import type { TextOptions } from '../importing/parse/parseFile';
import { withEarlierChoices } from '../study/countEdits';
import { InputError } from '../study/limits';
import type { Reading } from '../study/reading';
import type { Hints } from '../study/readingOutcome';
import { carrySettings } from '../study/settings';
import { kindOf, type Study } from '../study/study';
import { readingFailed } from '../text/messages/files';
import type { ReadRequest } from '../worker/importJobs';
import { withEditsOf } from './importCarry';
import type { ImportSource, OpenedFile } from './importSource';
import { useImport, type Proposal, type Refusal } from './importState';
import { BrokenQuoteIn, readInWorker, stopWorkers } from './importWorkers';
import { currentStudy, replaceStudy, useStore } from './store';

/** Reads files in the worker. The page's own JSON needs no reading, and gives its study. */
export type Read = (files: OpenedFile[], request: ReadRequest) => Promise<ImportSource | Study>;

let running = { control: new AbortController(), done: Promise.resolve() };
let lastId = 0;

export const opened = (file: File, options: TextOptions = {}): OpenedFile => ({
  id: ++lastId,
  file,
  options,
});

const withOptions = (files: OpenedFile[], id: number, change: TextOptions): OpenedFile[] =>
  files.map((one) => (one.id === id ? opened(one.file, { ...one.options, ...change }) : one));

function close(): void {
  useImport.setState({ progress: undefined, proposal: undefined, refusal: undefined });
}

/** Cancels an import, or drops its proposal or refusal. The current work is as it was. */
export function dismissImport(): void {
  running.control.abort();
  stopWorkers();
  close();
}

export function dismissRefusal(): void {
  useImport.setState({ refusal: undefined });
}

// Turning to other data, by typing, Undo or a link, abandons an import that has not finished.
useStore.subscribe(({ document }, before) => {
  const isUnsettled = Object.values(useImport.getState()).some((part) => part !== undefined);
  if (isUnsettled && document.study.variables !== before.document.study.variables) dismissImport();
});

/** Runs one step of an import in place of any other. If it fails, the proposal so far is kept. */
export function attempt(files: OpenedFile[], step: (read: Read, files: OpenedFile[]) => Promise<void>): void {
  running.control.abort();
  const control = new AbortController();
  const { signal } = control;
  const report = (progress: number): void => {
    if (!signal.aborted) useImport.setState({ progress });
  };
  const read: Read = async (some, request) => {
    const result = await readInWorker(some, request, signal, report);
    return 'saved' in result ? result.saved : { files: some, ...result };
  };
  const refusalFor = (error: Error): Refusal => {
    if (error instanceof BrokenQuoteIn) {
      const run = (): void => attempt(withOptions(files, error.file.id, { plainQuotes: true }), step);
      return { message: error.message, remedy: { label: 'Read quotation marks as ordinary text', run } };
    }
    if (error instanceof InputError) return { message: error.message };
    const remedy = { label: 'Try again', run: () => attempt(files, step) };
    return { message: readingFailed(error.message), remedy };
  };
  useImport.setState({ progress: 0, refusal: undefined });
  const done = step(read, files).catch((error: Error) => {
    if (signal.aborted) return;
    const { proposal } = useImport.getState();
    useImport.setState({
      progress: undefined,
      proposal: proposal && { ...proposal, asked: undefined },
      refusal: refusalFor(error),
    });
  });
  running = { control, done };
}

export function propose(proposal: Proposal): void {
  useImport.setState({ progress: undefined, proposal });
}

/** Ends the import with this study as the document, taking nothing over from the earlier work. */
export function openAsItIs(study: Study, source?: ImportSource): void {
  close();
  replaceStudy(study, source);
}

/** Makes the proposal's study the document, with as much of the user's earlier work as still applies. */
export function adopt({ files, facts, outcome, continues }: Proposal): void {
  if (!outcome.study) return;
  const { study: earlier, source } = useStore.getState().document;
  const asRead = (continues || outcome.reused) && source?.outcome.study;
  const study = asRead
    ? carrySettings(earlier.settings, withEditsOf(earlier, asRead, outcome.study), 'reading')
    : withEarlierChoices(earlier, outcome.study);
  openAsItIs(study, { files, facts, outcome });
}

const newestFile = (proposal?: Proposal): File | undefined => proposal?.files.at(-1)?.file;

/** Waits for the last change to be applied, so that what is accepted is what was asked for. */
export async function acceptProposal(): Promise<void> {
  const [step, before] = [running, useImport.getState()];
  await step.done;
  const { proposal, refusal } = useImport.getState();
  // Neither a change that failed nor files that came meanwhile are what the user accepted.
  if (
    proposal &&
    step === running &&
    refusal === before.refusal &&
    newestFile(proposal) === newestFile(before.proposal)
  )
    adopt(proposal);
}

function revise(request: ReadRequest, files = useImport.getState().proposal?.files ?? []): void {
  attempt(files, async (read, current) => {
    const source = await read(current, request);
    const { proposal } = useImport.getState();
    if (!proposal || !('outcome' in source)) return;
    const others = 'reading' in request ? proposal.outcome.others : source.outcome.others;
    const { reused } = proposal.outcome;
    propose({
      ...proposal,
      ...source,
      outcome: { ...source.outcome, others, reused },
      asked: undefined,
      isChanged: true,
    });
  });
}

export function changeReading(reading: Reading): void {
  const { proposal } = useImport.getState();
  if (!proposal) return;
  // The next change must build on this one, even if it comes before the worker has answered.
  useImport.setState({ proposal: { ...proposal, asked: reading } });
  revise({ reading });
}

/** Proposes a reading again, for other tables or another meaning of them. */
export function changeTables(hints: Hints): void {
  revise({ hints: { earlier: useImport.getState().proposal?.outcome.reading, ...hints } });
}

export function changeTextOptions(id: number, change: TextOptions): void {
  const { proposal } = useImport.getState();
  if (proposal)
    revise({ hints: { earlier: proposal.outcome.reading } }, withOptions(proposal.files, id, change));
}

/** The reading of the current study, with the raters' kinds as they have been set since. */
export function currentReading({ outcome: { reading, study: asRead } }: ImportSource): Reading {
  const study = currentStudy();
  const changed = study.raters.flatMap((name, rater) => {
    const position = asRead?.raters.indexOf(name) ?? -1;
    const kind = kindOf(study, rater);
    return asRead && position >= 0 && kindOf(asRead, position) !== kind ? [[name, kind] as const] : [];
  });
  return changed.length === 0
    ? reading
    : { ...reading, raters: new Map([...(reading.raters ?? []), ...changed]) };
}

/** Shows the reading of the files that wait for a second rater, or else of the current study. */
export function showReading(): void {
  const { proposal } = useImport.getState();
  const { source } = useStore.getState().document;
  if (proposal) return propose({ ...proposal, waits: false });
  if (!source) return;
  propose({ ...source, continues: true });
  const reading = currentReading(source);
  if (reading !== source.outcome.reading) changeReading(reading);
}

/** Reads the current study's files in another way, with no screen. */
export function readAgain(reading: Reading): void {
  const { source } = useStore.getState().document;
  if (!source) return;
  attempt(source.files, async (read, files) => {
    const again = await read(files, { reading });
    if ('outcome' in again) (again.outcome.study ? adopt : propose)({ ...again, continues: true });
  });
}
