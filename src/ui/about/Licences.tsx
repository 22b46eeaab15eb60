import type { ReactElement } from 'react';
import licences from 'virtual:licences';

export default function Licences(): ReactElement {
  return (
    <pre className="scroll licences" tabIndex={0} role="group" aria-label="Licences">
      {licences}
    </pre>
  );
}
