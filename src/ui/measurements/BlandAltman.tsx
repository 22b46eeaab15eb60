import type { ReactElement } from 'react';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import { useAnalysis } from '../../state/results';
import { changeSettings, changeStudy, useStudy } from '../../state/store';
import { withUnit } from '../../study/measurementEdits';
import type { Pair } from '../../study/settings';
import { openVariable, type Study } from '../../study/study';
import { NO_PLOT, plotCaption } from '../../text/measurements/plot';
import { BlandAltmanPlot } from '../charts/BlandAltmanPlot';
import { Figure } from '../charts/Figure';
import { TextField } from '../kit/fields';
import { PairPicker } from '../kit/PairPicker';
import { Pending } from '../kit/Pending';
import './measurements.css';

interface PlotProps {
  study: Study;
  details: MeasurementDetails;
  pair: Pair;
}

function Plot({ study, details, pair }: PlotProps): ReactElement {
  const { raters } = study;
  const { between } = details.estimate.scope;
  // Sessions and a reference are chosen in the overview, since they change the result too.
  const canPick = raters.length > 2 && between !== 'sessions' && between !== 'reference';
  return (
    <>
      <div className="row plot-controls screen-only">
        {canPick && (
          <PairPicker
            labels={['Compare', 'with']}
            options={raters.map((label, value) => ({ value, label }))}
            pair={pair}
            onChange={(chosen) => changeSettings({ pair: chosen })}
          />
        )}
        <TextField
          label="Unit"
          className="unit"
          placeholder="such as mm"
          value={openVariable(study).unit ?? ''}
          onChange={(unit) => changeStudy((current) => withUnit(current, unit), 'unit')}
        />
      </div>
      {details.blandAltman ? (
        <Figure title="Bland–Altman plot" caption={plotCaption(study, details)}>
          <div role="img" aria-label="Bland–Altman plot">
            <BlandAltmanPlot study={study} details={details} />
          </div>
        </Figure>
      ) : (
        <p className="placeholder">{NO_PLOT}</p>
      )}
    </>
  );
}

export default function BlandAltman(): ReactElement {
  const study = useStudy();
  return (
    <Pending job={useAnalysis()}>
      {({ measurements, result }) =>
        measurements && <Plot study={study} details={measurements} pair={result.pair} />
      }
    </Pending>
  );
}
