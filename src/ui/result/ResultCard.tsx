import { useState, type ReactElement, type ReactNode } from 'react';
import { BENCHMARKS, scaleFor, verdictOf } from '../../analysis/benchmarks';
import type { Result } from '../../analysis/result';
import type { Job } from '../../state/jobs';
import { useObstacle, useResult } from '../../state/results';
import { useStore, useStudy } from '../../state/store';
import { openVariable } from '../../study/study';
import { agreementLine } from '../../text/card';
import { capitalised, fixed, intervalText } from '../../text/format';
import { estimateName, scopeText } from '../../text/scope';
import { lazyPanel } from '../kit/lazyPanel';
import { TaskStatus } from '../kit/Pending';
import { useLatest } from '../kit/useLatest';
import { BandStrip } from './BandStrip';
import { CoefficientPicker, WeightPicker } from './Controls';
import './result.css';

const WeightsView = lazyPanel(() => import('./WeightsView'));
const Notes = lazyPanel(() => import('./Notes'), null);
const More = lazyPanel(() => import('./More'));
const LeadingFinding = lazyPanel(() => import('./LeadingFinding'), <div className="finding" aria-busy />);

function Figures({ result, job }: { result: Result; job: Job<Result> }): ReactElement {
  const study = useStudy();
  const { estimate } = result;
  const { id, value, interval } = estimate;
  const scale = scaleFor(id, study.settings.scale);
  const { decimals, name } = BENCHMARKS[scale];
  const verdict = verdictOf(estimate, scale);
  const scope = scopeText(study, estimate.scope);
  return (
    <>
      <div>
        <h3 className="coefficient-name">
          {estimateName(estimate)}
          {scope && <span> · {scope}</span>}
        </h3>{' '}
        <div className="headline">
          <strong className={value === null ? undefined : 'value'}>
            {value === null ? 'Undefined' : fixed(value, decimals)}
          </strong>{' '}
          {interval && <span>{intervalText(interval, decimals)}</span>}{' '}
          <TaskStatus task={job} label="Computing the interval…" />
          {verdict && (
            <span className="verdict">
              <strong>{capitalised(verdict.label)}</strong> <span className="muted">by {name}</span>
            </span>
          )}
        </div>
      </div>
      {verdict && value !== null && <BandStrip scale={scale} value={value} interval={interval} />}
      <p>{agreementLine(study, result)}</p>

      <Notes result={result} />
    </>
  );
}

/** `children` are the figures and choices that only some kinds of rating have. */
export function ResultCard({ children }: { children?: ReactNode }): ReactElement {
  const study = useStudy();
  const obstacle = useObstacle();
  const job = useResult();
  const result = obstacle ? undefined : job.value;
  // The pickers stay in place, and in focus, while the result is renewed.
  const latest = useLatest(job.value);
  const isHeld = useStore(({ hold }) => hold !== undefined);
  const [showsMore, setShowsMore] = useState(false);
  const { measurements, sets } = openVariable(study);
  const isPlainPair = latest?.lead.reason === 'twoRaters' && latest.lead.id === latest.lead.suggested;
  const [picker, isUpFront] = [
    latest && <CoefficientPicker result={latest} />,
    !isPlainPair && !measurements,
  ];
  // The choices would be those of the study that is being replaced.
  if (isHeld) return <p className="placeholder result-figures">{obstacle}</p>;
  return (
    <>
      {' '}
      <div className="stack result-figures" aria-busy={!obstacle && job.status === 'running'}>
        {obstacle && <p className="placeholder">{obstacle}</p>}
        {result ? <Figures result={result} job={job} /> : !obstacle && <TaskStatus task={job} />}
        {!obstacle && !measurements && <LeadingFinding />}
      </div>
      {!obstacle && measurements && children}
      <div className="controls screen-only">
        {isUpFront && picker}
        {!measurements && <WeightPicker id={latest?.lead.id} />}
        {!obstacle && !measurements && children}
        <button
          className="disclosure-toggle"
          aria-expanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        >
          More
        </button>
      </div>
      {study.settings.weights !== 'unweighted' && !measurements && !sets && <WeightsView />}
      {showsMore && <More>{!isUpFront && picker}</More>}
    </>
  );
}
