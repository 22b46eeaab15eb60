import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { changeData, changeStudy, useStudy } from '../../state/store';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../../study/categoryEdits';
import { openVariable } from '../../study/study';
import { Select } from '../kit/fields';

export default function CategoryEditor(): ReactElement {
  const { categories } = openVariable(useStudy());
  const list = useRef<HTMLOListElement>(null);
  // The arrow keys step through a list's options, so choosing one must not yet merge.
  const [merge, setMerge] = useState<{ from: number; into: number; among: string[] }>();
  const pending = merge?.among === categories && merge.from !== merge.into ? merge : undefined;
  const isSmallest = categories.length <= 2;

  /** Makes a change that takes a row away, and leaves the focus in the row that is then at `place`. */
  const takeAway = (event: MouseEvent, change: Parameters<typeof changeData>[0], place: number): void => {
    // The second click of a double click lands on the row that has moved up.
    if (event.detail > 1) return;
    setMerge(undefined);
    flushSync(() => changeData(change));
    list.current?.children[Math.min(place, categories.length - 2)].querySelector('button')?.focus();
  };
  // A disabled button would lose the focus, so one at the end of the list only says that it is.
  const mover = (code: number, to: number, direction: 'up' | 'down'): ReactElement => (
    <button
      aria-label={`Move ${categories[code]} ${direction}`}
      aria-disabled={!(to in categories)}
      onClick={() => to in categories && changeStudy((study) => categoryMoved(study, code, to))}
    >
      {direction === 'up' ? '↑' : '↓'}
    </button>
  );
  return (
    <ol ref={list} className="category-editor screen-only" aria-label="Categories">
      {categories.map((label, code) => (
        <li key={categories.indexOf(label) === code ? `label ${label}` : code}>
          <span>{label}</span>
          {mover(code, code - 1, 'up')}
          {mover(code, code + 1, 'down')}
          <Select
            label={`Merge ${label} into`}
            hideLabel
            disabled={isSmallest}
            value={pending?.from === code ? pending.into : code}
            options={[
              { value: code, label: 'Merge into…' },
              ...categories.map((other, value) => ({ value, label: other })).toSpliced(code, 1),
            ]}
            onChange={(into) => setMerge({ from: code, into, among: categories })}
          />
          {pending?.from === code ? (
            <button
              className="primary"
              onClick={(event) =>
                takeAway(event, (study) => categoriesMerged(study, code, pending.into), code)
              }
            >
              Merge
            </button>
          ) : (
            <button
              aria-label={`Remove ${label}`}
              disabled={isSmallest}
              onClick={(event) => takeAway(event, (study) => categoryRemoved(study, code), code)}
            >
              Remove
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
