import { groups } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { changeReading } from '../../state/importRunner';
import type { RaterUse, Reading, Role } from '../../study/reading';
import { columnName, withRole } from '../../study/readingEdits';
import type { Account } from '../../study/readingOutcome';
import {
  exampleText,
  itemsText,
  originText,
  ratedOnceText,
  raterCountsText,
  raterKindsText,
  raterTitle,
  unreadSheetsText,
} from '../../text/importScreen';
import { reasonText, rowsLeftOutText, someOf } from '../../text/reading/summary';
import { Disclosure } from '../kit/Disclosure';
import { Select } from '../kit/fields';
import { Menu } from '../kit/Menu';
import { SearchList, TickList } from './Choices';
import { DesignFields } from './DesignFields';
import { Scales } from './Scales';
import type { ScreenProps } from './screenProps';

const RATER_USES: { value: RaterUse; label: string }[] = [
  { value: 'person', label: 'A person' },
  { value: 'model', label: 'A model' },
  { value: 'reference', label: 'A reference standard' },
  { value: 'leftOut', label: 'Left out' },
];
const MOST_CHIPS = 10;

function Line({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Chips({ names, role }: { names: string[]; role: Role }): ReactNode {
  const shown = names.length > MOST_CHIPS ? [someOf(names, 6)] : names;
  return shown.map((name, at) => (
    <span key={at} className="chip" data-role={role}>
      {name}
    </span>
  ));
}

/** Ticks the columns that have one role. */
function ColumnPicker({
  label,
  role,
  reading,
  table,
  onColumns,
}: ScreenProps & { label: string; role: Role }): ReactNode {
  const { columns } = reading.tables[table];
  if (reading.counts) return undefined;
  return (
    <Menu label={label}>
      {() => (
        <TickList
          names={columns.map(columnName)}
          isTicked={(at) => columns[at].role === role}
          onTick={(positions, on) => {
            const changed = on ? positions : positions.filter((at) => columns[at].role === role);
            onColumns(withRole(reading, table, changed, on ? role : 'unused'));
          }}
        />
      )}
    </Menu>
  );
}

function RaterKinds({ reading, raters }: { reading: Reading; raters: Account['raters'] }): ReactElement {
  return (
    <Menu label={raterKindsText(raters)}>
      {() => (
        <SearchList names={raters.map(({ name }) => name)}>
          {(shown) => (
            <div className="reading-list">
              {shown.map((at) => {
                const { name, use } = raters[at];
                return (
                  <div key={name} className="reading-entry">
                    <Select
                      label={name}
                      value={reading.raters?.get(name) ?? use}
                      options={RATER_USES}
                      onChange={(kind) =>
                        changeReading({ ...reading, raters: new Map(reading.raters).set(name, kind) })
                      }
                    />
                    <span className="muted">{raterCountsText(raters[at])}</span>
                  </div>
                );
              })}
            </div>
          )}
        </SearchList>
      )}
    </Menu>
  );
}

function LeftOut({ reading, outcome: { account, sheets } }: ScreenProps): ReactNode {
  const unused = reading.tables.flatMap(({ columns }) =>
    columns.flatMap((use, at) => (use.role === 'unused' ? { ...use, name: columnName(use, at) } : [])),
  );
  const otherSheets = sheets.filter(
    ({ file, sheet }) => !reading.tables.some((table) => table.file === file && table.sheet === sheet),
  );
  const entries = [
    ...groups(unused, ({ why }) => why).map(([why, columns]) => [
      someOf([...new Set(columns.map(({ name }) => name))], 12),
      why ? reasonText(why) : 'your choice',
    ]),
    ...(account?.raters ?? [])
      .filter(({ use }) => use === 'leftOut')
      .map(({ name, why }) => [name, why ? reasonText(why) : 'your choice']),
    ...(account?.variables ?? [])
      .filter(({ name, compared }) => name !== '' && compared === 0)
      .map(({ name }) => [name, 'no item was rated twice']),
    ...(account?.rowsLeftOut ?? []).map((rows) => {
      const { file } = reading.tables[rows.table];
      return [
        rowsLeftOutText(rows),
        reading.tables.length > 1 ? sheets.find((one) => one.file === file)?.fileName : '',
      ];
    }),
    ...groups(otherSheets, ({ fileName }) => fileName).map(([fileName, unread]) => [
      unreadSheetsText(fileName, unread),
      'not read',
    ]),
  ];
  if (entries.length === 0) return undefined;
  return (
    <Line name="Left out">
      <ul>
        {entries.map(([what, why], at) => (
          <li key={at}>
            {what} {why && <span className="muted">({why})</span>}
          </li>
        ))}
      </ul>
    </Line>
  );
}

/** What the reading does, a line for each part of the study, with the way to change that part beside it. */
export function ReadingSummary(props: ScreenProps): ReactElement {
  const { reading, table } = props;
  const { account } = props.outcome;
  const { columns } = reading.tables[table];
  const namesOf = (role: Role): string[] =>
    columns.flatMap((use, at) => (use.role === role ? columnName(use, at) : []));
  const hasRaterColumn = namesOf('rater').length > 0;
  const raters = account?.raters.filter(({ use }) => use !== 'leftOut').map(raterTitle) ?? [];
  return (
    <dl className="reading-summary">
      <Line name="Items are">
        <Chips
          names={[...(reading.counts ? [] : namesOf('item')), originText(reading, 'item') ?? []].flat()}
          role="item"
        />
        <ColumnPicker {...props} label="ID columns" role="item" />
        {account && <span role="status">{itemsText(account)}</span>}
        {account && account.ratedOnceList.length > 0 && (
          <Disclosure title={ratedOnceText(account)}>
            <ul className="reading-list reading-once" tabIndex={0} aria-label="Items rated once">
              {account.ratedOnceList.map(({ item, rater }, at) => (
                <li key={at}>
                  {item} <span className="muted">({rater})</span>
                </li>
              ))}
            </ul>
          </Disclosure>
        )}
      </Line>
      <Line name="Raters are">
        <Chips names={raters} role="rater" />
        <span className="muted">{originText(reading, 'rater')}</span>
        {hasRaterColumn && <ColumnPicker {...props} label="Rater columns" role="rater" />}
        {account && account.raters.length > 0 && <RaterKinds reading={reading} raters={account.raters} />}
      </Line>
      <Line name="Ratings are">
        <Scales reading={reading} account={account}>
          <ColumnPicker {...props} label="Rating columns" role="rating" />
        </Scales>
      </Line>
      {account?.example && !reading.counts && <Line name="For example">{exampleText(account.example)}</Line>}
      {!reading.counts && (
        <Line name="Also">
          <DesignFields {...props} />
        </Line>
      )}
      <LeftOut {...props} />
    </dl>
  );
}
