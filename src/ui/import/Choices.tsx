import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useImport } from '../../state/importState';
import { Checkbox, TextField } from '../kit/fields';

interface RadiosProps {
  legend: ReactNode;
  labels: string[];
  chosen: number | undefined;
  onChoose: (position: number) => void;
}

export function Radios({ legend, labels, chosen, onChoose }: RadiosProps): ReactElement {
  const name = useId();
  // The answers belong to the reading on the screen, so none can be taken while another change is under way.
  const isBusy = useImport(({ progress }) => progress !== undefined);
  const [clicked, setClicked] = useState<number>();
  if (!isBusy && clicked !== undefined) setClicked(undefined);
  const choose = (position: number): void => {
    if (isBusy && clicked === undefined) return;
    onChoose(position);
    setClicked(position);
  };
  return (
    <fieldset className="reading-question">
      <legend>{legend}</legend>
      {labels.map((label, at) => (
        <label key={at} className="checkbox">
          <input
            type="radio"
            name={name}
            checked={at === (clicked ?? chosen)}
            aria-disabled={isBusy && clicked === undefined}
            onChange={() => choose(at)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

const SEARCH_FROM = 12;
const MOST_SHOWN = 200;

export const matches = (name: string, search: string): boolean =>
  name.toLowerCase().includes(search.trim().toLowerCase());

interface SearchListProps {
  names: string[];
  /** Draws the entries at these positions. `found` also holds those that there is no room for. */
  children: (shown: number[], found: number[]) => ReactNode;
}

/** A list that can be searched once it is long, and never draws more than the page can bear. */
export function SearchList({ names, children }: SearchListProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = Array.from(names.keys()).filter((at) => matches(names[at], search));
  return (
    <>
      {names.length > SEARCH_FROM && <TextField label="Find by name" value={search} onChange={setSearch} />}
      {children(found.slice(0, MOST_SHOWN), found)}
      {found.length > MOST_SHOWN && <p className="muted">Type a name to find the rest.</p>}
    </>
  );
}

interface TickListProps {
  names: string[];
  isTicked: (position: number) => boolean;
  onTick: (positions: number[], isTicked: boolean) => void;
}

export function TickList({ names, isTicked, onTick }: TickListProps): ReactElement {
  return (
    <SearchList names={names}>
      {(shown, found) => (
        <div className="reading-list">
          {names.length > SEARCH_FROM && found.length > 1 && (
            <Checkbox checked={found.every(isTicked)} onChange={(on) => onTick(found, on)}>
              <em>All of these</em>
            </Checkbox>
          )}
          {shown.map((at) => (
            <Checkbox key={at} checked={isTicked(at)} onChange={(on) => onTick([at], on)}>
              {names[at]}
            </Checkbox>
          ))}
        </div>
      )}
    </SearchList>
  );
}
