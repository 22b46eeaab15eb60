import type { ReactElement } from 'react';
import { ImportStatus } from './ImportStatus';

export function ReadingScreen(): ReactElement {
  return <ImportStatus />;
}
