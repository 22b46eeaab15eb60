import { useState, type ReactElement, type ReactNode } from 'react';

interface DisclosureProps {
  title: ReactNode;
  startOpen?: boolean;
  children: ReactNode;
}

/** Its content exists only while it is open, so a closed one costs nothing. */
export function Disclosure({ title, startOpen = false, children }: DisclosureProps): ReactElement {
  const [open, setOpen] = useState(startOpen);
  return (
    <div className="disclosure" data-open={open}>
      <button className="disclosure-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        {title}
      </button>
      {open && <div className="disclosure-content stack">{children}</div>}
    </div>
  );
}
