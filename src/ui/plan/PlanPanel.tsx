import { useMemo, useState, type ReactElement } from 'react';
import { prefillFrom } from '../../analysis/planning/prefill';
import {
  MOST_PLANNED_RATERS,
  planProblem,
  type Goal,
  type PlanRequest,
} from '../../analysis/planning/request';
import { useJob } from '../../state/jobs';
import { useObstacle, usePairData } from '../../state/results';
import { useStudy } from '../../state/store';
import { LEVELS } from '../../study/settings';
import { Alert } from '../kit/Alert';
import { NumberField, Select, type Option } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { useSettled } from '../kit/useSettled';
import './plan.css';
import { PlanAdvice } from './PlanAdvice';

const GOALS: Option<Goal>[] = [
  { value: 'width', label: 'A narrow interval' },
  { value: 'lower', label: 'A lower limit above a threshold' },
  { value: 'power', label: 'Power to rule out a kappa' },
];

const TARGET_LABELS: Record<Goal, string> = {
  width: 'Widest interval',
  lower: 'Threshold',
  power: 'Kappa to rule out',
};

const CHANCES = [0.5, 0.8, 0.9, 0.95].map((value) => ({ value, label: `${100 * value}%` }));

/** What the user has typed. Anything else follows the table. */
type Edits = Partial<Omit<PlanRequest, 'target' | 'prevalence'> & Record<Goal | 'percent', number>>;

export default function PlanPanel(): ReactElement {
  const { settings } = useStudy();
  const obstacle = useObstacle();
  const data = usePairData();
  const prefill = useMemo(
    () => prefillFrom(obstacle ? undefined : data, settings.focus),
    [obstacle, data, settings.focus],
  );
  const [edits, setEdits] = useState<Edits>({});
  const edit = (change: Edits): void => setEdits({ ...edits, ...change });
  const { goal = 'width', kappa = prefill.kappa, percent = prefill.percent, raters = 2 } = edits;
  const { level = settings.level, chance = 0.8 } = edits;
  const target = edits[goal] ?? (goal === 'width' ? 0.2 : prefill.threshold);

  const request = useMemo(
    (): PlanRequest => ({ goal, target, kappa, prevalence: percent / 100, raters, level, chance }),
    [goal, target, kappa, percent, raters, level, chance],
  );
  const problem = planProblem(request);
  const settled = useSettled(request, request);
  const job = useJob('plan', settled === request && !problem ? request : undefined);
  const isTest = goal === 'power';
  return (
    <>
      <p>
        How many items should be rated twice?{' '}
        {prefill.category !== undefined &&
          `The plan is for a yes/no decision, so it starts from “${prefill.category}” against the rest in the table above.`}
      </p>
      <div className="row plan-fields">
        <NumberField
          label="Expected kappa"
          value={kappa}
          min={0}
          max={1}
          onChange={(value) => edit({ kappa: value })}
        />
        <NumberField
          label="Yes ratings (%)"
          value={percent}
          min={0}
          max={100}
          onChange={(value) => edit({ percent: value })}
        />
        <NumberField
          label="Raters"
          value={raters}
          whole
          min={2}
          max={MOST_PLANNED_RATERS}
          onChange={(value) => edit({ raters: value })}
        />
        <Select label="Goal" value={goal} options={GOALS} onChange={(value) => edit({ goal: value })} />
        <NumberField
          label={TARGET_LABELS[goal]}
          value={target}
          min={0}
          max={1}
          onChange={(value) => edit({ [goal]: value })}
        />
        <Select
          label={isTest ? 'Significance' : 'Confidence'}
          value={level}
          options={LEVELS.map((value) => ({
            value,
            label: isTest ? `${100 - value}%, two-sided` : `${value}%`,
          }))}
          onChange={(value) => edit({ level: value })}
        />
        <Select
          label={isTest ? 'Power' : 'Chance of success'}
          value={chance}
          options={CHANCES}
          onChange={(value) => edit({ chance: value })}
        />
      </div>
      {problem ? (
        <Alert>{problem}</Alert>
      ) : (
        <Pending job={job}>{(plan) => <PlanAdvice plan={plan} />}</Pending>
      )}
    </>
  );
}
