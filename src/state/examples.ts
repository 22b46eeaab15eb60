import { useStore, type Document } from './store';

/** Known by identity and not by name, which a filled-in template shares. */
export const exampleFiles = new WeakSet<File>();

/** The study was read from one of the made-up example files. */
export const isExampleFile = ({ source }: Document): boolean =>
  !!source?.files.some(({ file }) => exampleFiles.has(file));

export const useIsExampleFile = (): boolean => useStore(({ document }) => isExampleFile(document));

/** An example takes a history entry of its own, so that Back returns to the user's study. */
export function makeWayForExample(): void {
  const { document } = useStore.getState();
  if (!document.study.example && !isExampleFile(document)) history.pushState(history.state, '');
}
