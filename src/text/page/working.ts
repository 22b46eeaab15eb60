import type { PairData } from '../../analysis/pairData';
import type { Result } from '../../analysis/result';
import { RESULT_DECIMALS, workingOf, type ErrorSteps, type Working } from '../../analysis/working';
import { COEFFICIENTS } from '../../stats/coefficients';
import { fixed, listOf, whole } from '../format';

/** A string is a run of tokens parted by spaces: numbers, operators, and names with an optional `_subscript`. */
export type Formula =
  string | Formula[] | { over: Formula; under: Formula } | { squared: Formula } | { root: Formula };

export interface Step {
  text: string;
  /** Each is a list of sides that are equal. */
  equations: Formula[][];
  table?: { caption: string; head: string[]; rows: string[][] };
}

const MOST_TERMS = 9;
const MOST_CATEGORIES = 12;

/** A number that is rounded already, with all its digits and no exponent. */
const ROUNDED = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 17 });
const written = (value: number): string => ROUNDED.format(value);

const added = (terms: string[]): string =>
  (terms.length > MOST_TERMS ? [...terms.slice(0, 3), '…', ...terms.slice(-1)] : terms).join(' + ');

function errorSteps(working: Working, isWeighted: boolean): Step[] {
  const { total, error, simpleError, decimals } = working;
  const [po, pe] = [fixed(working.po, decimals), fixed(working.pe, decimals)];
  // The root is taken of a plain number, since its sign does not stretch over a fraction without a maths font.
  const equations = (symbols: string, numbers: string, { variance, se }: ErrorSteps): Formula[][] => [
    [
      { squared: 'SE' },
      { over: symbols, under: ['N', { squared: '( 1 − p_e )' }] },
      { over: numbers, under: [`${whole(total)} ×`, { squared: `( 1 − ${pe} )` }] },
      written(variance),
    ],
    ['SE', { root: written(variance) }, fixed(se, RESULT_DECIMALS)],
  ];
  const credit = isWeighted ? 'the item’s credit' : 'the item’s credit (1 if agreed, else 0)';
  return [
    error && {
      text: `The standard error (Fleiss, Cohen and Everitt 1969). V is the variance over the items of w − (1 − κ)(a + b), where w is ${credit}, and a and b are the chance credits of its row and its column.`,
      equations: equations('V', written(error.spread), error),
    },
    simpleError && {
      text: 'Many textbooks use a simpler standard error (McHugh 2012).',
      equations: equations('p_o ( 1 − p_o )', `${po} × ( 1 − ${po} )`, simpleError),
    },
  ].filter((step) => !!step);
}

/** Cohen's kappa step by step, with the table's own numbers. */
export function workingSteps(data: PairData): Step[] {
  const working = workingOf(data);
  const { rows, columns, expected, terms, decimals, kappa } = working;
  const { raters, categories } = data;
  const isWeighted = data.weighting.scheme !== 'unweighted';
  const [n, po, pe] = [whole(working.total), fixed(working.po, decimals), fixed(working.pe, decimals)];
  const share = (symbol: string, key: 'count' | 'expected'): Formula[] => [
    { over: isWeighted ? `∑ w_ij ${symbol}_ij` : `∑ ${symbol}_ii`, under: 'N' },
    {
      over: added(
        terms.map((term) => (term.weight === 1 ? '' : `${written(term.weight)} × `) + written(term[key])),
      ),
      under: n,
    },
  ];
  const expectedCounts = (): Step['table'] => ({
    caption: 'Expected counts',
    head: ['', ...categories],
    rows: expected.map((counts, i) => [categories[i], ...counts.map(written)]),
  });
  return [
    {
      text: `Add up the rows (${raters[0]}) and the columns (${raters[1]}).`,
      equations: [['N', added(rows.map(whole)), added(columns.map(whole)), n]],
    },
    {
      text: `Observed agreement is the share of items on the diagonal${isWeighted ? ', with part credit w for near misses' : ''}.`,
      equations: [['p_o', ...share('n', 'count'), po]],
    },
    {
      text: 'By chance, a cell would hold its row total times its column total, over N. For the first cell:',
      equations: [
        ['E_11', { over: `${whole(rows[0])} × ${whole(columns[0])}`, under: n }, written(expected[0][0])],
      ],
      table: rows.length <= MOST_CATEGORIES ? expectedCounts() : undefined,
    },
    {
      text: 'Chance agreement is the same share, taken from the expected counts.',
      equations: [['p_e', ...share('E', 'expected'), pe]],
    },
    {
      text: `Kappa is the agreement beyond chance, over the most there could be.${kappa === null ? ' Here that is 0/0, which is undefined.' : ''}`,
      equations: [
        [
          'κ',
          { over: 'p_o − p_e', under: '1 − p_e' },
          { over: `${po} − ${pe}`, under: `1 − ${pe}` },
          ...(kappa === null ? [] : [fixed(kappa, RESULT_DECIMALS)]),
        ],
      ],
    },
    ...errorSteps(working, isWeighted),
  ];
}

/** Whose table the steps are of, and how they bear on the result. */
export function workingScope({ raters }: PairData, { estimate, isOfPair }: Result): string {
  const table = `For the table in the grid: ${listOf(raters)}.`;
  if (!isOfPair || COEFFICIENTS[estimate.id].chance.from !== 'pair')
    return `${table} The result above is another figure.`;
  return estimate.clusters ? `${table} The standard error here treats the items as independent.` : table;
}
