import { isWholeTable } from '../study/countEdits';
import { blankStudy } from '../study/tableStudy';
import { LINK_NOT_LOADED } from '../text/messages/entries';
import { Cancelled } from '../worker/jobWorker';
import { isExampleFile } from './examples';
import { isSlowToKeep, readEntry, writeEntry } from './historyEntry';
import { commit, currentStudy, holdResult, replaceStudy, showError, useStore, type Document } from './store';

/** A large study is written at a pause in editing, and not at each key. */
const PAUSE_MS = 300;

/** The first screen needs no link, so the code for them comes with the first link or edit. */
let links: typeof import('./links') | undefined;

async function loadLinks(): Promise<typeof import('./links')> {
  try {
    return (links ??= await import('./links'));
  } catch {
    throw new Error(LINK_NOT_LOADED);
  }
}

/** The document that a reload brings back. */
let kept: Document | undefined;

/** The fragment that was last written, which stands for the study on the page. */
let written: string | undefined;

/** The page may be on its way out until then. Chrome drops the entry's state if its address changes meanwhile. */
let leavingUntil = 0;
const LEAVING_MS = 10_000;

async function writeAddress(): Promise<void> {
  const { document } = useStore.getState();
  const { study } = document;
  // A link that waits for its code or for a worker may come after a reload, so the study is kept first.
  const isPrompt = links && isWholeTable(study) && study.variables.length === 1;
  if (!isPrompt) kept = writeEntry(document) ? document : undefined;
  let fragment: string | undefined;
  try {
    fragment = await (await loadLinks()).linkOf(study);
  } catch (error) {
    // Otherwise the address is emptied below, since it must not go on showing earlier data.
    if (error instanceof Cancelled) return;
  }
  if (document !== useStore.getState().document) return;
  if (performance.now() < leavingUntil) return void setTimeout(() => void writeAddress(), 1000);
  written = fragment ? `#${fragment}` : '';
  kept = writeEntry(document, location.href.split('#')[0] + written) ? document : undefined;
  // Browsers refuse a long burst of changes to the address, some silently and some by throwing.
  if (location.hash !== written) setTimeout(() => void writeAddress(), 1000);
}

async function openFragment(fragment: string): Promise<void> {
  const before = currentStudy().variables;
  holdResult('Opening the link…');
  try {
    const study = await loadLinks()
      .then(({ studyOfLink }) => studyOfLink(fragment))
      .finally(() => holdResult(undefined));
    // Back, or typing, may have come first.
    if (before === currentStudy().variables) replaceStudy(study);
  } catch (error) {
    if (error instanceof Cancelled) return;
    const { example, variables } = currentStudy();
    if (example) useStore.setState({ document: { study: blankStudy(), drafts: [] } });
    else if (variables[0].ratings.count.length > 0) void writeAddress();
    showError((error as Error).message);
  }
}

/** Opens pasted text if it is a link to any copy of the calculator, or the fragment of one. */
export function openLink(text: string): boolean {
  const link = text.trim();
  const fragment = link.slice(link.indexOf('#') + 1);
  const isLink = !/[\n\t]/.test(link) && /^(\w+=[^&]*&)*(row|data|mode)=/.test(fragment);
  if (isLink) void openFragment(fragment);
  return isLink;
}

function wouldLoseWork(): boolean {
  const { document, past } = useStore.getState();
  const hasItems = (one: Document): boolean =>
    !isExampleFile(one) && one.study.variables.some(({ rowOfItem }) => rowOfItem);
  // Ratings from a file that made way for an example, a link or typing live on only as an Undo step.
  return document !== kept || (!hasItems(document) && past.some(hasItems));
}

/** Shows what the history entry stands for: the study kept in it, or else its link, or else the first screen. */
async function followEntry(): Promise<void> {
  const entry = readEntry();
  if (entry) commit(entry);
  else if (location.hash === written) await writeAddress();
  else if (location.hash.length > 1) await openFragment(location.hash);
  else commit(useStore.getInitialState().document);
}

/** Opens the history entry, then keeps it and its address in step with the study, without adding to the history. */
export function syncAddress(): void {
  if (location.hash.length > 1) useStore.setState({ document: { study: blankStudy(), drafts: [] } });
  const standIn = useStore.getState().document;
  // What stood in for the study while it opened is nothing to go back to.
  void followEntry().then(() =>
    useStore.setState(({ past }) => ({ past: past.filter((step) => step !== standIn) })),
  );
  kept = useStore.getState().document;
  let timer: number | undefined;
  useStore.subscribe(({ document }, before) => {
    if (document === before.document) return;
    clearTimeout(timer);
    leavingUntil = 0;
    const isEdit = document.study.items === before.document.study.items;
    if (isSlowToKeep(document.study))
      timer = window.setTimeout(() => void writeAddress(), isEdit ? PAUSE_MS : 0);
    else void writeAddress();
  });
  // A reload may have come before the link was ready.
  if (readEntry()) void writeAddress();
  addEventListener('popstate', () => void followEntry());
  addEventListener('beforeunload', (event) => {
    leavingUntil = performance.now() + LEAVING_MS;
    if (wouldLoseWork()) event.preventDefault();
  });
}
