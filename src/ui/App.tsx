import type { ReactElement } from 'react';
import { useObstacle } from '../state/results';
import { showError, useStore, useStudy } from '../state/store';
import { openVariable } from '../study/study';
import { Footer } from './about/Footer';
import { TableView } from './grid/TableView';
import { ImportControls } from './import/ImportControls';
import { ImportStatus } from './import/ImportStatus';
import { Alert } from './kit/Alert';
import { Boundary } from './kit/Boundary';
import { lazyPanel } from './kit/lazyPanel';
import { Panels } from './Panels';
import { ResultCard } from './result/ResultCard';
import { ResultEcho } from './result/ResultEcho';
import { ShareBar } from './sharing/ShareBar';

const PrevalenceChart = lazyPanel(() => import('./prevalence/PrevalenceChart'));
const BlandAltman = lazyPanel(() => import('./measurements/BlandAltman'));
const VariablesPanel = lazyPanel(() => import('./variables/VariablesPanel'));

function DataCard(): ReactElement {
  const error = useStore((state) => state.error);
  return (
    <section className="card stack" aria-labelledby="data-title">
      <h2 id="data-title">Data</h2>
      <Boundary>
        <ImportControls />
        <ImportStatus />
      </Boundary>
      {error && <Alert onDismiss={() => showError(undefined)}>{error}</Alert>}
      <Boundary>
        <ResultEcho />
        <TableView />
      </Boundary>
    </section>
  );
}

function VariablesCard(): ReactElement | null {
  if (useObstacle()) return null;
  return (
    <section className="card stack" aria-labelledby="variables-title">
      <h2 id="variables-title">All variables</h2>
      <VariablesPanel />
    </section>
  );
}

function ChartCard(): ReactElement | null {
  const study = useStudy();
  const obstacle = useObstacle();
  const isMeasured = !!openVariable(study).measurements;
  if (study.unnamedRaters) return null;
  return (
    <section className="card stack chart-card" aria-labelledby="chart-title">
      <h2 id="chart-title">{isMeasured ? 'Bland–Altman plot' : 'Prevalence'}</h2>
      {obstacle ? (
        <p className="placeholder">A chart of how prevalence moves kappa appears with the result.</p>
      ) : isMeasured ? (
        <BlandAltman />
      ) : (
        <PrevalenceChart />
      )}
    </section>
  );
}

export function App(): ReactElement {
  const study = useStudy();
  const hasSeveral = study.variables.length > 1;
  // A summary of several variables takes the chart's place; measurements leave room where the grid would be.
  const isChartLeft = hasSeveral || !!openVariable(study).measurements;
  return (
    <div className="page">
      <header>
        <h1>Kappa calculator</h1>
        <ShareBar />
      </header>
      <main data-chart-left={isChartLeft}>
        <div className="column">
          <DataCard />
          {isChartLeft && <ChartCard />}
        </div>
        <div className="column">
          <section className="card stack result" aria-label="Result">
            <h2 className="unseen">Result</h2>
            <Boundary>
              <ResultCard />
            </Boundary>
          </section>
          {hasSeveral && <VariablesCard />}
          {!isChartLeft && <ChartCard />}
        </div>
        <Panels />
      </main>
      <Footer />
    </div>
  );
}
