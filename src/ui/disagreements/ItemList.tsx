import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useState, type ReactElement } from 'react';
import { openPart } from '../../analysis/part';
import { itemRows } from '../../report/itemRows';
import type { Study } from '../../study/study';

const ROW_HEIGHT = 32;
const MOST_RATER_COLUMNS = 8;

/** Browsers cap an element's height, so the list stops here. The CSV has every item. */
export const MOST_LISTED = 400_000;

/** Draws only the rows in view. */
export function ItemList({ study, items }: { study: Study; items: Uint32Array }): ReactElement {
  const [viewport, setViewport] = useState<HTMLDivElement | null>(null);
  const count = Math.min(items.length, MOST_LISTED);
  // oxlint-disable-next-line react/incompatible-library -- the rule concerns the React Compiler, which is not in use
  const list = useVirtualizer({
    count,
    getScrollElement: () => viewport,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const { columns, rowOf } = useMemo(() => itemRows(study, openPart(study), MOST_RATER_COLUMNS), [study]);
  const gridTemplateColumns = columns
    .map(({ isWide }) => (isWide ? 'minmax(9rem, 4fr)' : 'minmax(4.25rem, 1fr)'))
    .join(' ');
  return (
    <div
      ref={setViewport}
      className="item-list"
      role="table"
      aria-label="Items"
      aria-rowcount={count + 1}
      tabIndex={0}
    >
      <div role="row" aria-rowindex={1} className="item-head" style={{ gridTemplateColumns }}>
        {columns.map(({ heading }, column) => (
          <span key={column} role="columnheader" title={heading}>
            {heading}
          </span>
        ))}
      </div>
      <div role="rowgroup" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div key={index} role="row" aria-rowindex={index + 2} style={{ gridTemplateColumns, top: start }}>
            {rowOf(items[index]).map((text, column) => (
              <span key={column} role="cell" title={text}>
                {text}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
