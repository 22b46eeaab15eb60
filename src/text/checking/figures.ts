import type { Figure, Printed, PrintedField, Rounded, Span } from '../../analysis/checking/printed';
import { MOST_DECIMALS } from '../../analysis/checking/printed';
import { LIMITS } from '../../study/limits';
import { fixed, percent, plural, quoted, whole } from '../format';

export const FIELD_LABELS: Record<PrintedField, string> = {
  items: 'Items (N)',
  kappa: 'Kappa',
  agreement: 'Percent agreement',
  chance: 'Chance agreement',
  positivesA: 'Rater A’s positives',
  positivesB: 'Rater B’s positives',
  categories: 'Categories',
};

const DECIMALS = `with up to ${MOST_DECIMALS} decimals`;
const SHARE = `a share from 0% to 100%, such as 92.5% or 0.925, ${DECIMALS}`;
const POSITIVES = 'a whole number of items, or a share such as 12%';
const EXPECTED: Record<PrintedField, string> = {
  items: `a whole number from 1 to ${whole(LIMITS.totalCount)}`,
  kappa: `a number from −1 to 1, ${DECIMALS}`,
  agreement: SHARE,
  chance: SHARE,
  positivesA: POSITIVES,
  positivesB: POSITIVES,
  categories: `a whole number from 2 to ${LIMITS.categories}`,
};

export const unreadableText = (field: PrintedField, text: string): string =>
  `${FIELD_LABELS[field]}: ${quoted(text.trim())} is not ${EXPECTED[field]}.`;

/** "0.31", or "0.30 to 0.32" where the ends print differently. */
export function spanText([least, most]: Span, show: (value: number) => string): string {
  const [from, to] = [show(least), show(most)];
  return from === to ? from : `${from} to ${to}`;
}

const shareText = ({ value, decimals }: Rounded): string => percent(value, Math.max(0, decimals - 2));

/** A figure as it was printed: "agreement of 70%". */
export function printedText(printed: Printed, figure: Figure): string {
  const number = printed[figure];
  if (!number) return '';
  if (figure === 'kappa') return `a kappa of ${fixed(number.value, number.decimals)}`;
  if (figure === 'agreement') return `agreement of ${shareText(number)}`;
  if (figure === 'chance') return `chance agreement of ${shareText(number)}`;
  const amount = printed[figure]?.isShare
    ? `${shareText(number)} positives`
    : plural(number.value, 'positive');
  return `${amount} from rater ${figure === 'positivesA' ? 'A' : 'B'}`;
}

/** How a figure's values are shown: never with fewer decimals than it was printed with. */
export function formatOf(printed: Printed, figure: Figure): (value: number) => string {
  const decimals = printed[figure]?.decimals ?? 0;
  if (figure === 'kappa') return (value) => fixed(value, Math.max(2, decimals));
  if (figure === 'agreement' || figure === 'chance')
    return (value) => percent(value, Math.max(1, decimals - 2));
  return whole;
}
