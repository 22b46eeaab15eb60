import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from '../../state/store';
import { Alert } from './Alert';
import './menu.css';

/** The clipboard refused this text, so it is offered for copying by hand. */
class NotCopied extends Error {
  constructor(readonly text: string) {
    super('The browser would not let the page copy. Copy it from here instead.');
  }
}

/** Safari lets a page copy only during the click itself, so text that takes time must come as a promise. */
export async function copy(text: string | Promise<string>, html?: string): Promise<void> {
  const flavours = Object.entries({ 'text/plain': text, ...(html && { 'text/html': html }) }).map(
    ([type, content]) =>
      [type, Promise.resolve(content).then((ready) => new Blob([ready], { type }))] as const,
  );
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(flavours))]);
  } catch {
    // Text that could not be made is the error to show, if that is what went wrong.
    await Promise.all(flavours.map(([, blob]) => blob));
    throw new NotCopied(await text);
  }
}

interface ActionButtonProps {
  /** May return a note on what it did, which stays until it is dismissed. */
  action: () => Promise<string | void> | void;
  /** Shown for a moment once the action has worked. */
  done?: string;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

/** A button for a copy or a download, which says that it is working, that it worked, or why it did not. */
export function ActionButton({
  action,
  done = '',
  disabled,
  className,
  children,
}: ActionButtonProps): ReactElement {
  const [outcome, setOutcome] = useState<'working' | 'done' | Error>();
  const [note, setNote] = useState<string>();
  // What was copied, or offered for copying, is out of date after an edit.
  useEffect(
    () =>
      useStore.subscribe(({ document }, before) => {
        if (document === before.document) return;
        setOutcome((now) => (now === 'working' ? now : undefined));
        setNote(undefined);
      }),
    [],
  );
  useEffect(() => {
    if (outcome !== 'done') return undefined;
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const run = async (): Promise<void> => {
    if (outcome === 'working') return;
    setOutcome('working');
    setNote(undefined);
    try {
      const said = (await action()) ?? undefined;
      setNote(said);
      setOutcome('done');
    } catch (error) {
      setOutcome(error as Error);
    }
  };
  return (
    <div className="action">
      <button className={className} disabled={disabled} onClick={() => void run()}>
        {children}
      </button>
      <span
        aria-live="polite"
        className="action-status"
        data-outcome={typeof outcome === 'string' ? outcome : undefined}
      >
        {outcome === 'done' ? !note && done : outcome === 'working' && 'Working…'}
      </span>
      <div aria-live="polite">
        {note && (
          <div className="menu-panel">
            <p>
              <strong>{done}.</strong> {note}
            </p>
            <button onClick={() => setNote(undefined)}>Dismiss</button>
          </div>
        )}
      </div>
      {outcome instanceof Error && (
        <div className="menu-panel">
          <Alert onDismiss={() => setOutcome(undefined)}>{outcome.message}</Alert>
          {outcome instanceof NotCopied && (
            <textarea
              readOnly
              aria-label="Text to copy"
              value={outcome.text}
              onFocus={({ target }) => target.select()}
            />
          )}
        </div>
      )}
    </div>
  );
}
