import type { ReactNode } from 'react';
import { useImport } from '../../state/importing';
import { useStore } from '../../state/store';
import { lazyPanel } from '../kit/lazyPanel';

const ImportReport = lazyPanel(() => import('./ImportReport'), null);

/** Costs nothing until something has been imported. */
export function ImportStatus(): ReactNode {
  const isOpen = useImport(({ progress, unsettled }) => progress !== undefined || unsettled !== undefined);
  const hasSource = useStore(({ document }) => document.source !== undefined);
  return (isOpen || hasSource) && <ImportReport />;
}
