import { useState, type ReactElement } from 'react';
import { cellText, type ReportTable } from '../../report/model';
import { plural } from '../../text/format';
import { CellContent } from './CellContent';
import { useIsPrinting } from './useIsPrinting';

/** Drawing thousands of rows would stall the page, so the rest wait for a click. */
const FIRST_ROWS = 100;

/** A journal-style table whose first column names the rows. */
export function DataTable({ table: { caption, head, rows, note } }: { table: ReportTable }): ReactElement {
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
              <th scope="row">{cellText(name)}</th>
              {cells.map((cell, column) => (
                <td key={column}>
                  <CellContent cell={cell} />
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
