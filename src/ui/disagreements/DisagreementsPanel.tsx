import { useMemo, type ReactElement } from 'react';
import { confusionSentence } from '../../analysis/confusions';
import type { DisagreementQuery } from '../../analysis/disagreements';
import { plural, whole } from '../../text/format';
import type { PairData } from '../../analysis/pairHeadline';
import { runJob, useJob } from '../../state/jobs';
import { usePairData } from '../../state/results';
import { useStudy } from '../../state/store';
import { useView } from '../../state/view';
import { openVariable } from '../../study/study';
import { ActionButton } from '../kit/ActionButton';
import { download } from '../kit/download';
import { Select } from '../kit/fields';
import { Pending } from '../kit/Pending';
import './disagreements.css';
import { ItemList, MOST_LISTED } from './ItemList';

const MOST_CELLS_OFFERED = 100;

function CellPicker({ data: { table, categories, raters } }: { data: PairData }): ReactElement {
  const cell = useView((view) => view.cell);
  const k = table.length;
  const chosen = cell && cell.row * k + cell.column;
  const counts = table.flat();
  const disputed = Array.from(counts.keys())
    .filter((at) => counts[at] > 0 && at % (k + 1) !== 0)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MOST_CELLS_OFFERED);
  const options = [...new Set([...disputed, ...(chosen === undefined ? [] : [chosen])])].map((at) => ({
    value: at,
    label: `${raters[0]}: ${categories[Math.floor(at / k)]}; ${raters[1]}: ${categories[at % k]} (${whole(counts[at])})`,
  }));
  return (
    <Select
      label="Show (or choose a cell of the grid)"
      value={chosen}
      options={[{ value: undefined, label: 'All disagreements' }, ...options]}
      onChange={(at) =>
        useView.setState({ cell: at === undefined ? undefined : { row: Math.floor(at / k), column: at % k } })
      }
    />
  );
}

function Items({ data }: { data?: PairData }): ReactElement {
  const study = useStudy();
  const variable = openVariable(study);
  const cell = useView((view) => view.cell);
  const pair = cell && data?.pair;
  const query = useMemo(
    (): DisagreementQuery => ({ variable, cell: cell && pair && { ...cell, pair } }),
    [variable, cell, pair],
  );
  const job = useJob('disagreements', query);
  const items = job.value;
  const isRanked = !cell && (study.raters.length > 2 || variable.measurements);
  const save = async (listed?: Uint32Array): Promise<void> =>
    download('disagreements.csv', await runJob('csv', { study, items: listed }));
  const caveats = [
    study.votes === 'first' && 'These are first votes, so some may have been settled since.',
    ...(variable.merges ?? []).map(({ from, into }) => `“${from}” is shown as “${into}”.`),
  ];
  return (
    <>
      <div className="row">
        {data && <CellPicker data={data} />}
        <ActionButton disabled={!items?.length} action={() => save(items)}>
          Download CSV
        </ActionButton>
        {study.variables.length > 1 && <ActionButton action={save}>CSV for all variables</ActionButton>}
      </div>
      <Pending job={job}>
        {(listed) => (
          <>
            <p className="muted" aria-live="polite">
              {plural(listed.length, 'item')}
              {isRanked && ', the most disputed first'}.
              {listed.length > MOST_LISTED && ` The first ${whole(MOST_LISTED)} are listed; the CSV has all.`}{' '}
              {caveats.filter(Boolean).join(' ')}
            </p>
            {listed.length > 0 && <ItemList study={study} items={listed} />}
          </>
        )}
      </Pending>
    </>
  );
}

export default function DisagreementsPanel(): ReactElement {
  const study = useStudy();
  const data = usePairData();
  return (
    <>
      {data && (
        <p>
          {study.raters.length > 2 && `${data.raters.join(' and ')}. `}
          {confusionSentence(data.table, data.categories)}
        </p>
      )}
      {openVariable(study).rowOfItem ? (
        <Items data={data} />
      ) : (
        <p className="muted">
          Counts do not say which items these were. Paste or open the ratings to list them.
        </p>
      )}
    </>
  );
}
