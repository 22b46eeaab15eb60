import { measurementModel } from '../../stats/measurements/reliability';
import { activeRaters } from '../../stats/raters';
import { filterRatings, onItems } from '../../stats/rows';
import { kindOf } from '../../study/study';
import type { Selection } from '../selection';
import { figureOf, reported, type Figure, type Sample } from './figures';

/** From all the people and all their sessions at once. Each figure is of a single measurement. */
export interface SessionDetails {
  raters: number[];
  items: number;
  measurements: number;
  /** The two ICCs leave out differences between the raters' levels, as the leading one does. */
  isConsistency: boolean;
  interRater: Figure;
  intraRater: Figure;
  semInterRater: Figure;
  semIntraRater: Figure;
  reproducibility: Figure;
  repeatability: Figure;
}

export interface SessionMean {
  session: number;
  measurements: number;
  /** For logarithms, the geometric mean. */
  mean: number;
}

/** The part's items in every session, as rated by those who pass `keep`. */
function inAllSessions({ study, part }: Selection, sample: Sample, keep: (rater: number) => boolean): Sample {
  const whole = filterRatings(study.variables[part.variable].ratings, keep);
  const ratings = onItems(whole, (row) => part.group === undefined || whole.group?.[row] === part.group);
  return { ...sample, ratings, isSampled: true };
}

function meansOf(sample: Sample, sessions: string[]): SessionMean[] {
  const { start, session, code, count } = sample.ratings;
  const means = sessions.map((_, index) => ({ session: index, measurements: 0, mean: 0 }));
  count.forEach((items, row) => {
    for (let at = start[row]; items > 0 && at < start[row + 1]; at++) {
      const own = means[session?.[at] ?? 0];
      own.measurements += items;
      own.mean += (sample.values[code[at]] - own.mean) * (items / own.measurements);
    }
  });
  return means
    .filter((one) => one.measurements > 0)
    .map((one) => ({ ...one, mean: reported(sample, one.mean) }));
}

function pooledOver(sample: Sample, isConsistency: boolean): SessionDetails | undefined {
  const { items, cells, measurements, raters } = measurementModel(sample.ratings, sample.values).fit.sums;
  if (raters < 2 || measurements === cells) return undefined;
  return {
    raters: activeRaters(sample.ratings).raters,
    items,
    measurements,
    isConsistency,
    interRater: figureOf(sample, isConsistency ? 'icc3' : 'icc2', 'correlation'),
    intraRater: figureOf(sample, isConsistency ? 'intraConsistency' : 'intraAgreement', 'correlation'),
    semInterRater: figureOf(sample, isConsistency ? 'semConsistency' : 'semAgreement', 'error'),
    semIntraRater: figureOf(sample, 'semIntra', 'error'),
    reproducibility: figureOf(sample, 'reproducibility', 'error'),
    repeatability: figureOf(sample, 'repeatability', 'error'),
  };
}

/** The means are of the people or, where there are not two to pool, of the one rater set against themselves. */
export function sessionsOf(
  selection: Selection,
  sample: Sample,
  isConsistency: boolean,
): { sessions?: SessionDetails; sessionMeans?: SessionMean[] } {
  const { study, between, subject } = selection;
  if (!study.sessions || study.unnamedRaters || between === 'model' || between === 'reference') return {};
  const people = inAllSessions(
    selection,
    sample,
    (rater) => between === 'raters' || kindOf(study, rater) === 'person',
  );
  const sessions = pooledOver(people, isConsistency);
  const own =
    sessions || subject === undefined
      ? people
      : inAllSessions(selection, sample, (rater) => rater === subject);
  return { sessions, sessionMeans: meansOf(own, study.sessions) };
}
