import { memo, useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { scaleFor } from '../../analysis/benchmarks';
import { fixed, percent } from '../../text/format';
import { coefficientSymbol } from '../../analysis/names';
import type { PairData } from '../../analysis/pairHeadline';
import { curveSentence, defaultFocus, prevalenceCurve } from '../../analysis/prevalenceCurve';
import { usePairData } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import type { ScaleId } from '../../study/settings';
import { variableName } from '../../study/study';
import { Figure } from '../charts/Figure';
import { Checkbox, Select } from '../kit/fields';
import { useSettled } from '../kit/useSettled';
import { CurveChart, PLOT_LEFT, PLOT_RIGHT, type CurvePoint } from './CurveChart';
import './prevalence.css';
import { ProbeTable } from './ProbeTable';
import { hasCounts } from '../../analysis/totals';

const STEPS = 60;

interface CurveProps {
  data: PairData;
  chosenFocus?: number;
  scale: ScaleId;
  /** Says which variable and raters the table is of, when there are others. */
  opening: string;
}

const Curve = memo(function Curve({ data, chosenFocus, scale, opening }: CurveProps): ReactElement {
  const [overlaid, setOverlaid] = useState(false);
  const [probed, setProbed] = useState<number>();
  const focus = chosenFocus ?? defaultFocus(data);
  const { curve, pointAt, points } = useMemo(() => {
    const curve = prevalenceCurve(data, focus);
    const [kappa, gwet, bp] = (overlaid ? (['cohen', 'gwet', 'bp'] as const) : (['cohen'] as const)).map(
      curve.trace,
    );
    const pointAt = (count: number): CurvePoint => ({
      x: curve.prevalenceAt(count),
      kappa: kappa(count),
      gwet: gwet?.(count),
      bp: bp?.(count),
    });
    // The curve is steepest at its ends, so the points crowd there.
    const counts = Array.from(
      { length: STEPS + 1 },
      (_, step) => (curve.agreed * (1 - Math.cos((Math.PI * step) / STEPS))) / 2,
    );
    return { curve, pointAt, points: [...counts, curve.own].sort((a, b) => a - b).map(pointAt) };
  }, [data, focus, overlaid]);

  const count = Math.min(probed ?? curve.own, curve.agreed);
  const point = pointAt(count);
  const reading = `Prevalence ${percent(point.x)}, kappa ${point.kappa === null ? 'undefined' : fixed(point.kappa)}`;
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setProbed(curve.countAt((clientX - left - PLOT_LEFT) / (width - PLOT_LEFT - PLOT_RIGHT)));
  };
  const step = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowUp: 1,
      ArrowLeft: -1,
      ArrowDown: -1,
      PageUp: 10,
      PageDown: -10,
      End: 200,
      Home: -200,
    };
    if (event.key === 'Escape') setProbed(undefined);
    if (!(event.key in steps)) return;
    event.preventDefault();
    setProbed(Math.max(0, count + steps[event.key] * Math.ceil(curve.agreed / 100)));
  };
  const { scheme } = data.weighting;
  const overlays = { gwet: coefficientSymbol('gwet', scheme), bp: scheme === 'unweighted' ? 'PABAK' : 'BP' };
  return (
    <>
      <div className="prevalence-controls">
        <Select
          label="Focus category"
          hideLabel
          value={focus}
          options={data.categories.map((label, value) => ({ value, label }))}
          onChange={(chosen) => changeSettings({ focus: chosen }, 'focus')}
        />
        <Checkbox checked={overlaid} onChange={setOverlaid}>
          {overlays.gwet} and {overlays.bp}
        </Checkbox>
      </div>
      <Figure title="Kappa against prevalence" caption={opening + curveSentence(curve, data, focus)}>
        <div
          className="prevalence-plot"
          role="slider"
          tabIndex={0}
          aria-label="Point on the curve"
          aria-valuemin={0}
          aria-valuemax={curve.agreed}
          aria-valuenow={count}
          aria-valuetext={reading}
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setProbed(undefined)}
          onKeyDown={step}
          onFocus={() => setProbed(count)}
          onBlur={() => setProbed(undefined)}
        >
          <CurveChart
            points={points}
            own={pointAt(curve.own)}
            probe={probed === undefined ? undefined : point}
            focusName={data.categories[focus]}
            scale={scale}
            overlays={overlaid ? overlays : undefined}
          />
          {probed !== undefined && (
            <div className="probe" data-side={point.x < 0.5 ? 'right' : 'left'}>
              <strong>{reading}</strong>
              <ProbeTable table={curve.tableAt(count)} categories={data.categories} focus={focus} />
            </div>
          )}
        </div>
      </Figure>
    </>
  );
});

/** Drawing takes longer than a frame, so the chart waits for a pause in the typing, and is veiled until then. */
export default function PrevalenceChart(): ReactElement {
  const study = useStudy();
  const { focus, scale, variable } = study.settings;
  const data = usePairData();
  const whose = [
    study.variables.length > 1 && variableName(study, variable),
    study.raters.length > 2 && data?.raters.join(' and '),
  ].filter(Boolean);
  const opening = whose.length > 0 ? `${whose.join(', ')}: ` : '';
  const wanted = useMemo(
    () => data && { data, chosenFocus: focus, scale: scaleFor('cohen', scale), opening },
    [data, focus, scale, opening],
  );
  const shown = useSettled(wanted, undefined);
  return (
    <div className="prevalence" aria-busy={shown !== wanted}>
      {shown && hasCounts(shown.data.table) ? (
        <Curve {...shown} />
      ) : (
        shown && <p className="placeholder">These two raters have no item in common.</p>
      )}
    </div>
  );
}
