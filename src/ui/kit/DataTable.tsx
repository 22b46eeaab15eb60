import type { ReactElement } from 'react';
import { Unbroken } from './Unbroken';

type Cell = string | { text: string };

interface DataTableProps {
  table: { caption: string; head: string[]; rows: Cell[][]; note?: string };
}

const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

/** A journal-style table whose first column names the rows. */
export function DataTable({ table: { caption, head, rows, note } }: DataTableProps): ReactElement {
  return (
    <div className="scroll" tabIndex={0} role="group" aria-label={caption}>
      <table className="data-table">
        <caption>{caption}</caption>
        <thead>
          <tr>
            {head.map((text, column) =>
              text ? (
                <th key={column} scope="col">
                  {text}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{textOf(name)}</th>
              {cells.map((cell, column) => (
                <td key={column}>
                  <Unbroken text={textOf(cell)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p className="muted table-note">{note}</p>}
    </div>
  );
}
