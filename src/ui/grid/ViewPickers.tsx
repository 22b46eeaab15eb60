import type { ReactElement } from 'react';
import { changeSettings, useStore, useStudy } from '../../state/store';
import type { Pair } from '../../study/settings';
import { variableName } from '../../study/study';
import { Select } from '../kit/fields';

/** Which variable and which two raters the grid shows, when there is a choice. */
export default function ViewPickers({ pair }: { pair?: Pair }): ReactElement {
  const study = useStudy();
  const disabled = useStore(({ document }) => document.drafts.length > 0);
  const choose = (side: number, rater: number, [first, second]: Pair): void => {
    const isTaken = rater === (side === 0 ? second : first);
    changeSettings(
      { pair: isTaken ? [second, first] : side === 0 ? [rater, second] : [first, rater] },
      'pair',
    );
  };
  return (
    <div className="view-pickers">
      {study.variables.length > 1 && (
        <Select
          label="Variable"
          disabled={disabled}
          value={study.settings.variable}
          options={study.variables.map((_, value) => ({ value, label: variableName(study, value) }))}
          onChange={(variable) => changeSettings({ variable, focus: undefined }, 'variable')}
        />
      )}
      {study.raters.length > 2 &&
        pair?.map((rater, side) => (
          <Select
            key={side}
            label={side === 0 ? 'Rater in rows' : 'Rater in columns'}
            disabled={disabled}
            value={rater}
            options={study.raters.map((label, value) => ({ value, label }))}
            onChange={(chosen) => choose(side, chosen, pair)}
          />
        ))}
    </div>
  );
}
