import type { PairDetails, VariableDetails } from './details';
import type { Headline } from './headline';
import type { PairData } from './pairHeadline';

/** Whether this table is the one behind the headline, and not just one pair among more raters. */
export function isBehind({ raters }: Headline, data?: PairData): data is PairData {
  return raters.length === 2 && raters.every((rater) => data?.pair.includes(rater));
}

export function pairLeads(details: VariableDetails): details is VariableDetails & { pair: PairDetails } {
  return isBehind(details.headline, details.pair?.data);
}
