import type { ReactNode } from 'react';
import type { Cell } from '../../report/model';
import { Unbroken } from './Unbroken';

export function CellContent({ cell }: { cell: Cell }): ReactNode {
  if (typeof cell === 'string') return <Unbroken text={cell} />;
  return (
    <>
      {cell.name && <small className="cell-name">{cell.name}: </small>}
      <Unbroken text={cell.text} />
    </>
  );
}
