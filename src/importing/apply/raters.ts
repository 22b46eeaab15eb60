import type { RaterUse, Reading } from '../../study/reading';
import { defaultRaterName } from '../../study/study';
import { READING_NAMES } from '../../text/messages/reading';
import { mentionsModel, mentionsReference } from '../tables/words';

/** E-mail addresses lose their domain, and bare numbers become "Rater 3". */
export function raterNames(written: string[]): string[] {
  const times = new Map<string, number>();
  return written.map((full, at) => {
    const name = /^\d+$/.test(full)
      ? READING_NAMES.rater(full)
      : full.replace(/(?<=\S)@\S+/g, '') || defaultRaterName(at);
    times.set(name, (times.get(name) ?? 0) + 1);
    return times.get(name) === 1 ? name : `${name} (${times.get(name)})`;
  });
}

/** A crowd worker's ID may happen to hold "AI" or "GT". */
const isCode = (name: string): boolean => /^[A-Z\d]{8,}$/.test(name);

/** The user's choice, or what the name says. With no person to compare them with, models are simply the raters. */
export function raterUses(names: string[], { raters }: Reading): RaterUse[] {
  const named = names.map((name): RaterUse =>
    isCode(name)
      ? 'person'
      : mentionsReference(name)
        ? 'reference'
        : mentionsModel(name)
          ? 'model'
          : 'person',
  );
  const uses = names.map((name, at) => raters?.get(name) ?? named[at]);
  if (uses.includes('person')) return uses;
  const standIn = uses.includes('reference') && uses.includes('model') ? 'reference' : undefined;
  return uses.map((use, at) => (!raters?.has(names[at]) && (use === standIn || !standIn) ? 'person' : use));
}
