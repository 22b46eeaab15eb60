import { count, number, record } from './fields';
import { setting } from './setting';

export const PLANNING_SETTINGS = {
  /** The inputs of "Plan a study". */
  plan: setting(record({ kappa: number('plankappa', -1, 1), raters: count('planraters') }), {
    affects: 'display',
    survives: 'paste',
  }),
};
