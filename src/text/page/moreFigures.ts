import { scaleFor, verdictOf } from '../../analysis/benchmarks';
import type { Details } from '../../analysis/details/details';
import type { Estimate, Interval } from '../../analysis/estimate';
import type { Study } from '../../study/study';
import { intervalLine } from '../notes';
import { fixed, pText, range } from '../format';
import { METHOD_NOTES, METHOD_NAMES } from '../intervals';
import { estimateName } from '../scope';

const DECIMALS = 3;

const figure = (value?: number | null): string | undefined =>
  typeof value === 'number' ? fixed(value, DECIMALS) : undefined;

const limits = (interval?: Interval | null): string | undefined =>
  interval ? range(interval, DECIMALS) + (interval.cut ? ', cut to the range' : '') : undefined;

function testText({ test, result }: Details): string | undefined {
  const { id, scope } = result.estimate;
  if (test?.estimate.id !== id || test.estimate.scope.weights !== scope.weights) return undefined;
  if (test.z === null || test.p === null) return 'none, since these totals force kappa to 0';
  return `z = ${fixed(test.z)}, ${pText(test.p)} (null SE ${figure(test.nullSe)})`;
}

/** The leading estimate in full, with the intervals that a reader may meet elsewhere. */
export function moreFigures(details: Details): [name: string, text: string][] {
  const { estimate } = details.result;
  const { customary, simple, similarRaters } = details.otherIntervals;
  const figures: [string, string | undefined][] = [
    [estimateName(estimate), figure(estimate.value)],
    [`${estimate.interval?.level}% CI`, limits(estimate.interval)],
    ['For raters like these', limits(similarRaters)],
    [`What most software prints (${customary && METHOD_NAMES[customary.method]})`, limits(customary)],
    ['Textbook simple formula', limits(simple)],
    ['Standard error', figure(estimate.se)],
    ['Observed agreement', figure(estimate.po)],
    ['Chance agreement', figure(estimate.pe)],
    ['Test of kappa = 0', testText(details)],
  ];
  return figures.filter((line): line is [string, string] => line[1] !== undefined);
}

/** The interval's method with its reason and source, and the bands that it reaches. */
export function methodText(study: Study, estimate: Estimate): string {
  const note = estimate.interval && METHOD_NOTES[estimate.interval.method];
  const spans = verdictOf(estimate, scaleFor(estimate.id, study.settings.scale))?.spans ?? [];
  return [
    intervalLine(study, estimate),
    note && `${note.reason} (${note.source})`,
    spans.length > 1 && `The interval reaches the bands from “${spans[0]}” to “${spans.at(-1)}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}
