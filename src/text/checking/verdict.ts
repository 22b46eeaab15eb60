import type { Check, Clash } from '../../analysis/checking/check';
import { FIGURES, type Figure, type Printed } from '../../analysis/checking/printed';
import { capitalised, fixed, listOf, percent, plural, whole } from '../format';
import { formatOf, printedText, spanText } from './figures';

const NAMES: Record<Figure, string> = {
  kappa: 'kappa',
  agreement: 'agreement',
  chance: 'chance agreement',
  positivesA: 'rater A’s positives',
  positivesB: 'rater B’s positives',
};

const categoriesText = ({ categories }: Printed): string =>
  `${categories === 2 ? 'two' : whole(categories)} categories`;

export function verdictText({ verdict, printed, kappaAsPrinted }: Check): string {
  const isOnlyAsked = !printed.kappa && !printed.items;
  if (isOnlyAsked && printed.agreement && printed.chance) {
    return `Kappa is ${kappaAsPrinted === undefined ? 'undefined' : fixed(kappaAsPrinted, 3)}`;
  }
  if (verdict === 'impossible') return 'These figures cannot all be true';
  if (verdict === 'unsettled') return 'No table was found';
  return printed.categories === 2 ? 'These figures can all be true' : 'Nothing in these figures clashes';
}

function clashText(printed: Printed, { figures, needsItems, needsCategories, allowed }: Clash): string {
  const last = figures[figures.length - 1];
  const items = plural(printed.items ?? 0, 'item');
  const figure = printedText(printed, last);
  const others = [
    ...(needsItems ? [items] : []),
    ...figures.slice(0, -1).map((one) => printedText(printed, one)),
  ];
  const isPlural = last.startsWith('positives') && printed[last]?.value !== 1;
  const clash = `${capitalised(figure)} ${isPlural ? 'do' : 'does'} not fit ${listOf(others)}`;
  const [least, most] = printed[last]?.span ?? [0, 0];
  const scale =
    last.startsWith('positives') && printed[last as 'positivesA']?.isShare ? (printed.items ?? 1) : 1;
  if (!allowed) return `${clash}, which ${others.length > 1 ? 'leave' : 'leaves'} ${NAMES[last]} undefined.`;
  if (most * scale >= allowed[0] && least * scale <= allowed[1]) {
    return `${clash}: no whole numbers of items give it.`;
  }
  // Two figures bound each other through the number of categories; the third follows by arithmetic.
  const within = !needsItems && figures.length === 2 ? ` with ${categoriesText(printed)}` : '';
  const more = needsCategories ? ' With more categories it could fit.' : '';
  const span = spanText(allowed, formatOf(printed, last));
  return `${clash}. ${capitalised(NAMES[last])} would have to be ${span}${within}.${more}`;
}

const MOST_CLASHES = 3;

/** The simplest clashes, and the figure that is in every one. */
function clashTexts(printed: Printed, clashes: Clash[]): string[] {
  const shown = clashes.slice(0, MOST_CLASHES).map((clash) => clashText(printed, clash));
  const rest = clashes.length - shown.length;
  const common = FIGURES.filter((figure) => clashes.every(({ figures }) => figures.includes(figure)));
  return [
    ...shown,
    ...(rest > 0 ? [`${plural(rest, 'other combination clashes', 'other combinations clash')} too.`] : []),
    ...(clashes.length > 1 && common.length === 1
      ? [`Without ${NAMES[common[0]]}, the rest would fit.`]
      : []),
  ];
}

function tablesText({ printed, fitting }: Check): string | undefined {
  if (!fitting) return undefined;
  const { count, isCountExact } = fitting;
  const about = count > 1e9 ? 'Over a billion' : `About ${whole(Number(count.toPrecision(2)))}`;
  const tables = count === 1 ? 'One table' : `${isCountExact && count <= 1e9 ? whole(count) : about} tables`;
  const verb = count === 1 ? 'gives' : 'give';
  return `${tables} of ${plural(printed.items ?? 0, 'item')} ${verb} them, not counting mirror images.`;
}

/** What the check found, a sentence or two a paragraph. */
export function findingTexts(check: Check): string[] {
  const { verdict, printed, clashes, kappaAsPrinted } = check;
  if (verdict === 'unsettled') {
    return ['There are too many tables to try them all, and none of an even sample gives these figures.'];
  }
  if (verdict === 'impossible') return clashTexts(printed, clashes);
  const { agreement, chance } = printed;
  const working =
    kappaAsPrinted !== undefined && agreement && chance
      ? `As printed, the agreements give (${fixed(agreement.value, agreement.decimals)} − ${fixed(chance.value, chance.decimals)}) ÷ (1 − ${fixed(chance.value, chance.decimals)}) = ${fixed(kappaAsPrinted, 3)}.`
      : undefined;
  const hasPositives = printed.positivesA ?? printed.positivesB;
  const askItems = hasPositives
    ? 'The positives are not checked until you add the number of items.'
    : `Add the number of items to see ${printed.categories === 2 ? 'the tables that fit' : 'an approximate interval'}.`;
  const hasTwo = [printed.kappa, agreement, chance].filter(Boolean).length >= 2;
  const askMore = hasTwo
    ? 'With full agreement, an interval needs a chance agreement below 100%.'
    : 'An interval needs two of kappa, percent agreement and chance agreement.';
  const next = !printed.items ? askItems : printed.categories > 2 && !check.approximate ? askMore : undefined;
  return [tablesText(check), working, next].filter((text) => text !== undefined);
}

/** The figures that the paper did not print, each over all the ways that its own could have been rounded. */
export function impliedRows({ printed, implied, commonest }: Check): [name: string, value: string][] {
  if (!implied) return [];
  const rows = FIGURES.toReversed()
    .filter((figure) => !printed[figure] && !figure.startsWith('positives'))
    .map((figure): [string, string] => {
      const span = implied[figure];
      return [capitalised(NAMES[figure]), span ? spanText(span, formatOf(printed, figure)) : 'Undefined'];
    });
  const isTwo = printed.categories === 2;
  const share =
    implied.prevalence ?? (commonest && (isTwo ? [1 - commonest[1], 1 - commonest[0]] : commonest));
  const name = `Prevalence of the ${isTwo ? 'rarer' : 'commonest'} category`;
  const alike = implied.prevalence ? '' : ', if the raters use the categories alike';
  return share ? [...rows, [name + alike, spanText(share as [number, number], percent)]] : rows;
}

export const FAIR_WARNING =
  'A clash is often a misprint, or means that the kappa was weighted, was not Cohen’s, or came from fewer items.';
