import type { ReactElement } from 'react';
import type { PairData } from '../../analysis/pairData';
import { opening, openPart, raterNames } from '../../analysis/part';
import { changeSettings, replaceStudy, useStore, useStudy } from '../../state/store';
import { isWholeTable, tableAlone } from '../../study/countEdits';
import { LIMITS } from '../../study/limits';
import type { Pair } from '../../study/settings';
import { openVariable, variableName, type Study } from '../../study/study';
import { NO_TABLE, partOfTable, TYPING_SHRINKS } from '../../text/table';
import { Select } from '../kit/fields';

function choose(side: number, rater: number, [first, second]: Pair): void {
  const isTaken = rater === (side === 0 ? second : first);
  changeSettings({ pair: isTaken ? [second, first] : side === 0 ? [rater, second] : [first, rater] }, 'pair');
}

function Remark({ study, data }: { study: Study; data?: PairData }): ReactElement | null {
  const { measurements, sets } = openVariable(study);
  const part = openPart(study);
  if (measurements) return <p className="muted">{NO_TABLE.measurements}</p>;
  if (study.unnamedRaters) return <p className="muted">{NO_TABLE.unnamedRaters}</p>;
  if (sets && part.label === undefined) return <p className="muted">{NO_TABLE.sets}</p>;
  if (!data || isWholeTable(study)) return null;
  const isEditable = data.table.length <= LIMITS.editableCategories;
  return (
    <p className="muted table-remark">
      {data.isDerived ? partOfTable(study, part) : isEditable && TYPING_SHRINKS}{' '}
      {data.isDerived && isEditable && (
        <button className="quiet" onClick={() => replaceStudy(tableAlone(study, data))}>
          Edit this table alone
        </button>
      )}
    </p>
  );
}

/** Which variable, raters and part of a larger study the grid shows, or why there is no grid. */
export default function TableScope({ data }: { data?: PairData }): ReactElement {
  const study = useStudy();
  const disabled = useStore(({ document }) => document.drafts.length > 0);
  const names = raterNames(study, openPart(study));
  const noun = names === study.raters ? 'Rater' : 'Session';
  const hasVariables = study.variables.length > 1;
  const pair = names.length > 2 ? data?.pair : undefined;
  return (
    <>
      {(hasVariables || pair) && (
        <div className="view-pickers">
          {hasVariables && (
            <Select
              label="Variable"
              disabled={disabled}
              value={study.settings.variable}
              options={study.variables.map((_, value) => ({ value, label: variableName(study, value) }))}
              onChange={(variable) =>
                changeSettings({ ...opening({ variable }), focus: undefined }, 'variable')
              }
            />
          )}
          {pair?.map((rater, side) => (
            <Select
              key={side}
              label={`${noun} in ${side === 0 ? 'rows' : 'columns'}`}
              disabled={disabled}
              value={rater}
              options={names.map((label, value) => ({ value, label }))}
              onChange={(chosen) => choose(side, chosen, pair)}
            />
          ))}
        </div>
      )}
      <Remark study={study} data={data} />
    </>
  );
}
