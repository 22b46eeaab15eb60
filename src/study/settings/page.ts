import { choice, position } from './fields';
import { setting } from './setting';

const SCALES = ['landis', 'mchugh', 'altman', 'fleiss', 'cicchetti', 'krippendorff', 'koo'] as const;
const TABS = ['report', 'details', 'disagreements', 'working'] as const;

export const PAGE_SETTINGS = {
  /** Absent means `calculate`. */
  mode: setting(choice('mode', ['calculate', 'plan', 'check']), { affects: 'display', survives: 'paste' }),
  tab: setting(choice('tab', TABS), { affects: 'display', survives: 'paste' }),
  /** The benchmark scale that gives a coefficient its label. */
  scale: setting(choice('scale', SCALES), { affects: 'display', survives: 'paste' }),
  /** The category whose prevalence the chart varies. */
  focus: setting(position('focus'), {
    affects: 'display',
    survives: 'nothing',
    fits: (at, { open }) => at < open.categories.length,
  }),
};
