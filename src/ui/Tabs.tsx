import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { goTo } from '../state/navigation';
import { useObstacle } from '../state/results';
import { useStudy } from '../state/store';
import { lazyPanel } from './kit/lazyPanel';
import { useSettled } from './kit/useSettled';

const IDLE_MS = 1500;
/** The report of more variables than this is not written until it is looked at. */
const MOST_UNASKED = 50;

const Working = lazyPanel(() => import('./working/Working'));
const OtherPrograms = lazyPanel(() => import('./report/OtherPrograms'));

function WorkingTab(): ReactElement {
  return (
    <div className="side-by-side">
      <Working />
      <OtherPrograms />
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

/** The depth below the first screen. Until a tab is chosen the first is open, but waits to be seen, or for a lull. */
export default function Tabs(): ReactElement {
  const obstacle = useObstacle();
  const study = useStudy();
  const isIdle = useSettled(study, undefined, IDLE_MS) === study && study.variables.length <= MOST_UNASKED;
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
  const chosen = study.settings.tab;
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
          (chosen || isSeen || isIdle) && <open.Content />
        )}
      </div>
    </section>
  );
}
