import type { ReactElement } from 'react';
import { usePairData } from '../../state/results';
import { useStudy } from '../../state/store';
import { isWholeTable } from '../../study/countEdits';
import { EXAMPLES } from '../../study/examples';
import { LIMITS } from '../../study/limits';
import { lazyPanel } from '../kit/lazyPanel';
import { Grid } from './Grid';
import './grid.css';
import { GridTools } from './GridTools';

const HeatMap = lazyPanel(() => import('./HeatMap'));
const TableScope = lazyPanel(() => import('./TableScope'), null);

export function TableView(): ReactElement {
  const study = useStudy();
  const data = usePairData();
  const example = EXAMPLES.find(({ id }) => id === study.example);
  return (
    <>
      {example && (
        <p className="note">
          <strong>Example</strong> with made-up counts: {example.title.toLowerCase()}. Type in any cell to
          start your own table.
        </p>
      )}
      {(study.variables.length > 1 || !isWholeTable(study)) && <TableScope data={data} />}
      {data &&
        (data.table.length > LIMITS.editableCategories ? <HeatMap data={data} /> : <Grid data={data} />)}
      <GridTools data={data} />
    </>
  );
}
