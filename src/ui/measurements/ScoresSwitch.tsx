import type { ReactElement } from 'react';
import { changeStudy, useStudy } from '../../state/store';
import { scoresAsNumbers, withMeasurements } from '../../study/measurementEdits';
import { openVariable } from '../../study/study';

/** Reads numeric scores as measurements, or as categories again. */
export default function ScoresSwitch(): ReactElement | null {
  const variable = openVariable(useStudy());
  const areMeasured = variable.measurements !== undefined;
  if (!scoresAsNumbers(variable)) return null;
  return (
    <p className="screen-only">
      <button className="quiet" onClick={() => changeStudy((study) => withMeasurements(study, !areMeasured))}>
        {areMeasured ? 'Treat as categories' : 'Show the ICC'}
      </button>
    </p>
  );
}
