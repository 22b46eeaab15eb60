import type { ReactElement } from 'react';
import { usePairData } from '../../state/results';
import { useStudy } from '../../state/store';
import { EXAMPLES } from '../../study/examples';
import { LIMITS } from '../../study/limits';
import { openVariable } from '../../study/study';
import { lazyPanel } from '../kit/lazyPanel';
import { Grid } from './Grid';
import './grid.css';
import { GridTools } from './GridTools';

const HeatMap = lazyPanel(() => import('./HeatMap'));
const ViewPickers = lazyPanel(() => import('./ViewPickers'));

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
      {(study.variables.length > 1 || study.raters.length > 2) && <ViewPickers pair={data?.pair} />}
      {data &&
        (data.table.length > LIMITS.editableCategories ? <HeatMap data={data} /> : <Grid data={data} />)}
      {openVariable(study).measurements ? (
        <p className="muted">These ratings are measurements, so there is no table of counts.</p>
      ) : (
        study.unnamedRaters && (
          <p className="muted">
            These data do not say who gave which rating, so there is no table of one rater against another.
          </p>
        )
      )}
      <GridTools data={data} />
    </>
  );
}
