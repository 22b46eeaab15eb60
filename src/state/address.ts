import { linkParams, linkWithoutData, plainLink, readPlainLink } from '../study/link';
import { shareable } from '../study/save';
import type { Study } from '../study/study';
import { blankStudy } from '../study/tableStudy';
import { Cancelled } from '../worker/jobWorker';
import { runJob } from './jobs';
import { withoutItems } from './results';
import { currentStudy, holdResult, replaceStudy, showError, useStore } from './store';

const links = new WeakMap<Study, Promise<string | undefined>>();

/** The study that the address restores. */
let addressed: Study | undefined;

/** The study's fragment, or undefined if it is too large for a link. */
export function linkOf(study: Study): Promise<string | undefined> {
  const known = links.get(study);
  if (known) return known;
  const plain = plainLink(study);
  const link = plain
    ? Promise.resolve(plain)
    : runJob('pack', withoutItems(study)).then((packed) => packed ?? linkWithoutData(study));
  links.set(study, link);
  link.catch(() => links.delete(study));
  return link;
}

async function writeAddress(): Promise<void> {
  const study = currentStudy();
  let fragment: string | undefined;
  try {
    fragment = await linkOf(study);
  } catch (error) {
    // Otherwise the address is emptied below, since it must not go on showing earlier data.
    if (error instanceof Cancelled) return;
  }
  if (study !== currentStudy()) return;
  const hash = fragment ? `#${fragment}` : '';
  try {
    history.replaceState(null, '', location.href.split('#')[0] + hash);
  } finally {
    // Browsers refuse a long burst of changes to the address, some silently and some by throwing.
    if (location.hash !== hash) setTimeout(() => void writeAddress(), 1000);
    else addressed = fragment ? study : undefined;
  }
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
  const { study, drafts } = useStore.getState().document;
  const losesNames = String(shareable(study).raters) !== String(study.raters);
  return (
    drafts.length > 0 ||
    study !== addressed ||
    losesNames ||
    study.variables.some(({ rowOfItem }) => rowOfItem)
  );
}

/** Opens the address's link, then keeps the address in step with the study without adding to the history. */
export function syncAddress(): void {
  const follow = (): void => void (location.hash.length > 1 ? openFragment(location.hash) : writeAddress());
  if (location.hash.length > 1) {
    useStore.setState({ document: { study: blankStudy(), drafts: [] } });
    follow();
    useStore.setState({ past: [] });
  }
  addressed = currentStudy();
  useStore.subscribe(({ document }, before) => {
    if (document.study !== before.document.study) void writeAddress();
  });
  addEventListener('hashchange', follow);
  addEventListener('beforeunload', (event) => wouldLoseWork() && event.preventDefault());
}
