import { linkOf } from '../../state/links';
import type { Study } from '../../study/study';
import { linkNote, TOO_LONG_FOR_LINK } from '../../text/sharing';

/** The link to hand on, and what the user should know of it, if anything. */
export async function sharedLink(study: Study): Promise<{ address: string; note?: string }> {
  const fragment = await linkOf(study);
  if (!fragment) throw new Error(TOO_LONG_FOR_LINK);
  // A copy on disk has a path that is no use to anyone else, and may hold a user name.
  const isOnDisk = location.protocol === 'file:';
  const address = `${isOnDisk ? '' : location.href.split('#')[0]}#${fragment}`;
  return { address, note: linkNote(study, fragment, isOnDisk) };
}
