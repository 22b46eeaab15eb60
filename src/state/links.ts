import { linkParams, linkWithoutData, plainLink, readPlainLink } from '../study/link';
import type { Study } from '../study/study';
import { runJob } from './jobs';

const links = new WeakMap<Study, Promise<string | undefined>>();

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

export async function studyOfLink(fragment: string): Promise<Study> {
  const params = linkParams(fragment);
  return params.has('data') ? runJob('unpack', params.toString()) : readPlainLink(params);
}
