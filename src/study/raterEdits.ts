import type { Ratings } from '../stats/ratings';
import type { Pair } from './settings';
import { withOwnNames } from './ownNames';
import { kindOf, type RaterKind, type Study } from './study';

/** `Study.kinds`, which is absent when all are people. */
export const kindsIfMixed = (kinds: RaterKind[]): RaterKind[] | undefined =>
  kinds.some((kind) => kind !== 'person') ? kinds : undefined;

export function withKind(study: Study, rater: number, kind: RaterKind): Study {
  const kinds = study.raters.map((_, other) => (other === rater ? kind : kindOf(study, other)));
  // Which models and pairs there are to open depends on the kinds.
  const settings = { ...study.settings, openRater: undefined };
  return { ...study, kinds: kindsIfMixed(kinds), settings };
}

export function raterRenamed(study: Study, rater: number, name: string): Study {
  return withOwnNames({ ...study, raters: study.raters.with(rater, name) }, [name], study.raters[rater]);
}

/** In each row the second rater's ratings move to the front, with their sessions still in order. */
function withRatersExchanged(ratings: Ratings): Ratings {
  const { start, rater, session, code } = ratings;
  const source = new Uint32Array(code.length);
  let next = 0;
  for (let row = 0; row < ratings.count.length; row++) {
    for (const who of [1, 0]) {
      for (let at = start[row]; at < start[row + 1]; at++) if (rater[at] === who) source[next++] = at;
    }
  }
  return {
    ...ratings,
    rater: rater.map((_, at) => 1 - rater[source[at]]),
    code: source.map((at) => code[at]),
    ...(session && { session: session.map((_, at) => session[source[at]]) }),
  };
}

/** Rows become columns. With more than two raters only the view turns. */
export function swapped(study: Study, [first, second]: Pair): Study {
  const { settings } = study;
  if (first === second || study.raters.length < 2) return study;
  if (study.raters.length > 2) return { ...study, settings: { ...settings, pair: [second, first] } };
  const variables = study.variables.map(({ ratings, customWeights, ...variable }) => ({
    ...variable,
    ratings: withRatersExchanged(ratings),
    customWeights: customWeights?.map((row, i) => row.map((_, j) => customWeights[j][i])),
  }));
  const openRater = settings.openRater === undefined ? undefined : 1 - settings.openRater;
  return {
    ...study,
    raters: study.raters.toReversed(),
    kinds: study.kinds?.toReversed(),
    variables,
    settings: { ...settings, openRater },
  };
}
