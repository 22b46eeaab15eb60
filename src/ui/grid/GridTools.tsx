import { useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { PairData } from '../../analysis/pairHeadline';
import { clearTable } from '../../state/gridEdits';
import { changeStudy, redo, undo, useStore } from '../../state/store';
import { categoryAdded } from '../../study/categoryEdits';
import { swapped } from '../../study/countEdits';
import { LIMITS } from '../../study/limits';
import { lazyPanel } from '../kit/lazyPanel';

const CategoryEditor = lazyPanel(() => import('./CategoryEditor'));

/** Leaves the new category's name selected, ready to be typed over. */
function addCategory(): void {
  flushSync(() => changeStudy(categoryAdded));
  Array.from(document.querySelectorAll<HTMLElement>('.grid tbody .name input')).at(-1)?.focus();
}

function undoOnShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  // Other text fields keep their own undo.
  if ((event.target as Element).closest?.('textarea, input:not([data-cell], [type=checkbox], [type=file])'))
    return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

export function GridTools({ data }: { data?: PairData }): ReactElement {
  const canUndo = useStore(({ past }) => past.length > 0);
  const canRedo = useStore(({ future }) => future.length > 0);
  // A marked cell is known by its place, so nothing may move until it is corrected.
  const isMarked = useStore(({ document }) => document.drafts.length > 0);
  const [arranging, setArranging] = useState(false);
  useEffect(() => {
    addEventListener('keydown', undoOnShortcut);
    return () => removeEventListener('keydown', undoOnShortcut);
  }, []);
  const k = data?.table.length ?? 0;
  const isEditable = k > 0 && k <= LIMITS.editableCategories;
  return (
    <>
      <div className="grid-tools">
        {isEditable && (
          <>
            <button className="quiet" disabled={k === LIMITS.editableCategories} onClick={addCategory}>
              Add category
            </button>
            <button
              className="quiet"
              aria-expanded={arranging}
              disabled={isMarked}
              onClick={() => setArranging(!arranging)}
            >
              Edit categories
            </button>
          </>
        )}
        {data && (
          <button
            className="quiet"
            disabled={isMarked}
            onClick={() => changeStudy((study) => swapped(study, data.pair))}
          >
            Swap raters
          </button>
        )}
        <button className="quiet" onClick={() => clearTable(data?.pair ?? [0, 1])}>
          Clear
        </button>
        <button className="quiet" disabled={!canUndo} onClick={undo}>
          Undo
        </button>
        <button className="quiet" disabled={!canRedo} onClick={redo}>
          Redo
        </button>
      </div>
      {arranging && isEditable && !isMarked && <CategoryEditor />}
    </>
  );
}
