import { InputError } from '../study/limits';
import type { Outcome, Reading } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';
import type { Study } from '../study/study';
import type { ImportJobs } from '../worker/importJobs';
import { JobWorker } from '../worker/jobWorker';
import { READING, useImport, type Unsettled } from './importing';
import { inputsOf, stopUnpacking } from './importInputs';
import type { ImportSource } from './importSource';
import { attachToSource, holdResult, replaceStudy, showError, useStore } from './store';

const lane = new JobWorker<ImportJobs>(() => import('../worker/import.worker?worker&inline'));

/** Counts the readings begun, so that one that has been overtaken changes nothing. */
let latest = 0;

export const prepare = (): Promise<unknown> => lane.start();

function settle(unsettled?: Unsettled): void {
  useImport.setState({ progress: undefined, unsettled });
  const waits = unsettled?.question?.needsSecondRater;
  holdResult(
    unsettled?.question &&
      (waits ? 'Waiting for the second rater.' : 'Answer the question about your data to see the result.'),
  );
}

function stopReading(): void {
  latest++;
  if (useImport.getState().progress === undefined) return;
  lane.cancel();
  stopUnpacking();
}

/** Cancels a reading, or drops its question or problem. The current work is as it was. */
export function dismissImport(): void {
  stopReading();
  settle();
}

// Turning to other data, by typing, Undo or a link, abandons an import that has not finished.
useStore.subscribe(({ document }, before) => {
  const { progress, unsettled } = useImport.getState();
  const isOpen = progress !== undefined || unsettled !== undefined;
  if (isOpen && document.study.variables !== before.document.study.variables) dismissImport();
});

/** Reading the same files in another way keeps the user's methods, as far as they still fit. */
function withMethodsOf(before: Study, study: Study): Study {
  const { interval, level, scale, facts, weights, variable, marked } = before.settings;
  const hasSameRaters = String(before.raters) === String(study.raters);
  return {
    ...study,
    settings: {
      ...study.settings,
      interval,
      level,
      scale,
      facts,
      weights: weights === 'custom' ? study.settings.weights : weights,
      variable: variable < study.variables.length ? variable : 0,
      marked: (hasSameRaters && marked) || study.settings.marked,
    },
  };
}

async function finishChecks({ files, options, reading }: ImportSource): Promise<void> {
  const conclude = (change: Partial<Reading>): void =>
    attachToSource(files, (source) =>
      source.reading === reading
        ? { ...source, reading: { ...reading, ...change, checkPending: false } }
        : source,
    );
  const warn = (warning: string): void =>
    conclude({
      warnings: [...reading.warnings, warning],
      offers: [...reading.offers, { label: 'Check for repeated IDs', change: {} }],
    });
  const run = latest;
  try {
    const outcome = await lane.run('check', { inputs: await inputsOf(files), options });
    if (!outcome.question) return conclude({});
    warn('Some IDs repeat, and every row is counted as an item of its own.');
    if (run === latest && useStore.getState().document.source?.files === files)
      settle({ files, options, ...outcome });
  } catch {
    warn('The check for repeated IDs did not finish.');
  }
}

/** `fallback` gives other files to try, when these alone hold only one rater. */
export async function readFiles(files: File[], options: ImportOptions, fallback?: File[]): Promise<void> {
  stopReading();
  const run = latest;
  const report = (progress: number): void => {
    if (run === latest) useImport.setState({ progress });
  };
  report(0);
  showError(undefined);
  holdResult(READING);
  let outcome: Outcome & Pick<Unsettled, 'canRetry'>;
  try {
    const [inputs] = await Promise.all([inputsOf(files), prepare().catch(() => lane.cancel())]);
    if (run !== latest) return;
    outcome = await lane.run('read', { inputs, options }, report);
  } catch (error) {
    const canRetry = !(error instanceof InputError);
    outcome = {
      problem: `${canRetry ? 'The ratings could not be read. ' : ''}${(error as Error).message}`,
      canRetry,
    };
  }
  if (run !== latest) return;
  const { study, ...rest } = outcome;
  if (fallback && rest.question?.needsSecondRater) return readFiles(fallback, options);
  if (!study) return settle({ files, options, ...rest });

  const { document } = useStore.getState();
  const source = rest.reading && { files, options, reading: rest.reading };
  settle();
  replaceStudy(document.source?.files === files ? withMethodsOf(document.study, study) : study, source);
  if (source?.reading.checkPending) await finishChecks(source);
}

export function openFiles(files: File[], isEdit: boolean): Promise<void> {
  const { unsettled } = useImport.getState();
  const waiting = !isEdit && unsettled?.question?.needsSecondRater ? unsettled.files : undefined;
  return readFiles(files, {}, waiting && [...waiting, ...files]);
}
