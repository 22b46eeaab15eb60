import { useMemo, type ReactElement } from 'react';

import type { DisagreementQuery } from '../../analysis/disagreements';
import type { PairData } from '../../analysis/pairData';
import { openPart } from '../../analysis/part';
import { runJob, useJob } from '../../state/jobs';
import { usePairData, useResult } from '../../state/results';
import { useStudy } from '../../state/store';
import { useView } from '../../state/view';
import { openVariable } from '../../study/study';
import { listOf, whole } from '../../text/format';
import { confusionSentence } from '../../text/page/confusions';
import { listedText } from '../../text/disagreements';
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
  const scope = useResult().value?.estimate.scope;
  const cell = useView((view) => view.cell);
  const pair = cell && data?.pair;
  const query = useMemo(
    (): DisagreementQuery => ({
      study: { ...study, items: undefined },
      part: openPart(study),
      cell: cell && pair && { ...cell, pair },
    }),
    [study, cell, pair],
  );
  const job = useJob('disagreements', query);
  const items = job.value;
  const hasMore =
    study.variables.length > 1 || study.groups?.areStages || (study.sessions && study.raters.length > 1);
  const save = async (listed?: Uint32Array): Promise<void> =>
    download('disagreements.csv', await runJob('csv', { study, items: listed }));
  return (
    <>
      <div className="row">
        {data && <CellPicker data={data} />}
        <ActionButton disabled={!items?.length} action={() => save(items)}>
          Download CSV
        </ActionButton>
        {hasMore && <ActionButton action={save}>CSV for the whole study</ActionButton>}
      </div>
      <Pending job={job}>
        {(listed) => (
          <>
            <p className="muted" aria-live="polite">
              {scope && listedText(study, scope, listed.length, Math.min(listed.length, MOST_LISTED), !!pair)}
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
          {study.raters.length > 2 && `${listOf(data.raters)}. `}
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
