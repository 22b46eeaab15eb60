import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { goTo } from '../state/navigation';
import { useObstacle } from '../state/results';
import { useStore } from '../state/store';
import { lazyPanel } from './kit/lazyPanel';

const Working = lazyPanel(() => import('./working/Working'));

function WorkingTab(): ReactElement {
  return (
    <div className="side-by-side">
      <Working />
    </div>
  );
}

const TABS = [
  { id: 'report', title: 'Report', Content: lazyPanel(() => import('./report/ReportPanel')) },
  { id: 'details', title: 'Details', Content: lazyPanel(() => import('./details/DetailsPanel')) },
  {
    id: 'disagreements',
    title: 'Disagreements',
    Content: lazyPanel(() => import('./disagreements/DisagreementsPanel')),
  },
  { id: 'working', title: 'Working', Content: WorkingTab },
] as const;

function moveBetweenTabs({ key, currentTarget }: KeyboardEvent, at: number): void {
  const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[key];
  if (to === undefined) return;
  const tab = Array.from(currentTarget.parentElement?.querySelectorAll('button') ?? []).at(to % TABS.length);
  tab?.focus();
  tab?.click();
}

/** The depth below the first screen. Until a tab is chosen the first is open, and loads once it is scrolled to. */
export function Tabs(): ReactElement {
  const chosen = useStore(({ document }) => document.study.settings.tab);
  const obstacle = useObstacle();
  const panel = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((one) => one.isIntersecting) && setSeen(true),
      {
        rootMargin: '0px 0px -80px',
      },
    );
    if (panel.current) observer.observe(panel.current);
    return () => observer.disconnect();
  }, []);
  const open = TABS.find(({ id }) => id === chosen) ?? TABS[0];
  return (
    <section className="card tab-card" aria-label="In depth">
      <div className="tabs" role="tablist">
        {TABS.map(({ id, title }, at) => (
          <button
            key={id}
            id={`${id}-tab`}
            role="tab"
            aria-selected={id === open.id}
            aria-controls="tab-panel"
            tabIndex={id === open.id ? 0 : -1}
            onClick={() => goTo({ tab: id })}
            onKeyDown={(event) => moveBetweenTabs(event, at)}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        ref={panel}
        id="tab-panel"
        className="stack"
        role="tabpanel"
        aria-labelledby={`${open.id}-tab`}
        tabIndex={0}
      >
        <h2 className="unseen">{open.title}</h2>
        {obstacle ? (
          <p className="muted">This appears with the result.</p>
        ) : (
          (chosen ?? isSeen) && <open.Content />
        )}
      </div>
    </section>
  );
}
