import type { ReactElement } from 'react';
import type { Analysis } from '../../analysis/studyAnalysis';
import { useAnalysis, useResult } from '../../state/results';
import { changeSettings, changeStudy, useStudy } from '../../state/store';
import { withVariable } from '../../study/countEdits';
import { openVariable, type Study } from '../../study/study';
import { NO_PLOT, plotCaption } from '../../text/measurements/plot';
import { BlandAltmanPlot } from '../charts/BlandAltmanPlot';
import { Figure } from '../charts/Figure';
import { TextField } from '../kit/fields';
import { PairPicker } from '../kit/PairPicker';
import { Pending } from '../kit/Pending';
import { useLatest } from '../kit/useLatest';
import './measurements.css';

function Controls(): ReactElement {
  const study = useStudy();
  const result = useLatest(useResult().value);
  const between = result?.estimate.scope.between;
  // Sessions and a reference are chosen in the overview, since they change the result too.
  const canPick = result && study.raters.length > 2 && between !== 'sessions' && between !== 'reference';
  return (
    <div className="row plot-controls screen-only">
      {canPick && (
        <PairPicker
          labels={['Compare', 'with']}
          options={study.raters.map((label, value) => ({ value, label }))}
          pair={study.settings.pair ?? result.pair}
          onChange={(pair) => changeSettings({ pair })}
        />
      )}
      <TextField
        label="Unit"
        placeholder="such as mm"
        value={openVariable(study).unit ?? ''}
        onChange={(unit) =>
          changeStudy((now) => withVariable(now, { unit: unit.trim() || undefined }), 'unit')
        }
      />
    </div>
  );
}

function Plot({ study, analysis: { measurements } }: { study: Study; analysis: Analysis }): ReactElement {
  if (!measurements?.blandAltman) return <p className="placeholder">{NO_PLOT}</p>;
  return (
    <Figure title="Bland–Altman plot" caption={plotCaption(study, measurements)}>
      <div role="img" aria-label="Differences against means">
        <BlandAltmanPlot study={study} details={measurements} />
      </div>
    </Figure>
  );
}

export default function BlandAltman(): ReactElement {
  const study = useStudy();
  return (
    <>
      <Controls />
      <Pending job={useAnalysis()}>{(analysis) => <Plot study={study} analysis={analysis} />}</Pending>
    </>
  );
}
