import type { ComponentType, ReactElement } from 'react';
import { useObstacle } from '../state/results';
import { useStudy } from '../state/store';
import { openVariable, type Study } from '../study/study';
import { Disclosure } from './kit/Disclosure';
import { lazyPanel } from './kit/lazyPanel';

interface Panel {
  title: string;
  hint: string;
  Content: ComponentType;
  applies?: (study: Study) => boolean;
  /** It is of use before there is any result. */
  standsAlone?: boolean;
}

const isMeasured = (study: Study): boolean => !!openVariable(study).measurements;
const hasTable = (study: Study): boolean => !isMeasured(study) && !study.unnamedRaters;

const PANELS: Panel[] = [
  {
    title: 'What this means',
    hint: 'What stands out in your ratings, in plain words',
    Content: lazyPanel(() => import('./explain/MeaningPanel')),
  },
  {
    title: 'Report it',
    hint: 'Methods and Results text, tables and exports',
    Content: lazyPanel(() => import('./report/ReportPanel')),
  },
  {
    title: 'Disagreements',
    hint: 'The items to talk through',
    Content: lazyPanel(() => import('./disagreements/DisagreementsPanel')),
  },
  {
    title: 'Raters',
    hint: 'Each pair, who stands apart, and each category',
    Content: lazyPanel(() => import('./raters/RatersPanel')),
    applies: (study) => study.raters.length > 2 || !!study.unnamedRaters,
  },
  {
    title: 'Measurements',
    hint: 'Which intraclass correlation fits your design',
    Content: lazyPanel(() => import('./measurements/MeasurementsPanel')),
    applies: isMeasured,
  },
  {
    title: 'Comparisons',
    hint: 'Between groups, clusters or pairs of raters',
    Content: lazyPanel(() => import('./comparisons/ComparisonsPanel')),
    applies: (study) =>
      !!(study.groups ?? openVariable(study).ratings.cluster) || (study.raters.length > 2 && hasTable(study)),
  },
  {
    title: 'Diagnostics',
    hint: 'Positive and negative agreement, bias, sensitivity',
    Content: lazyPanel(() => import('./explain/DiagnosticsPanel')),
    applies: hasTable,
  },
  {
    title: 'Other coefficients',
    hint: 'The same data under other ideas of chance',
    Content: lazyPanel(() => import('./explain/CoefficientsPanel')),
  },
  {
    title: 'Working',
    hint: 'Cohen’s kappa step by step, with your numbers',
    Content: lazyPanel(() => import('./explain/WorkingPanel')),
    standsAlone: true,
    applies: hasTable,
  },
  {
    title: 'Check it elsewhere',
    hint: 'R, Python and SPSS, and why they may differ',
    Content: lazyPanel(() => import('./explain/ElsewherePanel')),
    applies: hasTable,
  },
  {
    title: 'Plan a study',
    hint: 'How many items to rate twice',
    Content: lazyPanel(() => import('./plan/PlanPanel')),
    standsAlone: true,
  },
];

/** The depth below the first screen. Each part loads when it is opened, and is offered only if the data call for it. */
export function Panels(): ReactElement {
  const study = useStudy();
  const obstacle = useObstacle();
  return (
    <div className="card panels">
      {PANELS.filter(({ applies }) => applies?.(study) ?? true).map(
        ({ title, hint, Content, standsAlone }) => (
          <Disclosure key={title} title={title} hint={hint}>
            {obstacle && !standsAlone ? <p className="muted">This appears with the result.</p> : <Content />}
          </Disclosure>
        ),
      )}
    </div>
  );
}
