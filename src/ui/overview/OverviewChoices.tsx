import type { ReactElement, ReactNode } from 'react';
import type { Overview, Pool } from '../../analysis/overview/overview';
import { changeSettings, changeStudy, useStore, useStudy } from '../../state/store';
import { withVariable } from '../../study/countEdits';
import type { Pair } from '../../study/settings';
import type { Study } from '../../study/study';
import { summaryOffer } from '../../text/page/overview';
import { Checkbox } from '../kit/fields';
import { PairPicker } from '../kit/PairPicker';

// These read the store themselves, so that they answer at once while the figures around them are renewed.

function setPooled(variables: number[], isPooled: boolean): void {
  changeStudy((study) =>
    variables.reduce((edited, at) => withVariable(edited, { unticked: !isPooled || undefined }, at), study),
  );
}

export function PoolTick({ variable, name }: { variable: number; name: string }): ReactElement {
  const unticked = useStore(({ document }) => document.study.variables.at(variable)?.unticked);
  return (
    <Checkbox checked={!unticked} onChange={(ticked) => setPooled([variable], ticked)}>
      <span className="unseen">Pool {name}</span>
    </Checkbox>
  );
}

export function SummaryOffer({ study, pools }: { study: Study; pools: Pool[] }): ReactNode {
  const variables = pools.flatMap(({ summaries }) => summaries).filter((at) => !study.variables[at].unticked);
  if (variables.length === 0) return null;
  const { reason, action } = summaryOffer(study, variables);
  return (
    <p className="note screen-only">
      {reason} <button onClick={() => setPooled(variables, false)}>{action}</button>
    </p>
  );
}

/** Stages are pooled and compared only on request. Other groups always are, and the user chooses which two. */
export function GroupChoices({ overview: { rows } }: { overview: Overview }): ReactNode {
  const { groups, settings } = useStudy();
  if (!groups || rows.length < 2) return null;
  const { poolStages, comparedGroups } = settings;
  const options = rows.map(({ part: { group = 0 } }) => ({ value: group, label: groups.labels[group] }));
  const firstTwo: Pair = [options[0].value, options[1].value];
  const pair = comparedGroups ?? (groups.areStages ? undefined : firstTwo);
  return (
    <div className="row overview-choices screen-only">
      {groups.areStages && (
        <>
          <Checkbox
            checked={!!poolStages}
            onChange={(ticked) => changeSettings({ poolStages: ticked || undefined })}
          >
            Pool the stages
          </Checkbox>
          <Checkbox
            checked={!!pair}
            onChange={(ticked) => changeSettings({ comparedGroups: ticked ? firstTwo : undefined })}
          >
            Compare two stages
          </Checkbox>
        </>
      )}
      {pair && (
        <PairPicker
          labels={['Difference of', 'Minus']}
          options={options}
          pair={pair}
          onChange={(chosen) => changeSettings({ comparedGroups: chosen }, 'comparedGroups')}
        />
      )}
    </div>
  );
}
