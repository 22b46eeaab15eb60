import type { Names } from '../../study/reading';
import { plainWords, SESSION_NAME, wordsOf } from '../tables/words';
import { POINTS } from '../thresholds';
import { tidied } from './grid';
import { raterPoints } from './layout';

/** Parts "KT_time1" into "time1" and "KT". */
function splitSession(name = ''): [session: string, rest: string] | undefined {
  const match = SESSION_NAME.exec(plainWords(name));
  if (!match) return undefined;
  const words = wordsOf(name);
  const first = match.input.slice(0, match.index).split(' ').length - 1;
  const [{ from }, { to }] = [words[first], words[first + match[0].split(' ').length - 1]];
  return [name.slice(from, to), tidied(name.slice(0, from) + name.slice(to))];
}

function withSessionFrom(all: Names[], dimension: 'rater' | 'variable'): Names[] | undefined {
  const found = all.map((names) => splitSession(names[dimension]));
  // Beside `obs1_repeat`, a plain `obs1` or `obs2` is the first session.
  const isRepeated = found.some((split) => split && all.some((names) => names[dimension] === split[1]));
  const splits = found.flatMap((split, at) =>
    split ? [split] : isRepeated ? [['', all[at][dimension]]] : [],
  );
  if (splits.length < all.length || new Set(splits.map(([session = '']) => plainWords(session))).size < 2)
    return undefined;
  return all.map((names, at) => ({ ...names, session: splits[at][0], [dimension]: splits[at][1] }));
}

/** Where what seemed to be raters or variables are occasions, they become sessions. */
export function withSessions(all: Names[]): Names[] {
  const found = withSessionFrom(all, 'variable') ?? withSessionFrom(all, 'rater');
  if (!found || found.some(({ rater }) => rater)) return found ?? all;
  // With sessions alone, the rest of the header names the readers, or else what one reader rated.
  const areReaders = raterPoints(found.map(({ variable = '' }) => variable)) >= POINTS.fair;
  return areReaders ? found.map(({ session, variable }) => ({ session, rater: variable })) : found;
}
