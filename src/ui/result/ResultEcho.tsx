import { useEffect, useState, type ReactElement } from 'react';
import { BENCHMARKS, scaleFor, verdictOf } from '../../analysis/benchmarks';
import { estimateText } from '../../text/format';
import { coefficientSymbol, WEIGHT_NAMES, weightedName } from '../../analysis/names';
import { useHeadline, useObstacle } from '../../state/oldResults';
import { useStudy } from '../../state/store';

/** The result in one line: pinned above the grid on a phone, and spoken once typing pauses. */
export function ResultEcho(): ReactElement {
  const { settings } = useStudy();
  const obstacle = useObstacle();
  const headline = useHeadline().value;
  let line = 'No result yet';
  let short = line;
  let label = '';
  if (headline && !obstacle) {
    const { coefficient, weights } = headline;
    const scale = scaleFor(coefficient.id, settings.scale);
    const figures = estimateText(coefficient, BENCHMARKS[scale].decimals);
    line = `${weightedName(coefficient.id, weights)} ${figures}`;
    short = `${weights === 'unweighted' ? '' : `${WEIGHT_NAMES[weights]} `}${coefficientSymbol(coefficient.id, weights)} = ${figures}`;
    const verdict = verdictOf(coefficient, scale);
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
