import type { ReactElement } from 'react';
import type { Advice, Plan } from '../../analysis/planning/plan';
import { useJob } from '../../state/jobs';
import {
  answerText,
  formulaText,
  headlineText,
  noAnswerText,
  simulationText,
} from '../../text/planning/advice';
import { protocolText } from '../../text/planning/protocol';
import { whatIfTable } from '../../text/planning/whatIf';
import { ActionButton, copy } from '../kit/ActionButton';
import { DataTable } from '../kit/DataTable';
import { TaskStatus } from '../kit/Pending';
import { PrecisionChart } from './PrecisionChart';

function WhatIf({ plan, advice }: { plan: Plan; advice: Advice }): ReactElement {
  const job = useJob('whatIf', plan);
  if (!job.value) return <TaskStatus task={job} label="Trying other assumptions…" />;
  const { scenarios, curve } = job.value;
  return (
    <div className="plan-what-if">
      <DataTable table={whatIfTable(plan.request, advice, scenarios)} />
      {curve.length > 1 && <PrecisionChart request={plan.request} curve={curve} planned={advice.items} />}
    </div>
  );
}

export function PlanAdvice({ plan }: { plan: Plan }): ReactElement {
  const { request, advice } = plan;
  if (!advice) {
    return (
      <p className="note" role="status">
        {noAnswerText(request)}
      </p>
    );
  }
  const formula = formulaText(plan);
  const { paragraph, reference } = protocolText(request, advice);
  return (
    <>
      <p role="status">
        <strong className="question-answer">{headlineText(request, advice)}</strong>{' '}
        {answerText(request, advice)}
      </p>
      <p className="muted">{simulationText(request, advice)}</p>
      {formula && <p className="muted">{formula}</p>}
      <div className="row plan-heading">
        <h3>For your protocol</h3>
        <ActionButton done="Copied" action={() => copy(`${paragraph}\n\n${reference}`)}>
          Copy the paragraph
        </ActionButton>
      </div>
      <blockquote className="plan-protocol">
        <p>{paragraph}</p>
        <p className="muted">{reference}</p>
      </blockquote>

      <WhatIf plan={plan} advice={advice} />
    </>
  );
}
