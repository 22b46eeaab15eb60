import { quantileOfSorted } from '../../stats/intervals/bootstrap';
import type { Study } from '../../study/study';
import type { Estimate } from '../coefficient';
import { estimateText, fixed } from '../../text/format';
import type { GroupDetails } from './groupDetails';
import { measureDecimals } from './measureDecimals';

type Results = Omit<GroupDetails, 'findings'>;

/** A gap in kappa worth remarking on: most of a band on the usual scales. */
const NOTABLE_GAP = 0.15;
const FEWEST_ITEMS = 20;

export const excludesZero = ({ interval }: Estimate): boolean =>
  interval !== null && (interval.lower > 0 || interval.upper < 0);

/** Whether the model or reference agrees with the people as well as they agree with each other. */
export function markedAgainstPeople(
  { markedMeans }: Results,
  { raters, settings }: Study,
): string | undefined {
  const [withMarked, amongPeople, difference] = markedMeans ?? [];
  if (!settings.marked || !difference || difference.value === null) return undefined;
  const name = raters[settings.marked.rater];
  const verdict = excludesZero(difference)
    ? `${name} agrees with the people ${difference.value < 0 ? 'less well' : 'better'} than they agree with each other`
    : `These data show no clear gap between ${name} and the people, though the interval allows one`;
  return `${verdict}. Its mean kappa with them is ${fixed(withMarked.value ?? 0)} and theirs with each other is ${fixed(amongPeople.value ?? 0)}, a difference of ${estimateText(difference)}.`;
}

function raterApart({ raters }: Results): string | undefined {
  const [lowest, ...others] = (raters?.againstRest ?? [])
    .flatMap(({ name, value, items, interval }) =>
      value !== null && items >= FEWEST_ITEMS ? [{ name, value, interval }] : [],
    )
    .sort((a, b) => a.value - b.value);
  if (others.length < 2 || others[0].value - lowest.value < NOTABLE_GAP) return undefined;
  const typical = quantileOfSorted(
    others.map(({ value }) => value),
    0.5,
  );
  if (lowest.interval && lowest.interval.upper >= typical) return undefined;
  return `${lowest.name} stands apart, with a kappa of ${fixed(lowest.value)} against the rest where the others typically reach ${fixed(typical)}. Check whether they read the criteria the same way.`;
}

function weakCategory({ categories }: Results): string | undefined {
  const [lowest, ...others] = (categories?.perCategory ?? [])
    .flatMap(({ name, value, interval }) => (value !== null && interval ? [{ name, value, interval }] : []))
    .sort((a, b) => a.value - b.value);
  if (others.length < 2) return undefined;
  const next = others[0].value;
  if (next - lowest.value < NOTABLE_GAP || lowest.interval.upper >= next) return undefined;
  return `“${lowest.name}” is the hardest category to agree on: its kappa is ${fixed(lowest.value)}, and every other one reaches ${fixed(next)} or more.`;
}

function sitesPassForAgreement({ clusters }: Results): string | undefined {
  const [overall, within] = [clusters?.naive.value ?? null, clusters?.within?.value ?? null];
  const isKappa = !['gwet', 'bp', 'percent'].includes(clusters?.target.id ?? '');
  if (!isKappa || overall === null || within === null || overall - within < NOTABLE_GAP) return undefined;
  return `With chance worked out within each cluster, kappa falls from ${fixed(overall)} to ${fixed(within)}. Part of the agreement may reflect differences between clusters, though small clusters also pull this figure down.`;
}

function groupsDiffer({ groups }: Results): string | undefined {
  const difference = groups?.difference?.estimate;
  if (!difference || !excludesZero(difference)) return undefined;
  return `Agreement differs between the groups: ${difference.name} is ${estimateText(difference)}.`;
}

function measuresHigher({ measurements }: Results, { raters }: Study): string | undefined {
  const plot = measurements?.blandAltman;
  if (!plot?.bias.value || !(excludesZero(plot.bias) || plot.sd === 0)) return undefined;
  const [higher, lower] = plot.bias.value > 0 ? plot.pair : plot.pair.toReversed();
  return `${raters[higher]} measures ${fixed(Math.abs(plot.bias.value), measureDecimals(plot))} higher than ${raters[lower]} on average. Absolute agreement counts this against them; consistency does not.`;
}

/** What stands out, the most important first. */
export function findingsOf(results: Results, study: Study): string[] {
  return [markedAgainstPeople, raterApart, sitesPassForAgreement, measuresHigher, groupsDiffer, weakCategory]
    .map((find) => find(results, study))
    .filter((finding) => finding !== undefined);
}
