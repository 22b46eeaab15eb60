import type { ReactElement, ReactNode } from 'react';
import { BENCHMARKS, scaleFor } from '../../analysis/benchmarks';
import { useAnalysis, useObstacle, useResult } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import { COEFFICIENTS } from '../../stats/coefficients';
import { INTERVALS, LEVELS, SCALES, type IntervalChoice } from '../../study/settings';
import { openVariable } from '../../study/study';
import { methodText, moreFigures } from '../../text/page/moreFigures';
import { Select } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { useLatest } from '../kit/useLatest';

const INTERVAL_NAMES: Record<IntervalChoice, string> = {
  recommended: 'Recommended',
  score: 'Score',
  likelihood: 'Profile likelihood',
  wald: 'Wald',
  simple: 'Simple (McHugh)',
  bootstrap: 'Bootstrap',
};

/** The rare choices, and the figures that a statistician would check. */
export default function More({ children }: { children: ReactNode }): ReactElement {
  const study = useStudy();
  const [job, obstacle] = [useAnalysis(), useObstacle()];
  const id = useLatest(useResult().value?.lead.id) ?? 'cohen';
  const { interval, level, scale, weights } = study.settings;
  const hasMethods = COEFFICIENTS[id].chance.from !== 'variance';
  return (
    <div className="stack more">
      <div className="row screen-only">
        {children}
        {hasMethods && openVariable(study).measurements && (
          <Select
            label="Level of measurement"
            value={weights === 'ratio' ? weights : 'unweighted'}
            options={[
              { value: 'unweighted', label: 'Interval' },
              { value: 'ratio', label: 'Ratio' },
            ]}
            onChange={(chosen) => changeSettings({ weights: chosen })}
          />
        )}
        {hasMethods && (
          <Select
            label="Interval"
            value={interval}
            options={INTERVALS.map((value) => ({ value, label: INTERVAL_NAMES[value] }))}
            onChange={(chosen) => changeSettings({ interval: chosen })}
          />
        )}
        <Select
          label="Level"
          value={level}
          options={LEVELS.map((value) => ({ value, label: `${value}%` }))}
          onChange={(chosen) => changeSettings({ level: chosen })}
        />
        <Select
          label="Scale"
          value={scaleFor(id, scale)}
          options={SCALES.map((value) => ({ value, label: BENCHMARKS[value].name }))}
          onChange={(chosen) => changeSettings({ scale: chosen })}
        />
      </div>
      {!obstacle && (
        <Pending job={job}>
          {(analysis) => (
            <>
              <dl className="figures">
                {moreFigures(analysis).map(([name, text]) => (
                  <div key={name}>
                    <dt>{name}</dt>
                    <dd>{text}</dd>
                  </div>
                ))}
              </dl>
              <p className="muted">{methodText(study, analysis.result.estimate)}</p>
            </>
          )}
        </Pending>
      )}
    </div>
  );
}
