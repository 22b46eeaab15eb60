import type { ReactElement } from 'react';
import { goTo } from '../state/navigation';
import { useStore } from '../state/store';
import { Calculator } from './Calculator';
import { lazyPanel } from './kit/lazyPanel';

// These follow the first result by a moment, into room that is kept for them.
const HeaderTools = lazyPanel(() => import('./HeaderTools'), null);
const Footer = lazyPanel(() => import('./about/Footer'), null);

const PAGES = {
  calculate: { title: 'Calculate', Page: Calculator },
  plan: { title: 'Plan a study', Page: lazyPanel(() => import('./plan/PlanPage')) },
  check: { title: 'Check a paper', Page: lazyPanel(() => import('./check/CheckPage')) },
};

export function App(): ReactElement {
  const mode = useStore(({ document }) => document.study.settings.mode ?? 'calculate');
  const { Page } = PAGES[mode];
  return (
    <div className="page">
      <header>
        <h1>Kappa calculator</h1>
        <nav className="tabs">
          {(['calculate', 'plan', 'check'] as const).map((one) => (
            <button
              key={one}
              aria-current={one === mode ? 'page' : undefined}
              onClick={() => goTo({ mode: one === 'calculate' ? undefined : one })}
            >
              {PAGES[one].title}
            </button>
          ))}
        </nav>
        <div className="header-tools">
          <HeaderTools />
        </div>
      </header>
      <main className="stack">
        <Page />
      </main>
      <Footer />
    </div>
  );
}
