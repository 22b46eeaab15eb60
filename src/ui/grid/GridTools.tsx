import { useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { PairData } from '../../analysis/pairData';
import { isAcrossSessions, openPart } from '../../analysis/part';
import { clearTable } from '../../state/gridEdits';
import { changeStudy, redo, undo, useStore, useStudy } from '../../state/store';
import { categoryAdded } from '../../study/categoryNames';
import { swapped } from '../../study/raterEdits';
import { LIMITS } from '../../study/limits';
import { openVariable } from '../../study/study';
import { lazyPanel } from '../kit/lazyPanel';

const CategoryEditor = lazyPanel(() => import('./CategoryEditor'));

/** Leaves the new category's name selected, ready to be typed over. */
function addCategory(): void {
  flushSync(() => changeStudy(categoryAdded));
  Array.from(document.querySelectorAll<HTMLElement>('.grid tbody .name textarea')).at(-1)?.focus();
}

function undoOnShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  const target = event.target as Element;
  const isInGrid = !!target.closest?.('.grid');
  // Other text fields keep their own undo.
  if (!isInGrid && target.closest?.('textarea, input:not([type=checkbox], [type=file])')) return;
  event.preventDefault();
  flushSync(key === 'y' || event.shiftKey ? redo : undo);
  // The step may have taken away the row that had the focus.
  if (isInGrid && !target.isConnected) document.querySelector<HTMLElement>('.grid-tools button')?.focus();
}

export function GridTools({ data }: { data?: PairData }): ReactElement {
  const canUndo = useStore(({ past }) => past.length > 0);
  const canRedo = useStore(({ future }) => future.length > 0);
  // A marked cell is known by its place, so nothing may move until it is corrected.
  const isMarked = useStore(({ document }) => document.drafts.length > 0);
  const [arranging, setArranging] = useState(false);
  useEffect(() => {
    addEventListener('keydown', undoOnShortcut, true);
    return () => removeEventListener('keydown', undoOnShortcut, true);
  }, []);
  const study = useStudy();
  const { categories, measurements, sets } = openVariable(study);
  const k = categories.length;
  const isEditable = !measurements && k <= LIMITS.editableCategories;
  return (
    <>
      <div className="grid-tools screen-only">
        {isEditable && data && !sets && (
          <button className="quiet" disabled={k === LIMITS.editableCategories} onClick={addCategory}>
            Add category
          </button>
        )}
        {isEditable && (
          <button
            className="quiet"
            aria-expanded={arranging}
            disabled={isMarked}
            onClick={() => setArranging(!arranging)}
          >
            Edit categories
          </button>
        )}
        {data && !isAcrossSessions(study, openPart(study)) && (
          <button
            className="quiet"
            disabled={isMarked}
            onClick={() => changeStudy((now) => swapped(now, data.pair))}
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
