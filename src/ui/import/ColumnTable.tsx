import { range } from 'd3-array';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import type { ColumnUse, Role } from '../../study/reading';
import { columnName, NAME_JOINER, withRole } from '../../study/readingEdits';
import { columnsShownText } from '../../text/importScreen';
import { reasonText } from '../../text/reading/summary';
import { TextField } from '../kit/fields';
import { matches } from './Choices';
import { ROLE_OPTIONS, TickedColumns } from './TickedColumns';
import type { ScreenProps } from './screenProps';

const SEARCH_FROM = 8;
const MOST_COLUMNS = 200;
const ROWS_SHOWN = 5;

/** What a rating column's header is taken to say, or why a column is left out. */
const noteOn = ({ names = {}, why }: ColumnUse): string =>
  why ? reasonText(why) : Object.values(names).filter(Boolean).join(NAME_JOINER);

/** Left and right go from column to column, so that Tab passes the whole table in two stops. */
function moveAlong(event: KeyboardEvent<HTMLElement>): void {
  const control = event.target as HTMLElement;
  const controls = Array.from(event.currentTarget.querySelectorAll<HTMLElement>(control.tagName));
  const at = controls.indexOf(control);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: controls.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  controls[next]?.focus();
}

/** The file's own columns, each with its role. Ticked columns are changed together. */
export function ColumnTable(props: ScreenProps): ReactElement {
  const { reading, outcome, table, onColumns } = props;
  const { columns } = reading.tables[table];
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<number[]>([]);
  const [focused, setFocused] = useState(0);
  const names = columns.map(columnName);
  const found = range(columns.length).filter((at) => matches(names[at], search));
  const shown = found.slice(0, MOST_COLUMNS);
  const tabStop = shown.includes(focused) ? focused : shown[0];

  const tick = (positions: number[], on: boolean): void =>
    setTicked([...ticked.filter((at) => !positions.includes(at)), ...(on ? positions : [])]);
  const stretchTo = (end: number): number[] => {
    const start = ticked.at(-1) ?? end;
    return found.filter((at) => at >= Math.min(start, end) && at <= Math.max(start, end));
  };
  const areAllTicked = found.every((at) => ticked.includes(at));

  const head = (at: number): ReactElement => (
    <th key={at} scope="col" data-role={columns[at].role} onFocus={() => setFocused(at)}>
      <select
        aria-label={`Role of ${names[at]}`}
        tabIndex={at === tabStop ? 0 : -1}
        value={columns[at].role}
        onChange={({ target }) => onColumns(withRole(reading, table, [at], target.value as Role))}
      >
        {ROLE_OPTIONS.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <label className="checkbox" title={names[at]}>
        <input
          type="checkbox"
          tabIndex={at === tabStop ? 0 : -1}
          checked={ticked.includes(at)}
          onChange={({ target, nativeEvent }) =>
            tick((nativeEvent as MouseEvent).shiftKey ? stretchTo(at) : [at], target.checked)
          }
        />
        <span>{names[at]}</span>
      </label>
      <div className="muted" title={noteOn(columns[at])}>
        {noteOn(columns[at]) === names[at] ? '' : noteOn(columns[at])}
      </div>
    </th>
  );

  return (
    <>
      {columns.length > SEARCH_FROM && (
        <div className="row">
          <TextField label="Find columns" value={search} onChange={setSearch} />
          <button disabled={found.length === 0} onClick={() => tick(found, !areAllTicked)}>
            {areAllTicked ? 'Untick these' : 'Tick these'}
          </button>
          <span className="muted">{columnsShownText(shown.length, columns.length)}</span>
        </div>
      )}
      <div className="scroll">
        <table className="reading-columns" aria-label="The first rows, under each column’s role">
          <thead onKeyDown={moveAlong}>
            <tr>
              <th scope="col">Row</th>
              {shown.map(head)}
            </tr>
          </thead>
          <tbody>
            {outcome.previews[table].rows.slice(0, ROWS_SHOWN).map(({ line, cells }, row) => (
              <tr key={row}>
                <th scope="row">{line}</th>
                {shown.map((at) => (
                  <td key={at} data-role={columns[at].role}>
                    {cells[at]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {ticked.length > 0 ? (
        <TickedColumns {...props} positions={ticked.toSorted((a, b) => a - b)} onDone={() => setTicked([])} />
      ) : (
        <p className="muted">Tick columns to change several at once, or to split their headers.</p>
      )}
    </>
  );
}
