import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import type { Pair } from '../../study/settings';
import { fixed, whole } from '../../text/format';
import { pairLabel, type PairEstimate, type PairTriangle } from '../../text/page/pairMap';

interface PairMapProps {
  map: PairTriangle;
  chosen: Pair;
  onChoose: (pair: Pair) => void;
}

const MOVES: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Thirty raters make 435 buttons, so the map is one Tab stop and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>, row: number, column: number): void {
  const move = MOVES[event.key];
  if (!move) return;
  event.preventDefault();
  const body = event.currentTarget.closest('tbody');
  body?.rows[row + move[0]]?.querySelectorAll('button')[column + move[1]]?.focus();
}

/** A heat map of pairwise kappas, each with its number of items, from which a pair can be chosen. */
export function PairMap({ map, chosen, onChoose }: PairMapProps): ReactElement {
  const { rowNames, columnNames, columnTitle, cells } = map;
  const selected = cells.flat().find((cell) => cell?.pair.every((rater) => chosen.includes(rater)));
  const button = (cell: PairEstimate, row: number, column: number): ReactElement => (
    <button
      className="prints"
      style={{ '--shade': Math.max(0, cell.value ?? 0) } as CSSProperties}
      aria-label={pairLabel(columnNames[column], rowNames[row], cell)}
      aria-pressed={cell === selected}
      tabIndex={cell === (selected ?? cells[0][0]) ? 0 : -1}
      onClick={() => onChoose(cell.pair)}
      onKeyDown={(event) => moveFocus(event, row, column)}
    >
      <strong>{cell.value === null ? '–' : fixed(cell.value)}</strong>{' '}
      <small>n = {whole(cell.scope.items)}</small>
    </button>
  );
  return (
    <div className="scroll">
      <table className="pair-map">
        <caption className="unseen">{columnTitle}</caption>
        <thead>
          <tr>
            <td />
            {columnNames.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowNames.map((name, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells[row].map((cell, column) => (
                <td key={column}>{cell && button(cell, row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
