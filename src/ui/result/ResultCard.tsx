import type { ReactElement } from 'react';
import { BENCHMARKS, scaleFor } from '../../analysis/benchmarks';
import { fixed, intervalText, listOf } from '../../text/format';
import type { Headline } from '../../analysis/headline';
import { coefficientName, weightsPhrase } from '../../analysis/names';
import { isBehind } from '../../analysis/pairLeads';
import { mayWantWeights } from '../../analysis/weighting';
import type { Job } from '../../state/jobs';
import { useHeadline, useObstacle, usePairData } from '../../state/oldResults';
import { useStudy } from '../../state/store';
import { openVariable, variableName } from '../../study/study';
import { Disclosure } from '../kit/Disclosure';
import { lazyPanel } from '../kit/lazyPanel';
import { TaskStatus } from '../kit/Pending';
import { AgreementLines, MethodLine } from './AgreementLines';
import { Benchmark } from './Benchmark';
import { Controls } from './Controls';
import './result.css';

const WeightsView = lazyPanel(() => import('./WeightsView'));
const MoreFigures = lazyPanel(() => import('./MoreFigures'));

function Figures({ headline, job }: { headline: Headline; job: Job<Headline> }): ReactElement {
  const study = useStudy();
  const pairData = usePairData();
  const { coefficient, weights, notes, reason, raters } = headline;
  const { id, value, interval } = coefficient;
  const scale = scaleFor(id, study.settings.scale);
  const { decimals } = BENCHMARKS[scale];
  const data = isBehind(headline, pairData) ? pairData : undefined;
  const qualifiers = [
    study.raters.length > 2 && id === 'cohen' && listOf(raters.map((rater) => study.raters[rater])),
    weights !== 'unweighted' && weightsPhrase(weights),
    study.variables.length > 1 && variableName(study, study.settings.variable),
    study.votes === 'latestOnly' && 'latest votes only',
  ];
  return (
    <>
      <div>
        <h3 className="coefficient-name">
          {[coefficientName(id, weights), ...qualifiers].filter(Boolean).join(' · ')}
        </h3>{' '}
        <div className="headline">
          <strong className={value === null ? undefined : 'value'}>
            {value === null ? 'Undefined' : fixed(value, decimals)}
          </strong>{' '}
          {interval && <span>{intervalText(interval, decimals)}</span>}
          <TaskStatus task={job} label="Computing the interval…" />
        </div>
      </div>
      {coefficient.reason && <p className="note">{coefficient.reason}</p>}
      <Benchmark coefficient={coefficient} scale={scale} />
      <AgreementLines headline={headline} data={data} />
      {reason && <p className="muted">{reason}</p>}
      {notes.length > 0 && <p className="note">{notes.join(' ')}</p>}
    </>
  );
}

/** Stays on the page between results, so that its disclosure stays as the user left it. */
function Method({ headline }: { headline?: Headline }): ReactElement {
  const study = useStudy();
  const pairData = usePairData();
  const isPlainKappa = headline?.coefficient.id === 'cohen' && !openVariable(study).ratings.cluster;
  const data = isPlainKappa && isBehind(headline, pairData) ? pairData : undefined;
  return (
    <div className="method" hidden={!headline}>
      {headline && <MethodLine headline={headline} data={data} isExample={!!study.example} />}
      <Disclosure title="Three decimals, standard error and test">
        {headline && <MoreFigures headline={headline} data={data} />}
      </Disclosure>
    </div>
  );
}

export function ResultCard(): ReactElement {
  const study = useStudy();
  const obstacle = useObstacle();
  const job = useHeadline();
  const headline = obstacle ? undefined : job.value;
  return (
    <>
      <div className="stack result-figures">
        {obstacle && <p className="placeholder">{obstacle}</p>}
        {headline ? <Figures headline={headline} job={job} /> : !obstacle && <TaskStatus task={job} />}
      </div>
      <Controls headline={job.value} />
      {headline && mayWantWeights(openVariable(study), study.settings.weights) && (
        <p className="muted">
          These categories look ordered. If they are a scale, choose weights to give near misses part credit.
        </p>
      )}
      {study.settings.weights !== 'unweighted' && !openVariable(study).measurements && <WeightsView />}
      <Method headline={headline?.coefficient.value === null ? undefined : headline} />
    </>
  );
}
