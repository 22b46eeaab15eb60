import { useState, type ReactElement } from 'react';
import type { ColumnUse, Role } from '../../study/readingOptions';
import { Select, type Option } from '../kit/fields';
import type { ReviewProps } from './reviewProps';

/** Very wide files are shown a stretch at a time. */
const PAGE_COLUMNS = 100;

const ROLES: Option<Role>[] = [
  { value: 'rating', label: 'Ratings' },
  { value: 'item', label: 'Item ID' },
  { value: 'title', label: 'Item title' },
  { value: 'rater', label: 'Rater’s name' },
  { value: 'variable', label: 'Variable’s name' },
  { value: 'count', label: 'Number of items' },
  { value: 'cluster', label: 'Cluster (site, patient)' },
  { value: 'group', label: 'Group to compare' },
  { value: 'unused', label: 'Not used' },
];

/** The columns that matter come first, since they may lie far apart among dozens. */
const prominence = ({ role, mention }: ColumnUse): number =>
  role === 'title' || mention ? 1 : role === 'unused' ? 0 : 2;

const SHARED_ROLES: Role[] = ['rating', 'item', 'unused'];

/** Passes its text on when the user leaves it or presses Enter, since half a name would pair the wrong columns. */
function NameField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed !== undefined && typed.trim() !== value) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <input
      aria-label={label}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}

/** The first rows, under what each column is used for. */
export function ColumnRoles({ reading, onChange }: ReviewProps): ReactElement {
  const { columns, uses, preview, layout = 'wide' } = reading;
  const [page, setPage] = useState(0);
  // Fixed on opening, so that a column does not jump away when its use is changed.
  const [order] = useState(() =>
    Array.from(uses.keys()).sort((a, b) => prominence(uses[b]) - prominence(uses[a])),
  );
  const isLong = layout === 'long' || layout === 'files';
  const hasOwnColumns = layout === 'wide' || layout === 'raterRows';
  const from = page * PAGE_COLUMNS < columns.length ? page * PAGE_COLUMNS : 0;
  const shown = order.slice(from, from + PAGE_COLUMNS);

  const setUse = (column: number, use: ColumnUse): void => {
    const gives = (other: ColumnUse): boolean => other.role === use.role && !SHARED_ROLES.includes(use.role);
    onChange({
      layout,
      columns: uses.map((other, at) => (at === column ? use : gives(other) ? { role: 'unused' } : other)),
    });
  };
  const setRole = (column: number, role: Role): void => {
    const { header } = columns[column];
    const variable = isLong ? header : uses.find((use) => use.role === 'rating')?.variable;
    setUse(column, role === 'rating' ? { role, variable, rater: header } : { role });
  };
  const nameRow = (part: 'variable' | 'rater', title: string): ReactElement => (
    <tr>
      <th scope="row">{title}</th>
      {shown.map((column) => (
        <td key={column}>
          {uses[column].role === 'rating' && (
            <NameField
              label={`${title} of ${columns[column].header}`}
              value={uses[column][part] ?? ''}
              onChange={(name) => setUse(column, { ...uses[column], [part]: name })}
            />
          )}
        </td>
      ))}
    </tr>
  );
  const pages = Array.from({ length: Math.ceil(columns.length / PAGE_COLUMNS) }, (_, value) => ({
    value,
    label: `${value * PAGE_COLUMNS + 1} to ${Math.min(columns.length, (value + 1) * PAGE_COLUMNS)}`,
  }));

  return (
    <>
      {pages.length > 1 && <Select label="Columns" value={page} options={pages} onChange={setPage} />}
      <div className="scroll" tabIndex={0} role="group" aria-label="Preview">
        <table className="import-preview">
          <thead>
            <tr>
              <td />
              {shown.map((column) => (
                <th key={column} scope="col" data-role={uses[column].role}>
                  {columns[column].header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {layout !== 'table' && (
              <tr>
                <th scope="row">Use</th>
                {shown.map((column) => (
                  <td key={column}>
                    <Select
                      label={`Use of ${columns[column].header}`}
                      hideLabel
                      value={uses[column].role}
                      options={ROLES.filter(({ value }) => isLong || value !== 'rater')}
                      onChange={(role) => setRole(column, role)}
                    />
                    {uses[column].why && <div className="muted">{uses[column].why}</div>}
                  </td>
                ))}
              </tr>
            )}
            {hasOwnColumns && nameRow('rater', 'Rater')}
            {(hasOwnColumns || isLong) && nameRow('variable', 'Variable')}
            {preview.map((cells, row) => (
              <tr key={row} className="import-data">
                <th scope="row">{row + 1}</th>
                {shown.map((column) => (
                  <td key={column} data-role={uses[column].role}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasOwnColumns && <p className="muted">Columns with the same variable are compared with each other.</p>}
    </>
  );
}
