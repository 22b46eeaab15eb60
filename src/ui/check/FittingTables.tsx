import { useMemo, useState, type ReactElement } from 'react';
import type { Check } from '../../analysis/checking/check';
import { useJob } from '../../state/jobs';
import { currentStudy, replaceStudy } from '../../state/store';
import type { Table } from '../../stats/ratings';
import type { Level, ScaleId } from '../../study/settings';
import { tableStudy } from '../../study/tableStudy';
import { listNote, showMoreText, tableCells, tableText } from '../../text/checking/intervals';
import { whole } from '../../text/format';
import { TaskStatus } from '../kit/Pending';
import { useLatest } from '../kit/useLatest';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 100;

/** The calculator gets its default methods, so that it shows the figures of the row that was chosen. */
function open(table: Table): void {
  const { check, plan, level, scale } = currentStudy().settings;
  const study = tableStudy(table, ['Positive', 'Negative']);
  replaceStudy({ ...study, settings: { ...study.settings, check, plan, level, scale } });
}

interface FittingTablesProps {
  fitting: NonNullable<Check['fitting']>;
  level: Level;
  scale: ScaleId;
}

export function FittingTables({ fitting, level, scale }: FittingTablesProps): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const request = useMemo(() => ({ tables: fitting.tables.slice(0, shown), level }), [fitting, shown, level]);
  const job = useJob('estimateTables', request);
  const rows = useLatest(job.value) ?? [];
  const left = fitting.tables.length - shown;
  return (
    <>
      <h3 id="fitting-title">The tables that fit</h3>
      <p className="muted">{listNote(fitting)}</p>
      <div className="scroll">
        <table className="data-table check-tables" aria-labelledby="fitting-title">
          <thead>
            <tr>
              {['Open a table', 'Kappa', `${level}% CI`, 'Label'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((one) => (
              <tr key={one.table.join()}>
                <td>
                  <button aria-label={`Open ${tableText(one.table)}`} onClick={() => open(one.table)}>
                    {one.table.flat().map((count, cell) => (
                      <span key={cell}>
                        {cell === 2 && <span className="unseen">/ </span>}
                        {whole(count)}{' '}
                      </span>
                    ))}
                  </button>
                </td>
                {tableCells(one, scale).map((text, column) => (
                  <td key={column}>{text}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <TaskStatus task={job} />
      {left > 0 && (
        <div>
          <button onClick={() => setShown(shown + MORE_SHOWN)}>{showMoreText(MORE_SHOWN, left)}</button>
        </div>
      )}
    </>
  );
}
