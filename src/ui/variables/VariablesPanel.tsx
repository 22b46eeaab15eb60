import type { ReactElement } from 'react';
import type { Summary } from '../../analysis/summary';
import { cellText } from '../../report/model';
import { summaryTable } from '../../report/report';
import { poolText } from '../../report/resultsText';
import { useJob } from '../../state/jobs';
import { summaryInput } from '../../state/oldResults';
import { changeSettings, changeStudy, useStore, useStudy } from '../../state/store';
import { withVariable } from '../../study/countEdits';
import { variableName, type Study } from '../../study/study';
import { ForestPlot } from '../charts/ForestPlot';
import { Checkbox } from '../kit/fields';
import { Pending } from '../kit/Pending';
import './variables.css';

/** Reads the store itself, so that it answers at once while the figures around it are renewed. */
function PoolTick({ index, name }: { index: number; name: string }): ReactElement {
  const unticked = useStore(({ document }) => document.study.variables.at(index)?.unticked);
  return (
    <Checkbox
      checked={!unticked}
      onChange={(ticked) =>
        changeStudy((study) => withVariable(study, { unticked: !ticked || undefined }, index))
      }
    >
      <span className="unseen">Pool {name}</span>
    </Checkbox>
  );
}

function Variables({ study, summary }: { study: Study; summary: Summary }): ReactElement {
  const { headlines, pools } = summary;
  const { caption, head, rows } = summaryTable(study, summary);
  const open = (variable: number): void => {
    changeSettings({ variable, focus: undefined }, 'variable');
    document.querySelector('.grid')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <>
      <div className="scroll">
        <table className="data-table variables">
          <caption>{caption}</caption>
          <thead>
            <tr>
              {[...head, 'Pool'].map((text) => (
                <th key={text} scope="col">
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells], index) => (
              <tr key={index} aria-current={index === study.settings.variable || undefined}>
                <th scope="row">
                  <button className="quiet" onClick={() => open(index)}>
                    {cellText(name)}
                  </button>
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>{cellText(cell)}</td>
                ))}
                <td>
                  <PoolTick index={index} name={cellText(name)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pools.map((pool) => (
        <p key={pool.variables[0]}>{poolText(study, pool)}</p>
      ))}
      {pools.length === 0 && (
        <p className="muted">No two ticked variables share a scale, so there is no mean or pooled kappa.</p>
      )}
      <ForestPlot
        title="Agreement for each variable"
        caption={`${caption}, with ${study.settings.level}% intervals.`}
        rows={headlines.map(({ coefficient }, index) => ({
          ...coefficient,
          name: variableName(study, index),
        }))}
      />
    </>
  );
}

export default function VariablesPanel(): ReactElement {
  const study = useStudy();
  return (
    <Pending job={useJob('summary', summaryInput(study))}>
      {(summary) => <Variables study={study} summary={summary} />}
    </Pending>
  );
}
