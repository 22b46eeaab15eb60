import { create } from 'zustand';
import type { Outcome } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';
import { openLink } from './address';
import { holdResult, showError } from './store';

/** Files that gave no study: they raised a question, or a problem. */
export interface Unsettled extends Omit<Outcome, 'study'> {
  files: File[];
  options: ImportOptions;
  /** The fault was the page's, so the same files may work next time. */
  canRetry?: boolean;
}

interface ImportState {
  /** From 0 to 1, while files are being read. */
  progress?: number;
  unsettled?: Unsettled;
}

export const useImport = create<ImportState>(() => ({}));

export const READING = 'Reading the ratings…';

const loadRunner = (): Promise<typeof import('./importRunner')> => import('./importRunner');

/** `isEdit`: the files replace the last ones, and cannot be the second rater that those wait for. */
export function importFiles(files: File[], isEdit = false): void {
  if (files.length === 0) return;
  holdResult(READING);
  loadRunner().then(
    (runner) => runner.openFiles(files, isEdit),
    () => {
      holdResult(undefined);
      showError('The part of the page that reads ratings could not be loaded. Please try again.');
    },
  );
}

export function importText(text: string, isEdit = false): void {
  if (text.trim() === '' || openLink(text)) return;
  // The byte-order mark leaves no doubt about the encoding.
  importFiles([new File(['\uFEFF', text], 'Pasted text')], isEdit);
}

/** Gets the reader ready while the user is still choosing. A failure shows when it is needed. */
export function prepareImport(): void {
  void Promise.allSettled([loadRunner().then((runner) => runner.prepare())]);
}

export const useReadingOpen = (): boolean => useImport(({ unsettled }) => !!unsettled?.question);

/** Opens an example's files with their proposed reading accepted. */
export const openExample = (files: File[]): void => importFiles(files);
