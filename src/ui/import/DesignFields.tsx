import { useState, type ReactElement } from 'react';
import { changeReading } from '../../state/importRunner';
import { labelKey } from '../../study/labels';
import type { Role } from '../../study/reading';
import { columnName, withColumns, withRole } from '../../study/readingEdits';
import { plural } from '../../text/format';
import { someOf } from '../../text/reading/summary';
import { Select } from '../kit/fields';
import { Menu } from '../kit/Menu';
import { TickList } from './Choices';
import type { ScreenProps } from './screenProps';

interface RoleMenuProps extends ScreenProps {
  role: Role;
  name: string;
  /** What the reading found for this role, from a column or from anywhere else. */
  found: string;
  hint: string;
}

function RoleMenu({ role, name, found, hint, reading, table, onColumns }: RoleMenuProps): ReactElement {
  const { columns } = reading.tables[table];
  const tick = (positions: number[], on: boolean): void => {
    const changed = withRole(reading, table, positions, on ? role : 'unused');
    onColumns(role === 'group' ? { ...changed, stages: !found || reading.stages } : changed);
  };
  return (
    <Menu label={`${name}: ${found || 'none'}`}>
      {() => (
        <>
          <p className="muted">{hint}</p>
          <TickList
            names={columns.map(columnName)}
            isTicked={(at) => columns[at].role === role}
            onTick={tick}
          />
        </>
      )}
    </Menu>
  );
}

function RowFilter({ reading, outcome, table, onColumns }: ScreenProps): ReactElement {
  const { columns } = reading.tables[table];
  const { values } = outcome.previews[table];
  const filtered = columns.flatMap((use, at) => (use.keep ? at : []));
  const options = columns.flatMap((use, at) => (values[at] ? { value: at, label: columnName(use, at) } : []));
  const [chosen, setChosen] = useState<number>();
  const column = options.find(({ value }) => value === chosen)?.value ?? filtered[0] ?? options[0]?.value;
  const all = values[column] ?? [];
  const kept = new Set((columns[column]?.keep ?? all).map(labelKey));
  const tick = (positions: number[], on: boolean): void => {
    for (const at of positions) kept[on ? 'add' : 'delete'](labelKey(all[at]));
    const left = all.filter((value) => kept.has(labelKey(value)));
    const keep = left.length < all.length ? left : undefined;
    onColumns(withColumns(reading, table, [column], (use) => ({ ...use, keep })));
  };
  const label =
    filtered.length > 0
      ? `by ${someOf(
          filtered.map((at) => columnName(columns[at], at)),
          2,
        )}`
      : 'all';
  return (
    <Menu label={`Rows: ${label}`}>
      {() => (
        <>
          <Select label="Keep rows by their value in" value={column} options={options} onChange={setChosen} />
          <TickList
            key={column}
            names={all.map((value) => value || 'Empty cell')}
            isTicked={(at) => kept.has(labelKey(all[at]))}
            onTick={tick}
          />
        </>
      )}
    </Menu>
  );
}

/** The parts that only some studies have. */
export function DesignFields(props: ScreenProps): ReactElement {
  const { reading } = props;
  const { groups = [], sessions = [], clusters = 0 } = props.outcome.account ?? {};
  return (
    <>
      <RoleMenu
        {...props}
        role="group"
        name={groups.length > 0 && !reading.stages ? 'Groups' : 'Stages'}
        found={someOf(groups, 3)}
        hint="Which column gives the round, stage or other group? Each gets its own result."
      />
      {groups.length > 0 && (
        <Select
          label="These are"
          value={reading.stages === true}
          options={[
            { value: true, label: 'Stages, reported apart' },
            { value: false, label: 'Groups, also pooled' },
          ]}
          onChange={(stages) => changeReading({ ...reading, stages })}
        />
      )}
      <RoleMenu
        {...props}
        role="session"
        name="Sessions"
        found={someOf(sessions, 3)}
        hint="If raters rated the same items again, which column says when?"
      />
      <RoleMenu
        {...props}
        role="cluster"
        name="Clusters"
        found={clusters > 0 ? plural(clusters, 'cluster') : ''}
        hint="If several items come from one patient, interview or site, which column says so?"
      />
      <RowFilter {...props} />
    </>
  );
}
