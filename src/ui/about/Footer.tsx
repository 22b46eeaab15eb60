import type { ReactElement } from 'react';
import { Disclosure } from '../kit/Disclosure';
import { lazyPanel } from '../kit/lazyPanel';

const About = lazyPanel(() => import('./About'));

export default function Footer(): ReactElement {
  return (
    <footer>
      <p>
        Your data never leave this browser: the page is barred from sending anything. This tab’s history keeps
        your study on this device, for a reload or Back. A link holds counts, labels and settings, and never
        item IDs, item text or e-mail addresses.
      </p>
      <Disclosure title={`Version ${import.meta.env.VERSION}: how to cite, sources and licences`}>
        <About />
      </Disclosure>
    </footer>
  );
}
