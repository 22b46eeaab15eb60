import { linkOf } from '../../state/links';
import type { Study } from '../../study/study';
import { linkNote, TOO_LONG_FOR_LINK } from '../../text/sharing';
import { copy } from '../kit/ActionButton';

/** Returns what the user should know of the link, if anything. */
export async function copyLink(study: Study): Promise<string | undefined> {
  const fragment = await linkOf(study);
  if (!fragment) throw new Error(TOO_LONG_FOR_LINK);
  // A copy on disk has a path that is no use to anyone else, and may hold a user name.
  const isOnDisk = location.protocol === 'file:';
  await copy(`${isOnDisk ? '' : location.href.split('#')[0]}#${fragment}`);
  return linkNote(study, fragment, isOnDisk);
}
