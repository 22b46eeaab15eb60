import { recommendedMethod } from '../../analysis/intervals';
import type { Advice } from '../../analysis/planning/plan';
import type { PlanRequest } from '../../analysis/planning/request';

import { designEffect } from '../../stats/planning/samples';
import { fixed, listOf, plural, whole } from '../format';
import { METHOD_NAMES } from '../intervals';
import { promiseText } from './advice';
import { clustersText, given, shareText, valueText } from './terms';

const LANG = 'Lang JB (2008). Statistics in Medicine 27:5975.';
const MCGRAW = 'McGraw KO, Wong SP (1996). Psychological Methods 1:30.';

function coefficientName({ kind, raters, weights }: PlanRequest): string {
  if (kind === 'measured')
    return 'the intraclass correlation for absolute agreement of single ratings, ICC(2,1)';
  const name = raters === 2 ? 'Cohen’s kappa' : 'Fleiss’ kappa';
  return weights === 'unweighted' ? name : `${name} with ${weights} weights`;
}

function scaleAssumptions({ kind, shares, raters }: PlanRequest): string[] {
  if (kind === 'measured') {
    return [
      'normally distributed measurements',
      'raters who are equally precise and do not differ on average',
    ];
  }
  const list = listOf(shares.map(shareText));
  const scale = {
    binary: `yes/no ratings of which ${shareText(shares[0])} are yes`,
    unordered: `${shares.length} unordered categories with ${list} of the ratings`,
    ordered: `${shares.length} ordered levels with ${list} of the ratings`,
  }[kind];
  const unanimity = raters > 2 ? ['items that are either clear to every rater or rated by chance'] : [];
  const errors =
    kind === 'ordered' ? ['an underlying normal score that each rater sees with normal error'] : unanimity;
  return [scale, `the same ${kind === 'binary' ? 'share' : 'shares'} for every rater`, ...errors];
}

function assumptions(request: PlanRequest): string {
  const sampling =
    request.clusterSize === 1
      ? 'independent items'
      : `a correlation of ${given(request.clusterCorrelation)} between the agreement on items of one cluster (a design effect of ${fixed(designEffect(request))})`;
  const parts = [valueText(request, request.expected), ...scaleAssumptions(request), sampling];
  return `The plan assumes ${parts.join('; ')}; and no missing ratings.`;
}

function method(request: PlanRequest, { simulations, solved }: Advice): string {
  const { kind, weights, shares, clusterSize, goal } = request;
  const solver = METHOD_NAMES[recommendedMethod(weights !== 'unweighted' && shares.length > 2)];
  const interval =
    kind === 'measured'
      ? `the F interval (McGraw and Wong 1996), widened by a jackknife over ${clusterSize > 1 ? 'clusters' : 'items'}`
      : `the ${solver} interval (Lang 2008)${clusterSize > 1 ? ', adjusted for the design effect' : ''}`;
  const predicted =
    solved < simulations
      ? `; its limits were solved in ${whole(solved)} studies and predicted from those in the rest`
      : '';
  const found = goal === 'budget' ? 'The precision' : 'The sample size';
  return `${found} was found by simulating ${whole(simulations)} studies with ${interval}${predicted}.`;
}

/** A paragraph for a protocol, with every assumption and the method, and the reference that it cites. */
export function protocolText(request: PlanRequest, advice: Advice): { paragraph: string; reference: string } {
  const clusters = clustersText(request, advice.items);
  const raters = request.raters === 2 ? 'two' : whole(request.raters);
  const sentences = [
    `The same ${raters} raters will independently rate ${plural(advice.items, 'item')}${clusters ? ` in ${clusters}` : ''}, and agreement will be estimated by ${coefficientName(request)}.`,
    `This gives ${promiseText(request, advice)}.`,
    assumptions(request),
    method(request, advice),
  ];
  return { paragraph: sentences.join(' '), reference: request.kind === 'measured' ? MCGRAW : LANG };
}
