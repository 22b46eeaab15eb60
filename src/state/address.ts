import { isWholeTable } from '../study/countEdits';
import { linkParams, linkWithoutData, plainLink, readPlainLink } from '../study/link';
import type { Study } from '../study/study';
import { blankStudy } from '../study/tableStudy';
import { Cancelled } from '../worker/jobWorker';
import { isSlowToKeep, readEntry, writeEntry } from './historyEntry';
import { runJob } from './jobs';
import { commit, currentStudy, holdResult, replaceStudy, showError, useStore, type Document } from './store';

/** A large study is written at a pause in editing, and not at each key. */
const PAUSE_MS = 300;

const links = new WeakMap<Study, Promise<string | undefined>>();

/** The document that a reload brings back. */
let kept: Document | undefined;

/** The fragment that was last written, which stands for the study on the page. */
let written: string | undefined;

/** The study's fragment, or undefined if it is too large for a link. */
export function linkOf(study: Study): Promise<string | undefined> {
  const known = links.get(study);
  if (known) return known;
  const plain = plainLink(study);
  const link = plain
    ? Promise.resolve(plain)
    : runJob('pack', { ...study, items: undefined }).then((packed) => packed ?? linkWithoutData(study));
  links.set(study, link);
  link.catch(() => links.delete(study));
  return link;
}

async function writeAddress(): Promise<void> {
  const { document } = useStore.getState();
  const { study } = document;
  // A link that takes a worker may come after a reload, so the study is kept first.
  if (!isWholeTable(study) || study.variables.length > 1) kept = writeEntry(document) ? document : undefined;
  let fragment: string | undefined;
  try {
    fragment = await linkOf(study);
  } catch (error) {
    // Otherwise the address is emptied below, since it must not go on showing earlier data.
    if (error instanceof Cancelled) return;
  }
  if (document !== useStore.getState().document) return;
  written = fragment ? `#${fragment}` : '';
  kept = writeEntry(document, location.href.split('#')[0] + written) ? document : undefined;
  // Browsers refuse a long burst of changes to the address, some silently and some by throwing.
  if (location.hash !== written) setTimeout(() => void writeAddress(), 1000);
}

async function openFragment(fragment: string): Promise<void> {
  try {
    const params = linkParams(fragment);
    if (!params.has('data')) return replaceStudy(readPlainLink(params));
    holdResult('Opening the link…');
    replaceStudy(await runJob('unpack', params.toString()).finally(() => holdResult(undefined)));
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
  const hasItems = ({ study }: Document): boolean => study.variables.some(({ rowOfItem }) => rowOfItem);
  // Ratings from a file that made way for an example, a link or typing live on only as an Undo step.
  return document !== kept || (!hasItems(document) && past.some(hasItems));
}

/** Shows what the history entry stands for: the study kept in it, or else its link, or else the first screen. */
function followEntry(): void {
  const entry = readEntry();
  if (entry) commit(entry);
  else if (location.hash === written) void writeAddress();
  else if (location.hash.length > 1) void openFragment(location.hash);
  else commit(useStore.getInitialState().document);
}

/** Opens the history entry, then keeps it and its address in step with the study, without adding to the history. */
export function syncAddress(): void {
  if (location.hash.length > 1) useStore.setState({ document: { study: blankStudy(), drafts: [] } });
  followEntry();
  useStore.setState({ past: [] });
  kept = useStore.getState().document;
  let timer: number | undefined;
  useStore.subscribe(({ document }, before) => {
    if (document === before.document) return;
    clearTimeout(timer);
    const isEdit = document.study.items === before.document.study.items;
    if (isSlowToKeep(document.study))
      timer = window.setTimeout(() => void writeAddress(), isEdit ? PAUSE_MS : 0);
    else void writeAddress();
  });
  // A reload may have come before the link was ready.
  if (readEntry()) void writeAddress();
  addEventListener('popstate', followEntry);
  addEventListener('beforeunload', (event) => wouldLoseWork() && event.preventDefault());
}
