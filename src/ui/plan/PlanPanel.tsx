import type { ReactElement } from 'react';
import PlanPage from './PlanPage';

export default function PlanPanel(): ReactElement {
  return <PlanPage />;
}
