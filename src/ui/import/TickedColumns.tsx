import { max, range } from 'd3-array';
import { useState, type ReactElement } from 'react';
import { DIMENSIONS, type Dimension, type Role } from '../../study/reading';
import {
  columnName,
  headerParts,
  withColumns,
  withHeaderSplit,
  withRole,
  type HeaderSplit,
} from '../../study/readingEdits';
import { quoted } from '../../text/format';
import { tickedText } from '../../text/importScreen';
import { Disclosure } from '../kit/Disclosure';
import { Checkbox, Select, TextField } from '../kit/fields';
import type { ScreenProps } from './screenProps';

export const DIMENSION_NAMES: Record<Dimension, string> = {
  item: 'Item ID',
  rater: 'Rater',
  variable: 'Variable',
  session: 'Session',
  group: 'Stage or group',
};

const ROLE_NAMES: Record<Role, string> = {
  unused: 'Left out',
  rating: 'Ratings',
  ...DIMENSION_NAMES,
  cluster: 'Cluster',
  title: 'Item’s title',
  count: 'Number of items',
  tally: 'Number of raters',
  ratingList: 'List of ratings',
};

export const ROLE_OPTIONS = Object.entries(ROLE_NAMES).map(([value, label]) => ({
  value: value as Role,
  label,
}));

const CUTS: { value: HeaderSplit['at'] | 'whole'; label: string }[] = [
  { value: 'whole', label: 'Keep them whole' },
  { value: 'last', label: 'At the last space or mark' },
  { value: 'first', label: 'At the first space or mark' },
  { value: 'every', label: 'At every space or mark' },
  { value: 'number', label: 'Before a final number' },
];
const PART_OPTIONS = [
  ...DIMENSIONS.map((value) => ({ value, label: DIMENSION_NAMES[value] })),
  { value: undefined, label: 'Ignored' },
];
const MOST_PARTS = 6;

interface TickedProps extends ScreenProps {
  positions: number[];
}

function HeaderSplitFields({ reading, table, positions, onColumns }: TickedProps): ReactElement {
  const { columns } = reading.tables[table];
  const [split, setSplit] = useState<HeaderSplit>();
  const partsAt = (at: HeaderSplit['at']): string[][] =>
    positions.map((position) => headerParts(columnName(columns[position], position), at));
  const apply = (changed: HeaderSplit): void => {
    setSplit(changed);
    onColumns(withHeaderSplit(reading, table, positions, changed));
  };
  const cut = (chosen: (typeof CUTS)[number]['value']): void => {
    if (!chosen) return;
    const at = chosen === 'whole' ? undefined : chosen;
    const count = Math.min(MOST_PARTS, max(partsAt(at), (parts) => parts.length) ?? 1);
    apply({ at, parts: range(count).map((part) => (part === count - 1 ? 'rater' : 'variable')) });
  };
  const examples = partsAt(split?.at);
  return (
    <>
      <Select
        label="Split headers"
        value={split && (split.at ?? 'whole')}
        options={split ? CUTS : [{ value: undefined, label: 'As they are now' }, ...CUTS]}
        onChange={cut}
      />
      {split?.parts.map((dimension, part) => (
        <Select
          key={part}
          label={`Part ${part + 1}, as in ${quoted(examples.find((parts) => parts[part])?.[part] ?? '')}`}
          value={dimension}
          options={PART_OPTIONS}
          onChange={(chosen) => apply({ ...split, parts: split.parts.with(part, chosen) })}
        />
      ))}
    </>
  );
}

/** For headers that follow no pattern. A field is empty where the ticked columns differ. */
function NameFields({ reading, table, positions, onColumns }: TickedProps): ReactElement {
  const { columns } = reading.tables[table];
  const field = (dimension: Dimension): ReactElement => {
    const names = new Set(positions.map((at) => columns[at].names?.[dimension] ?? ''));
    const rename = (name: string): void =>
      onColumns(
        withColumns(reading, table, positions, (use) => ({
          ...use,
          names: { ...use.names, [dimension]: name.trim() || undefined },
        })),
      );
    return (
      <TextField
        key={dimension}
        label={DIMENSION_NAMES[dimension]}
        value={names.size === 1 ? [...names][0] : ''}
        placeholder={names.size > 1 ? 'Differs' : undefined}
        onChange={rename}
      />
    );
  };
  return <div className="row">{DIMENSIONS.map(field)}</div>;
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** What can be said of several columns at once. */
export function TickedColumns({ onDone, ...props }: TickedProps & { onDone: () => void }): ReactElement {
  const { reading, table, positions, onColumns } = props;
  const { columns } = reading.tables[table];
  const roles = new Set(positions.map((at) => columns[at].role));
  const role = roles.size === 1 ? [...roles][0] : undefined;
  const title = tickedText(positions.map((at) => columnName(columns[at], at)));
  return (
    <fieldset ref={bringIntoView} className="reading-question reading-ticked">
      <legend>{title}</legend>
      <div className="row">
        <Select
          label="Use as"
          value={role}
          options={role ? ROLE_OPTIONS : [{ value: undefined, label: 'Various' }, ...ROLE_OPTIONS]}
          onChange={(chosen) => chosen && onColumns(withRole(reading, table, positions, chosen))}
        />
        {role === 'rating' && <HeaderSplitFields key={String(positions)} {...props} />}
        <button onClick={onDone}>Untick all</button>
      </div>
      {role !== 'unused' && (
        <Checkbox
          checked={positions.every((at) => columns[at].fillDown)}
          onChange={(fillDown) =>
            onColumns(withColumns(reading, table, positions, (use) => ({ ...use, fillDown })))
          }
        >
          An empty cell stands for the value above it
        </Checkbox>
      )}
      {(role === 'rating' || role === 'rater') && (
        <Disclosure title="Type whose ratings these are, or of what">
          <NameFields {...props} />
        </Disclosure>
      )}
    </fieldset>
  );
}
