import type { ReactNode } from 'react';
import { BENCHMARKS, verdictOf } from '../../analysis/benchmarks';
import type { Coefficient } from '../../analysis/coefficient';
import { changeSettings } from '../../state/store';
import { SCALES, type ScaleId } from '../../study/settings';
import { Select } from '../kit/fields';
import { BandStrip } from './BandStrip';

const OPTIONS = SCALES.map((value) => ({ value, label: BENCHMARKS[value].name }));

export function Benchmark({ coefficient, scale }: { coefficient: Coefficient; scale: ScaleId }): ReactNode {
  const verdict = verdictOf(coefficient, scale);
  if (!verdict || coefficient.value === null) return null;
  const { label, spans } = verdict;
  return (
    <div>
      <div className="verdict">
        <strong>{label[0].toUpperCase() + label.slice(1)}</strong>
        <Select
          label="Scale"
          hideLabel
          value={scale}
          options={OPTIONS}
          onChange={(chosen) => changeSettings({ scale: chosen })}
        />
        <span className="muted">
          {spans.length > 1 && `The interval spans ${spans[0]} to ${spans.at(-1)}.`}
          {spans.length === 1 && 'The interval stays in one band.'}
        </span>
      </div>
      <BandStrip scale={scale} value={coefficient.value} interval={coefficient.interval} />
    </div>
  );
}
