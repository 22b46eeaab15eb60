import type { ReactElement } from 'react';
import { REFERENCES } from '../../text/references';
import { Disclosure } from '../kit/Disclosure';
import { lazyPanel } from '../kit/lazyPanel';

const Licences = lazyPanel(() => import('./Licences'));

export default function About(): ReactElement {
  return (
    <>
      <p>
        Cite as: <cite>Kappa calculator</cite>, version {import.meta.env.VERSION} [computer software]. Add the
        address of this page, and the sources that the Report tab names for your methods.
      </p>
      <Disclosure title="Sources">
        <ul>
          {Object.values(REFERENCES).map((source) => (
            <li key={source}>{source}</li>
          ))}
        </ul>
      </Disclosure>
      <Disclosure title="Licences of the bundled libraries">
        <Licences />
      </Disclosure>
    </>
  );
}
