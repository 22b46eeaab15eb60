import type { ReactElement } from 'react';
import { fixed, listOf, percent, range, whole } from '../../text/format';
import type { FormulaSize } from '../../analysis/planning/formulas';
import type { Plan } from '../../analysis/planning/plan';
import type { PlanRequest } from '../../analysis/planning/request';
import { PrecisionChart } from './PrecisionChart';

const FORMULAS: Record<FormulaSize['method'], string> = {
  cantor: 'Cantor’s (1996) formula, for a large-sample z test, gives',
  gofPower: 'Donner and Eliasziw’s (1992) goodness-of-fit formula gives',
  gofInterval:
    'Rotondi and Donner’s (2012) formula, which holds each limit of an average study to a bound, gives',
};

function outcomeOf({ goal, target, level }: PlanRequest): string {
  if (goal === 'width') return `a ${level}% interval at most ${target} wide`;
  if (goal === 'lower') return `a ${level}% interval whose lower limit is above ${target}`;
  return `ruling out a kappa of ${target}, two-sided at the ${100 - level}% level`;
}

export function PlanAdvice({ plan }: { plan: Plan }): ReactElement {
  const { request, advice, formulas, curve, simulations, mostItems } = plan;
  const chance = `${request.chance === 0.8 ? 'an' : 'a'} ${percent(request.chance, 0)} chance of ${outcomeOf(request)}`;
  if (!advice) {
    return (
      <p className="note">
        Even {whole(mostItems)} items would not give {chance}. Try a looser goal.
      </p>
    );
  }
  const { items, met, typical, pilots } = advice;
  return (
    <div className="side-by-side">
      <div className="stack">
        <p role="status">
          <strong className="plan-size">{whole(items)} items</strong> rated by{' '}
          {request.raters === 2 ? 'both' : `all ${request.raters}`} raters give {chance}.
        </p>
        <p>
          If the study comes out as expected, kappa will be {fixed(request.kappa)} ({request.level}% CI{' '}
          {range(typical)}). Of {whole(simulations)} simulated studies of this size, {percent(met, 0)} met the
          goal with the score interval that this page recommends.
        </p>
        {pilots.length > 0 && (
          <p>
            A smaller pilot would leave more doubt:{' '}
            {listOf(pilots.map((pilot) => `${range(pilot)} with ${pilot.items} items`))}.
          </p>
        )}
        <p className="muted">
          For comparison only:{' '}
          {formulas.map(({ method, items: size }) => `${FORMULAS[method]} ${whole(size)}. `)}
          The plan is for yes/no ratings of independent items, by raters who say yes equally often. A pilot’s
          kappa is itself uncertain, so try a lower one too.
        </p>
      </div>
      <PrecisionChart request={request} curve={curve} advised={items} />
    </div>
  );
}
