import { useState, type ReactElement } from 'react';
import { plural } from '../../text/format';
import { Unbroken } from './Unbroken';
import { useIsPrinting } from './useIsPrinting';

type Cell = string | { text: string };

interface DataTableProps {
  table: { caption: string; head: string[]; rows: Cell[][]; note?: string };
}

/** Drawing thousands of rows would stall the page, so the rest wait for a click. */
const FIRST_ROWS = 100;

const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

/** A journal-style table whose first column names the rows. */
export function DataTable({ table: { caption, head, rows, note } }: DataTableProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = useIsPrinting() || showsAll ? rows : rows.slice(0, FIRST_ROWS);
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
          {shown.map(([name, ...cells], row) => (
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
      {shown.length < rows.length && (
        <button className="quiet" onClick={() => setShowsAll(true)}>
          Show all {plural(rows.length, 'row')}
        </button>
      )}
      {note && <p className="muted table-note">{note}</p>}
    </div>
  );
}
