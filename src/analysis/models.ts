import { annotatorTest, type AnnotatorTest } from '../stats/comparisons/annotatorTest';
import { againstMajority, againstMean } from '../stats/comparisons/consensus';
import { leadOf } from './design';
import { differenceOf, type Difference } from './difference';
import type { Estimate } from './estimate';
import { estimateOf } from './estimating';
import { metricOf, rescaled } from './fitter';
import { withRatings, type Selection } from './selection';

export const DEFAULT_MARGIN = 0.1;
export const DEFAULT_EPSILON = 0.1;
const FEWEST_PEOPLE_TESTED = 3;

/** A model against two or more people. */
export interface ModelComparison {
  /** Its sides are the model with the people, and the people with each other on the same items. */
  difference: Difference;
  margin: number;
  /** As good: the lower limit is above minus the margin. Worse: not so, and the upper limit is below 0. */
  verdict: 'asGood' | 'worse' | 'unclear';
  /**
   * With three or more people, of whom some rated enough items. Ratings are scored by exact agreement, on a scale by the
   * root mean squared difference, and under custom weights or as sets of labels by their distance.
   */
  test?: AnnotatorTest & { scoredBy: 'agreement' | 'difference' | 'distance' };
  /** With the people's majority, or the mean of their measurements. */
  consensus: Estimate;
}

function testOf(selection: Selection, model: number, epsilon: number): ModelComparison['test'] {
  const { ratings, weighting, weights } = selection;
  const isScale = weighting && weights !== 'unweighted' && weights !== 'custom';
  const values = isScale ? weighting.scale.values : rescaled(selection);
  const metric = metricOf(selection);
  const loss = (x: number, y: number): number =>
    values ? (values[x] - values[y]) ** 2 : metric.between(x, y);
  const test = annotatorTest(ratings, model, loss, epsilon);
  return (
    test && { ...test, scoredBy: values ? 'difference' : weights === 'unweighted' ? 'agreement' : 'distance' }
  );
}

function withConsensus(selection: Selection, model: number): Estimate {
  const { ratings, variable, raters } = selection;
  const [paired, measurements] = variable.measurements
    ? againstMean(ratings, model, variable.measurements)
    : [againstMajority(ratings, model)];
  const two = withRatings(
    { ...selection, between: 'consensus', variable: { ...variable, measurements } },
    paired,
  );
  const estimate = estimateOf(two, leadOf(two).suggested);
  return { ...estimate, scope: { ...estimate.scope, raters: raters.raters } };
}

export function compareModel(selection: Selection): ModelComparison | undefined {
  const { design, subject, raters, study } = selection;
  if ((design !== 'modelRated' && design !== 'modelMeasured') || subject === undefined) return undefined;
  const { margin = DEFAULT_MARGIN, epsilon = DEFAULT_EPSILON } = study.settings;
  const difference = differenceOf(
    [selection, { ...selection, between: 'modelPeers' }],
    leadOf(selection).id,
    true,
  );
  const { lower = -Infinity, upper = Infinity } = difference.interval ?? {};
  const isTested = raters.raters.length - 1 >= FEWEST_PEOPLE_TESTED;
  return {
    difference,
    margin,
    verdict: lower > -margin ? 'asGood' : upper < 0 ? 'worse' : 'unclear',
    test: isTested ? testOf(selection, subject, epsilon) : undefined,
    consensus: withConsensus(selection, subject),
  };
}
