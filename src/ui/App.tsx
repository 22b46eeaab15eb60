import type { ReactElement } from 'react';
import { goTo } from '../state/navigation';
import { useStore } from '../state/store';
import { Footer } from './about/Footer';
import { Calculator } from './Calculator';
import { lazyPanel } from './kit/lazyPanel';
import { Menu } from './kit/Menu';
import { ShareBar } from './sharing/ShareBar';

const Examples = lazyPanel(() => import('./help/Examples'));
const Help = lazyPanel(() => import('./help/Help'));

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
          <Menu label="Examples">{(close) => <Examples onOpen={close} />}</Menu>
          <Menu label="Help">{(close) => <Help onOpen={close} />}</Menu>
          <ShareBar />
        </div>
      </header>
      <main className="stack">
        <Page />
      </main>
      <Footer />
    </div>
  );
}
