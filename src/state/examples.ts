import { useStore } from './store';

/** Known by identity and not by name, which a filled-in template shares. */
export const exampleFiles = new WeakSet<File>();

/** The study was read from one of the made-up example files. */
export const useIsExampleFile = (): boolean =>
  useStore(({ document }) => !!document.source?.files.some(({ file }) => exampleFiles.has(file)));
