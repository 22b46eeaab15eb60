import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { planInputs, type Pilot } from '../../analysis/planning/inputs';
import { planProblem, planRequest, type PlanRequest } from '../../analysis/planning/request';
import { lastOf, studyKeys, withOnly } from '../../state/jobInputs';
import { useJob } from '../../state/jobs';
import { useObstacle } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import { settingsAffecting } from '../../study/settings';
import { openVariable, type Study } from '../../study/study';
import { pilotNote, problemText } from '../../text/planning/form';
import { Alert } from '../kit/Alert';
import { Pending, TaskStatus } from '../kit/Pending';
import '../kit/questionPage.css';

import { PlanAdvice } from './PlanAdvice';
import { PlanFields } from './PlanFields';
import './plan.css';

const TYPING_PAUSE_MS = 200;

function Answer({ request }: { request: PlanRequest }): ReactElement {
  const job = useJob('plan', request, { delay: TYPING_PAUSE_MS });
  return <Pending job={job}>{(plan) => <PlanAdvice plan={plan} />}</Pending>;
}

function Planner({ study, pilot }: { study: Study; pilot?: Pilot }): ReactElement {
  const { plan, level } = study.settings;
  const inputs = useMemo(() => planInputs({ plan, level }, pilot), [plan, level, pilot]);
  const problem = planProblem(inputs);
  const request = useMemo(() => planRequest(inputs), [inputs]);
  const [unreadable, setUnreadable] = useState(0);
  const countUnreadable = useCallback((change: number) => setUnreadable((count) => count + change), []);

  return (
    <div className="question-columns">
      <div className="card stack">
        <PlanFields inputs={inputs} pilot={pilot} onUnreadable={countUnreadable} />
        {pilot && <p className="muted">{pilotNote(pilot, inputs, !!study.example)}</p>}
        {plan && (
          <div>
            <button onClick={() => changeSettings({ plan: undefined })}>Start again</button>
          </div>
        )}
      </div>
      <div className="card stack">
        {unreadable > 0 ? (
          <p className="placeholder">The answer appears once the marked field holds a number.</p>
        ) : problem ? (
          <Alert>{problemText(problem, inputs)}</Alert>
        ) : (
          <Answer request={request} />
        )}
      </div>
    </div>
  );
}

/** Editing the plan makes a new study too, which must not start the pilot's analysis again. */
const pilotInput = lastOf(
  (study: Study) => [
    ...studyKeys(study),
    openVariable(study),
    ...settingsAffecting('selection', study.settings),
    study.settings.focus,
  ],
  (study) => withOnly(study, study.settings.variable),
);

export default function PlanPage(): ReactElement {
  const study = useStudy();
  const obstacle = useObstacle();
  const pilot = useJob('pilot', obstacle ? undefined : pilotInput(study));
  const isWaiting = !obstacle && pilot.status === 'running';
  return (
    <section className="question-page stack" aria-label="Plan a study">
      <h2>How many items do you need?</h2>
      {isWaiting ? <TaskStatus task={pilot} /> : <Planner study={study} pilot={pilot.value} />}
    </section>
  );
}
