import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import './menu.css';

interface MenuProps {
  label: string;
  children: (close: () => void) => ReactNode;
}

const EDGE = 8;

function keepInWindow(panel: HTMLElement | null): void {
  const excess = (panel?.getBoundingClientRect().right ?? 0) + EDGE - document.documentElement.clientWidth;
  if (panel && excess > 0) panel.style.translate = `${-excess}px`;
}

/** A button that drops a small panel. Escape, or a click or focus elsewhere, closes it. */
export function Menu({ label, children }: MenuProps): ReactElement {
  const [state, setState] = useState<'closed' | 'open' | 'dismissed'>('closed');
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (state === 'dismissed') root.current?.querySelector('button')?.focus();
    if (state !== 'open') return undefined;
    const listeners = new AbortController();
    const leave = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setState('closed');
    };
    document.addEventListener('pointerdown', leave, listeners);
    document.addEventListener('focusin', leave, listeners);
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && setState('dismissed'), listeners);
    return () => listeners.abort();
  }, [state]);
  const open = state === 'open';
  return (
    <div className="menu" ref={root}>
      <button aria-expanded={open} onClick={() => setState(open ? 'closed' : 'open')}>
        {label}
      </button>
      {open && (
        <div className="menu-panel" ref={keepInWindow}>
          {children(() => setState('dismissed'))}
        </div>
      )}
    </div>
  );
}
