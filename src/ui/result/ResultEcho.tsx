import { useEffect, useState, type ReactElement } from 'react';
import { BENCHMARKS, scaleFor, verdictOf } from '../../analysis/benchmarks';
import { estimateText } from '../../text/format';
import { namingOf } from '../../text/names';
import { estimateName } from '../../text/scope';
import { useObstacle, useResult } from '../../state/results';
import { useStudy } from '../../state/store';

/** The result in one line: pinned above the grid on a phone, and spoken once typing pauses. */
export function ResultEcho(): ReactElement {
  const { settings } = useStudy();
  const obstacle = useObstacle();
  const estimate = useResult().value?.estimate;
  let line = 'No result yet';
  let [short, label] = [line, ''];
  if (estimate && !obstacle) {
    const scale = scaleFor(estimate.id, settings.scale);
    const { id, scope } = estimate;
    const figures = estimateText(estimate, BENCHMARKS[scale].decimals);
    line = `${estimateName(estimate)} ${figures}`;
    short = `${namingOf(id, scope.weights).symbol} = ${figures}`;
    const verdict = verdictOf(estimate, scale);
    if (verdict) label = `, ${verdict.label} by ${BENCHMARKS[scale].name}`;
  }
  const speech = line + label;
  const [spoken, setSpoken] = useState(speech);
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(speech), 600);
    return () => clearTimeout(timer);
  }, [speech]);
  return (
    <>
      <div className="result-echo" aria-hidden>
        {short}
      </div>
      <div className="unseen" aria-live="polite" aria-atomic>
        {spoken === speech && speech}
      </div>
    </>
  );
}
