import type { ReactElement } from 'react';
import type { Check } from '../../analysis/checking/check';
import { useStudy } from '../../state/store';
import { APPROXIMATE_NOTE, intervalRows } from '../../text/checking/intervals';
import { FAIR_WARNING, findingTexts, impliedRows, verdictText } from '../../text/checking/verdict';
import { FittingTables } from './FittingTables';

export function CheckAnswer({ check }: { check: Check }): ReactElement {
  const { scale = 'landis' } = useStudy().settings;
  const rows = [...impliedRows(check), ...intervalRows(check, scale)];
  return (
    <>
      <div role="status" className="check-verdict">
        <p className="question-answer">{verdictText(check)}</p>
        {findingTexts(check).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {check.verdict === 'impossible' && check.printed.kappa && <p className="muted">{FAIR_WARNING}</p>}
      {rows.length > 0 && (
        <>
          <h3>What they imply, allowing for rounding</h3>
          <dl className="check-implied">
            {rows.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
      {check.approximate && <p className="muted">{APPROXIMATE_NOTE}</p>}
      {check.fitting && (
        <FittingTables
          key={JSON.stringify([check.printed, check.level])}
          fitting={check.fitting}
          level={check.level}
          scale={scale}
        />
      )}
    </>
  );
}
