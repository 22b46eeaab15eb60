import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import { fixed, plural, whole } from '../../text/format';
import type { PairResult, RaterResults } from '../../analysis/group/raterResults';
import type { Pair } from '../../study/settings';

interface PairMapProps {
  results: RaterResults;
  names: string[];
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
export function PairMap({ results: { shown, pairs }, names, chosen, onChoose }: PairMapProps): ReactElement {
  const byPair = new Map(pairs.map((one) => [String(one.pair), one]));
  const selected = byPair.get(String(chosen.toSorted((a, b) => a - b)));
  const button = (result: PairResult, row: number, column: number): ReactElement => {
    const { name, value, items, pair } = result;
    const kappa = value === null ? 'undefined' : fixed(value);
    return (
      <button
        style={{ '--shade': Math.max(0, value ?? 0) } as CSSProperties}
        aria-label={`${name}: kappa ${kappa}, ${plural(items, 'item')}`}
        aria-pressed={result === selected}
        tabIndex={result === (selected ?? pairs[0]) ? 0 : -1}
        onClick={() => onChoose(pair)}
        onKeyDown={(event) => moveFocus(event, row, column)}
      >
        <strong>{value === null ? '–' : kappa}</strong> <small>n = {whole(items)}</small>
      </button>
    );
  };
  const columns = shown.slice(0, -1);
  return (
    <div className="scroll">
      <table className="pair-map">
        <caption className="unseen">Kappa for each pair of raters</caption>
        <thead>
          <tr>
            <td />
            {columns.map((rater) => (
              <th key={rater} scope="col" title={names[rater]}>
                {names[rater]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.slice(1).map((second, row) => (
            <tr key={second}>
              <th scope="row" title={names[second]}>
                {names[second]}
              </th>
              {columns.map((first, column) => {
                const result = byPair.get(String([first, second]));
                return <td key={first}>{result && button(result, row, column)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
