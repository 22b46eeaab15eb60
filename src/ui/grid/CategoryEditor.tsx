import type { ReactElement } from 'react';
import { changeData, changeStudy, useStudy } from '../../state/store';
import { categoriesMerged, categoryMoved, categoryRemoved } from '../../study/categoryEdits';
import { openVariable } from '../../study/study';
import { Select } from '../kit/fields';

export default function CategoryEditor(): ReactElement {
  const { categories } = openVariable(useStudy());
  const isSmallest = categories.length <= 2;
  const move = (from: number, to: number): void => changeStudy((study) => categoryMoved(study, from, to));
  return (
    <ol className="category-editor" aria-label="Categories">
      {categories.map((label, code) => (
        <li key={categories.indexOf(label) === code ? `label ${label}` : code}>
          <span>{label}</span>
          <button aria-label={`Move ${label} up`} disabled={code === 0} onClick={() => move(code, code - 1)}>
            ↑
          </button>
          <button
            aria-label={`Move ${label} down`}
            disabled={code === categories.length - 1}
            onClick={() => move(code, code + 1)}
          >
            ↓
          </button>
          <Select
            label={`Merge ${label} into`}
            hideLabel
            disabled={isSmallest}
            value={code}
            options={categories.map((other, value) => ({
              value,
              label: value === code ? 'Merge into…' : other,
            }))}
            onChange={(into) => changeData((study) => categoriesMerged(study, code, into))}
          />
          <button
            aria-label={`Remove ${label}`}
            disabled={isSmallest}
            onClick={() => changeData((study) => categoryRemoved(study, code))}
          >
            Remove
          </button>
        </li>
      ))}
    </ol>
  );
}
