import { useId, useState, type ReactElement, type ReactNode } from 'react';

interface DisclosureProps {
  title: ReactNode;
  /** A few words beside the title. Giving them makes this a section with a heading. */
  hint?: string;
  startOpen?: boolean;
  children: ReactNode;
}

/** Its content exists only while it is open, so a closed one costs nothing. */
export function Disclosure({ title, hint, startOpen = false, children }: DisclosureProps): ReactElement {
  const [open, setOpen] = useState(startOpen);
  const id = useId();
  const toggle = (
    <button id={id} className="disclosure-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
      {title}
    </button>
  );
  const content = open && <div className="disclosure-content stack">{children}</div>;
  if (hint === undefined) {
    return (
      <div className="disclosure" data-open={open}>
        {toggle}
        {content}
      </div>
    );
  }
  return (
    <section className="disclosure panel" data-open={open} aria-labelledby={id}>
      <div className="panel-head">
        <h2>{toggle}</h2>
        <span className="muted">{hint}</span>
      </div>
      {content}
    </section>
  );
}
