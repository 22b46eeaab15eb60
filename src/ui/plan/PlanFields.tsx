import type { ReactElement } from 'react';
import { evenPercents, type Pilot } from '../../analysis/planning/inputs';
import { PLAN_LIMITS, type PlanInputs } from '../../analysis/planning/request';
import { changeSettings, currentStudy } from '../../state/store';
import { LEVELS } from '../../study/settings';
import { sharesNote, widthHint, yesHint } from '../../text/planning/form';
import { measureName } from '../../text/planning/terms';
import { Disclosure } from '../kit/Disclosure';
import { Select, type Option } from '../kit/fields';
import { PlanNumber, type OnUnreadable } from './PlanNumber';

const KINDS: Option<PlanInputs['kind']>[] = [
  { value: 'binary', label: 'Yes or no' },
  { value: 'unordered', label: 'Categories with no order' },
  { value: 'ordered', label: 'Ordered levels' },
  { value: 'measured', label: 'Measurements' },
];

const WEIGHTS: Option<PlanInputs['weights']>[] = [
  { value: 'linear', label: 'Linear' },
  { value: 'quadratic', label: 'Quadratic' },
];

const GOALS: Option<PlanInputs['goal']>[] = [
  { value: 'width', label: 'A narrow interval' },
  { value: 'lower', label: 'A high lower limit' },
  { value: 'power', label: 'Power for a test' },
  { value: 'budget', label: 'What I can afford' },
];

const CHANCES = ([50, 80, 90, 95] as const).map((value) => ({ value, label: `${value}%` }));

type NumberInput = {
  [Name in keyof PlanInputs]: number extends PlanInputs[Name] ? Name : never;
}[keyof PlanInputs];

function edit(change: Partial<PlanInputs>, step = Object.keys(change).join()): void {
  changeSettings({ plan: { ...currentStudy().settings.plan, ...change } }, `plan ${step}`);
}

interface PlanFieldsProps {
  inputs: PlanInputs;
  pilot?: Pilot;
  onUnreadable: OnUnreadable;
}

function Shares({ inputs: { kind, percents }, pilot, onUnreadable }: PlanFieldsProps): ReactElement {
  const names = pilot?.percents?.length === percents.length ? pilot.categories : undefined;
  const note = sharesNote(percents);
  return (
    <fieldset className="plan-shares">
      <legend>Share of the ratings in each (%)</legend>
      <div>
        {percents.slice(0, PLAN_LIMITS.categories).map((percent, at) => (
          <PlanNumber
            key={at}
            label={names?.[at] ?? `${kind === 'ordered' ? 'Level' : 'Category'} ${at + 1}`}
            value={percent}
            onChange={(value) => edit({ percents: percents.with(at, value) }, `share ${at}`)}
            onUnreadable={onUnreadable}
          />
        ))}
      </div>
      {note && <p className="muted">{note}</p>}
    </fieldset>
  );
}

export function PlanFields(props: PlanFieldsProps): ReactElement {
  const { inputs, pilot, onUnreadable } = props;
  const { kind, goal, percents, clusterSize } = inputs;
  const hasShares = kind === 'unordered' || kind === 'ordered';
  const isTest = goal === 'power';
  const number = (name: NumberInput, label: string, hint?: string): ReactElement => (
    <PlanNumber
      key={name}
      label={label}
      hint={hint}
      value={inputs[name]}
      whole={name === 'raters' || name === 'items' || name === 'clusterSize'}
      onChange={(value) => edit({ [name]: value })}
      onUnreadable={onUnreadable}
    />
  );
  const target = {
    width: () => number('width', 'Width at most', widthHint(inputs.width)),
    lower: () => number('threshold', 'Limit above'),
    power: () => number('threshold', 'To rule out'),
    budget: () => number('items', 'Items'),
  }[goal]();
  return (
    <>
      <div className="question-fields choice-first">
        <Select label="Ratings are" value={kind} options={KINDS} onChange={(one) => edit({ kind: one })} />
        {number('raters', 'Raters')}
      </div>
      <div className="question-fields">
        {number('expected', `Expected ${measureName(inputs)}`)}
        {kind === 'binary' &&
          number('yesPercent', 'Yes ratings (%)', pilot?.yes && yesHint(pilot.yes.category))}
        {hasShares && (
          <PlanNumber
            label={kind === 'ordered' ? 'Levels' : 'Categories'}
            value={percents.length}
            whole
            min={2}
            max={PLAN_LIMITS.categories}
            onChange={(count) => count !== percents.length && edit({ percents: evenPercents(count) })}
            onUnreadable={onUnreadable}
          />
        )}
        {kind === 'ordered' && (
          <Select
            label="Weights"
            value={inputs.weights}
            options={WEIGHTS}
            onChange={(weights) => edit({ weights })}
          />
        )}
      </div>
      {hasShares && <Shares {...props} />}
      <div className="question-fields choice-first">
        <Select label="Goal" value={goal} options={GOALS} onChange={(one) => edit({ goal: one })} />
        {target}
      </div>
      <Disclosure title="More" startOpen={clusterSize !== 1}>
        <div className="question-fields">
          <Select
            label={isTest ? 'Significance' : 'Confidence'}
            value={inputs.level}
            options={LEVELS.map((value) => ({
              value,
              label: isTest ? `${100 - value}%, two-sided` : `${value}%`,
            }))}
            onChange={(level) => edit({ level })}
          />
          <Select
            label={isTest ? 'Power' : 'Chance of success'}
            value={inputs.chance}
            options={CHANCES}
            onChange={(chance) => edit({ chance })}
          />
        </div>
        <div className="question-fields">
          {number('clusterSize', 'Items in a cluster')}
          {clusterSize > 1 && number('clusterCorrelation', 'Correlation within')}
        </div>
        <p className="muted">
          Items from one patient, site or document form a cluster; 1 means none. The correlation says how
          alike the agreement on two items of a cluster is.
        </p>
      </Disclosure>
    </>
  );
}
