import type { ReactNode } from 'react';
import { useImport } from '../../state/importState';
import { useStore } from '../../state/store';
import { lazyPanel } from '../kit/lazyPanel';

const ImportReport = lazyPanel(() => import('./ImportReport'), null);

/** Costs nothing until something has been imported. */
export function ImportStatus(): ReactNode {
  const isUnsettled = useImport(
    ({ progress, proposal, refusal }) => progress !== undefined || !!(proposal ?? refusal),
  );
  const hasSource = useStore(({ document }) => document.source !== undefined);
  return (isUnsettled || hasSource) && <ImportReport />;
}
