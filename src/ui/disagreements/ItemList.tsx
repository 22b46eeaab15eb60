import { useVirtualizer } from '@tanstack/react-virtual';
import { useState, type ReactElement } from 'react';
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
  const { head, rowOf } = itemRows(study, MOST_RATER_COLUMNS);
  const gridTemplateColumns = head
    .map((name, column) =>
      study.items?.titles && column === 1
        ? 'minmax(4.5rem, 4fr)'
        : `minmax(${name === 'Ratings' ? '20rem, 4fr' : '4.25rem, 1fr'})`,
    )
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
        {head.map((name, column) => (
          <span key={column} role="columnheader">
            {name}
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
