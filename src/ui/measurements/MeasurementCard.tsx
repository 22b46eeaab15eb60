import type { ReactElement, ReactNode } from 'react';
import type { Analysis } from '../../analysis/studyAnalysis';
import { useAnalysis, useResult } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import { LIMITS } from '../../study/limits';
import { openVariable, type Study } from '../../study/study';
import { findingText } from '../../text/findings';
import { LOGARITHMS, measurementLines } from '../../text/measurements/card';
import { measurementFindingText } from '../../text/measurements/findings';
import { Disclosure } from '../kit/Disclosure';
import { Checkbox } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { useLatest } from '../kit/useLatest';
import { IccQuestions } from './IccQuestions';
import ScoresSwitch from './ScoresSwitch';
import './measurements.css';

const setLogarithms = (isOn: boolean): void => changeSettings({ logarithms: isOn || undefined });

function Note({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <p className="note">
      <strong>{title}.</strong> {text} {children}
    </p>
  );
}

function Figures({ study, analysis }: { study: Study; analysis: Analysis }): ReactNode {
  const { measurements: details, findings, result } = analysis;
  if (!details) return null;
  // A model's verdict is the answer. The other general findings give way to those that name a cause.
  const general = findings.find(
    ({ kind }) => kind === 'model' || (kind !== 'undefined' && details.findings.length === 0),
  );
  return (
    <>
      {measurementLines(study, details).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {general && <Note {...findingText(study, result, general)} />}
      {details.findings.map((finding) => (
        <Note key={finding.kind} {...measurementFindingText(study, details, finding)}>
          {finding.kind === 'shape' && finding.logarithms === 'offered' && (
            <button className="quiet" onClick={() => setLogarithms(true)}>
              Analyse logarithms
            </button>
          )}
        </Note>
      ))}
      {study.settings.logarithms && (
        <p className="muted">
          {details.estimate.scope.values === 'logarithms' ? LOGARITHMS.inUse : LOGARITHMS.impossible}{' '}
          <button className="quiet" onClick={() => setLogarithms(false)}>
            Stop using logarithms
          </button>
        </p>
      )}
    </>
  );
}

/** What the result card adds for measurements. */
export default function MeasurementCard(): ReactElement {
  const study = useStudy();
  const result = useLatest(useResult().value);
  const { sharedItemsOnly } = study.settings;
  const hasFewLevels = openVariable(study).categories.length <= LIMITS.editableCategories;
  return (
    <>
      <Pending job={useAnalysis()}>{(analysis) => <Figures study={study} analysis={analysis} />}</Pending>
      <div className="screen-only">
        <Disclosure title="Which ICC fits my study?">
          {result && result.lead.reason !== 'model' && <IccQuestions result={result} />}
          <Checkbox checked={!!study.settings.logarithms} onChange={setLogarithms}>
            Use logarithms, for errors that grow with size
          </Checkbox>
          {(!!result?.estimate.scope.ratedOnce || sharedItemsOnly) && (
            <Checkbox
              checked={!!sharedItemsOnly}
              onChange={(isOn) => changeSettings({ sharedItemsOnly: isOn })}
            >
              Leave out the items that were measured only once
            </Checkbox>
          )}
          {!hasFewLevels && <ScoresSwitch />}
        </Disclosure>
      </div>
      {hasFewLevels && <ScoresSwitch />}
    </>
  );
}
