import type { ReactElement } from 'react';
import type { MeasurementDetails } from '../../analysis/measurements/measurementDetails';
import type { Result } from '../../analysis/result';
import { useAnalysis } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { LOGARITHMS, measurementLines } from '../../text/measurements/card';
import { measurementFindingText } from '../../text/measurements/findings';
import { Disclosure } from '../kit/Disclosure';
import { Checkbox } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { IccQuestions } from './IccQuestions';
import ScoresSwitch from './ScoresSwitch';
import './measurements.css';

interface CardProps {
  study: Study;
  details: MeasurementDetails;
  result: Result;
}

const setLogarithms = (isOn: boolean): void => changeSettings({ logarithms: isOn || undefined });

function Card({ study, details, result }: CardProps): ReactElement {
  const { logarithms = false } = study.settings;
  const isLogged = details.estimate.scope.values === 'logarithms';
  return (
    <>
      {measurementLines(study, details).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {details.findings.map((finding) => {
        const { title, text } = measurementFindingText(study, details, finding);
        return (
          <p key={finding.kind} className="note">
            <strong>{title}.</strong> {text}{' '}
            {finding.kind === 'shape' && finding.logarithms === 'offered' && (
              <button className="quiet screen-only" onClick={() => setLogarithms(true)}>
                Analyse logarithms
              </button>
            )}
          </p>
        );
      })}
      {logarithms && (
        <p className="muted">
          {isLogged ? LOGARITHMS.inUse : LOGARITHMS.impossible}{' '}
          <button className="quiet screen-only" onClick={() => setLogarithms(false)}>
            Stop using logarithms
          </button>
        </p>
      )}
      <div className="stack screen-only">
        <Disclosure title="Which ICC fits my study?">
          {details.iccs.length > 0 && <IccQuestions result={result} />}
          <Checkbox checked={logarithms} onChange={setLogarithms}>
            Use logarithms, for errors that grow with size
          </Checkbox>
        </Disclosure>
        <ScoresSwitch />
      </div>
    </>
  );
}

/** What the result card adds for measurements. */
export default function MeasurementCard(): ReactElement {
  const study = useStudy();
  return (
    <Pending job={useAnalysis()}>
      {({ measurements, result }) =>
        measurements && <Card study={study} details={measurements} result={result} />
      }
    </Pending>
  );
}
