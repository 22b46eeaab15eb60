import { greatest } from 'd3-array';
import { raterOffsets } from '../../stats/measurements/offsets';
import { measurementModel } from '../../stats/measurements/reliability';
import { shapeOf, type Departure } from '../../stats/measurements/shape';
import type { TwoWayFit } from '../../stats/measurements/sumsOfSquares';
import { meanSquares } from '../../stats/measurements/varianceComponents';
import { criticalT } from '../../stats/quantiles';
import type { BlandAltman } from './blandAltman';
import { reported, type Sample } from './figures';

// The thresholds are this calculator's own rules of thumb. docs/measurements.md lists them.

/** Raters index `raterNames`. */
export type MeasurementFinding =
  /** The raters form teams that share no item. */
  | { kind: 'unlinkedTeams'; teams: number }
  /** `rater` measures `by` above one `other` rater, or above the others' mean. For logarithms it is a ratio. */
  | { kind: 'raterOffset'; rater: number; other?: number; by: number }
  /** `logarithms` says whether they are worth trying. */
  | {
      kind: 'shape';
      skewness?: number;
      errorGrows: boolean;
      logarithms: 'offered' | 'impossible' | 'noHelp';
    };

/** In error SDs. A smaller offset hardly moves the ICC, however sure it is. */
const NOTABLE_OFFSET = 0.5;
const NOTABLE_SKEWNESS = 1;
const NOTABLE_GROWTH = 0.3;
const BEYOND_CHANCE = 2.5;

function offsetAmong(fit: TwoWayFit, sample: Sample): MeasurementFinding | undefined {
  const { items, cells, raters, teams } = fit.sums;
  const df = cells - items - raters + teams;
  if (df < 1) return undefined;
  const smallest = NOTABLE_OFFSET * Math.sqrt(meanSquares(fit.sums).residual) * fit.cells.unit;
  const t = criticalT(1 - 0.05 / raters, df);
  const clear = raterOffsets(fit).filter(({ value, se }) => Math.abs(value) > Math.max(smallest, t * se));
  const furthest = greatest(clear, ({ value }) => Math.abs(value));
  return furthest && { kind: 'raterOffset', rater: furthest.rater, by: reported(sample, furthest.value) };
}

/** For two raters it is the plot's mean difference, so that the two cannot differ. */
function offsetOfPair({ pair, bias, sd }: BlandAltman, sample: Sample): MeasurementFinding | undefined {
  const none = reported(sample, 0);
  const { value, interval } = bias;
  if (value === null || value === none) return undefined;
  const isClear = interval ? interval.lower > none || interval.upper < none : sd === 0;
  const size = Math.abs(sample.isLogged ? Math.log(value) : value);
  if (!isClear || size < (NOTABLE_OFFSET * sd) / Math.SQRT2) return undefined;
  return { kind: 'raterOffset', rater: pair[0], other: pair[1], by: value };
}

function shape(fit: TwoWayFit, { values, isLogged }: Sample): MeasurementFinding | undefined {
  const { skewness, errorGrowth } = shapeOf(fit);
  const exceeds = ({ value, z }: Departure, least: number): boolean =>
    Math.abs(value) >= least && Math.abs(z) >= BEYOND_CHANCE;
  const isSkewed = exceeds(skewness, NOTABLE_SKEWNESS);
  const errorGrows = errorGrowth.value > 0 && exceeds(errorGrowth, NOTABLE_GROWTH);
  if (!isSkewed && !errorGrows) return undefined;
  const mayHelp = !isLogged && (errorGrows || skewness.value > 0);
  return {
    kind: 'shape',
    skewness: isSkewed ? skewness.value : undefined,
    errorGrows,
    logarithms: !mayHelp ? 'noHelp' : values.every((value) => value > 0) ? 'offered' : 'impossible',
  };
}

/** The most important first. `knowsRaters` is false for a one-way design, in which no rater has a level. */
export function measurementFindings(
  sample: Sample,
  knowsRaters: boolean,
  plot?: BlandAltman,
): MeasurementFinding[] {
  const { fit } = measurementModel(sample.ratings, sample.values);
  const { raters, teams } = fit.sums;
  const isPlotted = raters === 2 && plot?.pair.every((rater) => fit.workload[rater] > 0);
  const findings = [
    knowsRaters && teams > 1 && teams < raters && ({ kind: 'unlinkedTeams', teams } as const),
    knowsRaters && (isPlotted && plot ? offsetOfPair(plot, sample) : offsetAmong(fit, sample)),
    shape(fit, sample),
  ];
  return findings.filter((finding) => !!finding);
}
