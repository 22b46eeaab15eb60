import { READER_NOT_LOADED } from '../text/messages/importing';
import { openLink } from './address';
import type { Opening } from './importArrival';
import { PASTE_NAME, useImport } from './importState';
import { prepareAnalysis } from './jobs';

const loadImporter = (): Promise<typeof import('./importArrival')> => import('./importArrival');

export const useReadingOpen = (): boolean => useImport(({ proposal }) => !!proposal && !proposal.waits);

export function importFiles(files: File[], opening: Opening = 'new'): void {
  if (files.length === 0) return;
  useImport.setState({ progress: 0, refusal: undefined });
  loadImporter().then(
    ({ openFiles }) => openFiles(files, opening),
    () => {
      const remedy = { label: 'Try again', run: () => importFiles(files, opening) };
      useImport.setState({ progress: undefined, refusal: { message: READER_NOT_LOADED, remedy } });
    },
  );
}

/** Opens an example's files with their proposed reading accepted. */
export const openExample = (files: File[]): void => importFiles(files, 'example');

/** `isEdit`: the text is a changed form of the last one. */
export function importText(text: string, isEdit = false): void {
  if (text.trim() === '' || openLink(text)) return;
  importFiles([new File([text], PASTE_NAME)], isEdit ? 'edit' : 'new');
}

/** Gets the reader ready while the user is still choosing. A failure shows when it is needed. */
export function prepareImport(): void {
  prepareAnalysis();
  void Promise.allSettled([import('./importWorkers').then(({ warmUp }) => warmUp()), loadImporter()]);
}
