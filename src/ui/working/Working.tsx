import { memo, type ReactElement, type ReactNode } from 'react';
import type { PairData } from '../../analysis/pairData';
import { hasCounts } from '../../analysis/totals';
import { usePairData, useResult } from '../../state/results';
import { workingScope, workingSteps } from '../../text/page/working';
import { DataTable } from '../kit/DataTable';
import { useSettled } from '../kit/useSettled';
import { Equation } from './Equation';
import './working.css';

const Steps = memo(function Steps({ data }: { data: PairData }): ReactElement {
  return (
    <ol className="working">
      {workingSteps(data).map(({ text, equations, table }, step) => (
        <li key={step}>
          <p>{text}</p>
          {equations.map((sides, at) => (
            <Equation key={at} sides={sides} />
          ))}
          {table && <DataTable table={table} />}
        </li>
      ))}
    </ol>
  );
});

/** Nothing where there is no table of counts. */
export default function Working(): ReactNode {
  const current = usePairData();
  const data = useSettled(current, current);
  const result = useResult().value;
  if (!data || !hasCounts(data.table)) return null;
  return (
    <div className="stack veiled" aria-busy={data !== current}>
      <h3>Cohen’s kappa, step by step</h3>
      {result && <p className="muted">{workingScope(data, result)}</p>}
      <Steps data={data} />
    </div>
  );
}
