import * as v from 'valibot';
import { choice, field, finite, number, numberOrText, record, text } from './fields';
import { setting } from './setting';

// What was typed is kept even where it allows no answer: each page checks its inputs, and says what is wrong.

export const PLANNING_SETTINGS = {
  /** The inputs of "Plan a study". A part that is absent follows the open study. */
  plan: setting(
    record({
      kind: choice('plan', ['binary', 'unordered', 'ordered', 'measured']),
      expected: number('planexpect'),
      yesPercent: number('planyes'),
      percents: field(
        'planshares',
        v.array(finite),
        (joined) => joined.split('_').map(numberOrText),
        (percents) => percents.join('_'),
      ),
      weights: choice('planweights', ['linear', 'quadratic']),
      raters: number('planraters'),
      goal: choice('plangoal', ['width', 'lower', 'power', 'budget']),
      width: number('planwidth'),
      threshold: number('planthreshold'),
      items: number('planitems'),
      level: choice('planlevel', [90, 95, 99]),
      chance: choice('planchance', [50, 80, 90, 95]),
      clusterSize: number('plancluster'),
      clusterCorrelation: number('plancorrelation'),
    }),
    { affects: 'display', survives: 'paste' },
  ),
  /** The figures of "Check a paper", as printed: 0.30 says more than 0.3. */
  check: setting(
    record({
      items: text('checkn'),
      kappa: text('checkkappa'),
      agreement: text('checkpo'),
      chance: text('checkpe'),
      positivesA: text('checka'),
      positivesB: text('checkb'),
      categories: text('checkk'),
    }),
    { affects: 'display', survives: 'paste' },
  ),
};
