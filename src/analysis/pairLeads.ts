import type { PairDetails, VariableDetails } from './details';

/** Whether the pair's table is the whole story, and not just one pair among more raters. */
export function pairLeads(details: VariableDetails): details is VariableDetails & { pair: PairDetails } {
  return details.pair !== undefined && details.headline.raters.length === 2;
}
