import { groups } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { changeReading } from '../../state/importRunner';
import { LABEL_SEPARATORS, type LabelUse, type Reading, type ValueKind } from '../../study/reading';
import { withLabelUse } from '../../study/readingEdits';
import type { Account, LabelAccount, VariableAccount } from '../../study/readingOutcome';
import { plural, quoted } from '../../text/format';
import { scaleText } from '../../text/importScreen';
import { someOf } from '../../text/reading/summary';
import { Select } from '../kit/fields';
import { Menu } from '../kit/Menu';
import { SearchList } from './Choices';

const KINDS: Record<ValueKind, string> = {
  categories: 'Categories',
  measurements: 'Measurements',
  sets: 'Several labels per item',
};
const SEPARATOR_NAMES: Record<string, string> = { '\n': 'A new line', ' ': 'A space' };
const MOST_SCALES = 6;
/** A longer list under every label would be too slow to draw. */
const MOST_TARGETS = 40;

function KindSelect(props: {
  label: string;
  hideLabel?: boolean;
  reading: Reading;
  variables: VariableAccount[];
}): ReactElement {
  const { reading, variables, ...field } = props;
  const [{ name, kind, kinds }] = variables;
  const choose = (chosen: ValueKind): void => {
    const changed = variables
      .filter((one) => one.kinds.includes(chosen))
      .map((one) => [one.name, chosen] as const);
    changeReading({ ...reading, values: new Map([...(reading.values ?? []), ...changed]) });
  };
  const options = kinds.map((value) => ({ value, label: KINDS[value] }));
  return <Select {...field} value={reading.values?.get(name) ?? kind} options={options} onChange={choose} />;
}

function LabelUses({ reading, labels }: { reading: Reading; labels: LabelAccount[] }): ReactElement {
  const names = labels.map(({ key, label }) => (key === '' ? 'Empty cell' : label));
  const targets = labels.filter(({ key, use }) => key !== '' && use === 'category').slice(0, MOST_TARGETS);
  const entry = (at: number): ReactElement => {
    const { key, count, spellings } = labels[at];
    const use = reading.labels?.get(key) ?? labels[at].use;
    const into = new Set(targets.filter((target) => target.key !== key).map(({ label }) => label));
    if (typeof use === 'object') into.add(use.into);
    const options = [
      { value: 'category', label: 'A category' },
      { value: 'missing', label: 'Missing' },
      ...Array.from(into, (label) => ({ value: `=${label}`, label: `Count as ${label}` })),
    ];
    const toUse = (value: string): LabelUse =>
      value === 'category' || value === 'missing' ? value : { into: value.slice(1) };
    return (
      <div key={key} className="reading-entry">
        <Select
          label={names[at]}
          value={typeof use === 'object' ? `=${use.into}` : use}
          options={options}
          onChange={(value) => changeReading(withLabelUse(reading, [key], toUse(value)))}
        />
        <span className="muted">
          {plural(count, 'cell')}
          {spellings.length > 0 && `, also as ${someOf(spellings.map(quoted), 2)}`}
        </span>
      </div>
    );
  };
  return (
    <SearchList names={names}>{(shown) => <div className="reading-list">{shown.map(entry)}</div>}</SearchList>
  );
}

function SetFields({ reading, labels }: { reading: Reading; labels: LabelAccount[] }): ReactElement {
  const blank = labels.find(({ key }) => key === '');
  return (
    <>
      <Select
        label="Labels are parted by"
        value={reading.labelSeparator}
        options={[
          { value: undefined, label: 'What the cells suggest' },
          ...LABEL_SEPARATORS.map((value) => ({ value, label: SEPARATOR_NAMES[value] ?? quoted(value) })),
        ]}
        onChange={(labelSeparator) => changeReading({ ...reading, labelSeparator })}
      />
      {blank && (
        <Select
          label="An empty cell means"
          value={(reading.labels?.get('') ?? blank.use) === 'missing' ? 'missing' : 'category'}
          options={[
            { value: 'category', label: 'No label applies' },
            { value: 'missing', label: 'Not rated' },
          ]}
          onChange={(use) => changeReading(withLabelUse(reading, [''], use))}
        />
      )}
    </>
  );
}

interface ScalesProps {
  reading: Reading;
  account?: Account;
  /** Further controls for the same line. */
  children: ReactNode;
}

/** The variables under the scale that they share, and the choices about their values. */
export function Scales({ reading, account, children }: ScalesProps): ReactElement {
  const { variables = [], labels = [] } = account ?? {};
  const scales = groups(variables, scaleText);
  const open = variables.filter(({ kinds }) => kinds.length > 1);
  const isOneKind = new Set(open.map(({ kind }) => kind)).size === 1;
  return (
    <>
      <ul className="reading-scales">
        {scales.slice(0, MOST_SCALES).map(([scale, sharing]) => (
          <li key={scale}>
            <span className="chip" data-role="rating">
              {scale}
            </span>{' '}
            {sharing[0].name &&
              `for ${someOf(
                sharing.map(({ name }) => name),
                10,
              )}`}
          </li>
        ))}
        {scales.length > MOST_SCALES && (
          <li>
            and others for{' '}
            {someOf(scales.slice(MOST_SCALES).flatMap(([, rest]) => rest.map(({ name }) => name)))}
          </li>
        )}
      </ul>
      {children}
      {labels.length > 0 && (
        <Menu label="Missing and merged labels">{() => <LabelUses reading={reading} labels={labels} />}</Menu>
      )}
      {isOneKind && <KindSelect label="Read as" reading={reading} variables={open} />}
      {open.length > 1 && (
        <Menu label="Read each variable as">
          {() => (
            <SearchList names={open.map(({ name }) => name)}>
              {(shown) => (
                <div className="reading-list">
                  {shown.map((at) => (
                    <KindSelect key={at} label={open[at].name} reading={reading} variables={[open[at]]} />
                  ))}
                </div>
              )}
            </SearchList>
          )}
        </Menu>
      )}
      {variables.some(({ kind }) => kind === 'sets') && <SetFields reading={reading} labels={labels} />}
    </>
  );
}
