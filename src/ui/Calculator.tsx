import type { ReactElement } from 'react';
import { dimensionsOf } from '../state/navigation';
import { openPart } from '../analysis/part';
import { useIsExampleFile } from '../state/examples';
import { useReadingOpen } from '../state/importing';
import { useObstacle } from '../state/results';
import { showError, useStore, useStudy } from '../state/store';
import { openVariable, type Study } from '../study/study';
import { TableView } from './grid/TableView';
import { ImportControls } from './import/ImportControls';
import { ImportStatus } from './import/ImportStatus';
import { Alert } from './kit/Alert';
import { Boundary } from './kit/Boundary';
import { lazyPanel } from './kit/lazyPanel';
import { ResultCard } from './result/ResultCard';
import { ResultEcho } from './result/ResultEcho';

const ReadingScreen = lazyPanel(async () => ({
  default: (await import('./import/ReadingScreen')).ReadingScreen,
}));
const Tabs = lazyPanel(() => import('./Tabs'), <div className="card tab-card" aria-busy />);
const Overviews = lazyPanel(() => import('./overview/Overviews'));
const MeasurementCard = lazyPanel(() => import('./measurements/MeasurementCard'));
const ScoresSwitch = lazyPanel(() => import('./measurements/ScoresSwitch'), null);

const CHARTS = {
  prevalence: { title: 'Prevalence', Chart: lazyPanel(() => import('./prevalence/PrevalenceChart')) },
  differences: { title: 'Bland–Altman plot', Chart: lazyPanel(() => import('./measurements/BlandAltman')) },
};

function chartFor(study: Study): keyof typeof CHARTS | undefined {
  const { measurements, sets } = openVariable(study);
  if (study.unnamedRaters || (sets && openPart(study).label === undefined)) return undefined;
  return measurements ? 'differences' : 'prevalence';
}

function DataCard({ showsTable }: { showsTable: boolean }): ReactElement {
  const isExample = useIsExampleFile() && showsTable;
  const error = useStore((state) => state.error);
  return (
    <section className="card stack data" aria-label="Data">
      <h2>{isExample ? 'Data: a made-up example' : 'Data'}</h2>
      <Boundary>
        <ImportControls />
        <ImportStatus />
      </Boundary>
      {error && <Alert onDismiss={() => showError(undefined)}>{error}</Alert>}
      {showsTable && (
        <Boundary>
          <ResultEcho />
          <TableView />
        </Boundary>
      )}
    </section>
  );
}

function ChartCard({ chart }: { chart: keyof typeof CHARTS }): ReactElement {
  const { title, Chart } = CHARTS[chart];
  return (
    <section className="card stack chart-card" aria-labelledby="chart-title">
      <h2 id="chart-title">{title}</h2>
      {useObstacle() ? <p className="placeholder">The chart appears with the result.</p> : <Chart />}
    </section>
  );
}

export function Calculator(): ReactElement {
  const study = useStudy();
  const isReading = useReadingOpen();
  const chart = isReading ? undefined : chartFor(study);
  return (
    <>
      {isReading ? <ReadingScreen /> : dimensionsOf(study).length > 0 && <Overviews />}
      <div className="cards" data-chart={chart}>
        <DataCard showsTable={!isReading} />
        <section className="card stack result" aria-label="Result">
          <h2 className="unseen">Result</h2>
          <Boundary>
            <ResultCard>
              {openVariable(study).measurements ? <MeasurementCard /> : <ScoresSwitch />}
            </ResultCard>
          </Boundary>
        </section>
        {chart && <ChartCard chart={chart} />}
      </div>
      {!isReading && <Tabs />}
    </>
  );
}
