import { useState, type ReactElement } from 'react';
import { roundTo } from '../../stats/rounding';
import { fixed, whole } from '../../text/format';
import { kappaTest } from '../../analysis/kappaTest';
import type { PairData } from '../../analysis/pairHeadline';
import { kappaFromAgreement, workingOf } from '../../analysis/working';
import { useObstacle, usePairData } from '../../state/results';
import { DataTable } from '../kit/DataTable';
import { NumberField } from '../kit/fields';
import { useSettled } from '../kit/useSettled';
import './explain.css';
import { equation, fraction, root, row, squared } from './mathml';
import { hasCounts } from '../../analysis/totals';

const MOST_TERMS = 7;
const MOST_CATEGORIES = 12;

const short = (value: number): string => String(roundTo(value, 2));
const added = (terms: string[]): string =>
  (terms.length > MOST_TERMS ? [...terms.slice(0, 3), '…', ...terms.slice(-1)] : terms).join(' + ');

function Steps({ data }: { data: PairData }): ReactElement {
  const { rows, columns, total, expected, terms, po, pe, kappa, se } = workingOf(data);
  const isWeighted = data.weighting.scheme !== 'unweighted';
  // Enough digits that the printed steps give the printed kappa, even when pe is close to 1.
  const decimals = pe < 1 ? Math.min(14, 4 + Math.floor(-Math.log10(1 - pe))) : 4;
  const [n, observed, chance] = [whole(total), fixed(po, decimals), fixed(pe, decimals)];
  const credited = (key: 'count' | 'expected'): string =>
    added(
      terms.map((term) =>
        term.weight === 1 ? short(term[key]) : `${roundTo(term.weight, 3)} × ${short(term[key])}`,
      ),
    );
  const sumOf = (symbol: string): string => (isWeighted ? `∑ w_ij ${symbol}_ij` : `∑ ${symbol}_ii`);
  // The root is taken of a plain number, since its sign does not stretch over a fraction without a maths font.
  const errorSteps = (formula: string, filled: string, error: number): ReactElement => (
    <>
      {equation(
        squared('SE'),
        fraction(formula, row('N', squared('( 1 − p_e )'))),
        fraction(filled, row(`${n} ×`, squared(`( 1 − ${chance} )`))),
      )}
      {equation('SE', root((error ** 2).toPrecision(4)), fixed(error, 3))}
    </>
  );
  return (
    <ol className="working">
      <li>
        <p>
          Add up the rows ({data.raters[0]}) and the columns ({data.raters[1]}).
        </p>
        {equation('N', added(rows.map(whole)), added(columns.map(whole)), n)}
      </li>
      <li>
        <p>
          Observed agreement is the share of items on the diagonal
          {isWeighted && ', with part credit w for near misses'}.
        </p>
        {equation('p_o', fraction(sumOf('n'), 'N'), fraction(credited('count'), n), observed)}
      </li>
      <li>
        <p>By chance, a cell would hold its row total times its column total, over N. For the first cell:</p>
        {equation('E_11', fraction(`${whole(rows[0])} × ${whole(columns[0])}`, n), short(expected[0][0]))}
        {rows.length <= MOST_CATEGORIES && (
          <DataTable
            table={{
              caption: 'Expected counts',
              head: ['', ...data.categories],
              rows: expected.map((counts, i) => [data.categories[i], ...counts.map((count) => fixed(count))]),
            }}
          />
        )}
      </li>
      <li>
        <p>Chance agreement is the same share, taken from the expected counts.</p>
        {equation('p_e', fraction(sumOf('E'), 'N'), fraction(credited('expected'), n), chance)}
      </li>
      <li>
        <p>
          Kappa is the agreement beyond chance, over the most there could be.
          {kappa === null && ' Here that is 0/0, which is undefined.'}
        </p>
        {equation(
          'κ',
          fraction('p_o − p_e', '1 − p_e'),
          fraction(`${observed} − ${chance}`, `1 − ${chance}`),
          ...(kappa === null ? [] : [fixed(kappa, 3)]),
        )}
      </li>
      {se !== null && (
        <li>
          <p>
            The standard error (Fleiss, Cohen and Everitt 1969). V is the variance over the items of w − (1 −
            κ)(a + b), where w is the item’s credit
            {!isWeighted && ' (1 if agreed, else 0)'}, and a and b are the chance credits of its row and its
            column.
          </p>
          {errorSteps('V', ((se * (1 - pe)) ** 2 * total).toPrecision(4), se)}
          {!isWeighted && (
            <>
              <p>Many textbooks use a simpler one (McHugh 2012).</p>
              {errorSteps(
                'p_o ( 1 − p_o )',
                `${observed} × ${fixed(1 - po, decimals)}`,
                kappaTest(data)?.simpleSe ?? 0,
              )}
            </>
          )}
        </li>
      )}
    </ol>
  );
}

function DirectBox(): ReactElement {
  const [shares, setShares] = useState<{ po?: number; pe?: number }>({ po: 0.9, pe: 0.6 });
  const { po, pe } = shares;
  const kappa = po !== undefined && pe !== undefined ? kappaFromAgreement(po, pe) : undefined;
  const field = (key: 'po' | 'pe', label: string): ReactElement => (
    <NumberField
      label={label}
      value={shares[key]}
      min={0}
      max={1}
      onChange={(value) => setShares({ ...shares, [key]: value })}
      onProblem={() => setShares({ ...shares, [key]: undefined })}
    />
  );
  return (
    <div className="note stack direct">
      <h3>Kappa from po and pe</h3>
      <div className="row">
        {field('po', 'Observed agreement, po')}
        {field('pe', 'Chance agreement, pe')}
      </div>
      <output>
        {kappa === undefined
          ? 'Enter two shares from 0 to 1.'
          : kappa === null
            ? 'Kappa is undefined when pe is 1.'
            : `κ = ${fixed(kappa, 3)}`}
      </output>
    </div>
  );
}

export default function WorkingPanel(): ReactElement {
  const pairData = usePairData();
  const current = useObstacle() ? undefined : pairData;
  const data = useSettled(current, current);
  return (
    <div className="working-panel">
      <div aria-busy={data !== current}>
        {data && hasCounts(data.table) ? <Steps data={data} /> : <p>The steps appear with the result.</p>}
      </div>
      <DirectBox />
    </div>
  );
}
