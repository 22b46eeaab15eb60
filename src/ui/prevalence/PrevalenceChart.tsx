import { memo, useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { scaleFor } from '../../analysis/benchmarks';
import type { PairData } from '../../analysis/pairData';
import { prevalenceCurve } from '../../analysis/prevalenceCurve';
import { hasCounts } from '../../analysis/totals';
import { usePairData } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import type { ScaleId } from '../../study/settings';
import { listOf } from '../../text/format';
import { curveSentence, overlayNames, pointText } from '../../text/page/curve';
import { CurveChart, PLOT_LEFT, PLOT_RIGHT } from '../charts/CurveChart';
import { Figure } from '../charts/Figure';
import { Checkbox, Select } from '../kit/fields';
import { useSettled } from '../kit/useSettled';
import './prevalence.css';
import { ProbeTable } from './ProbeTable';

/** In hundredths of the curve. */
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: 200,
  Home: -200,
};

interface CurveProps {
  data: PairData;
  focus?: number;
  scale: ScaleId;
  /** The study has other raters, so the caption says whose table this is. */
  namesRaters: boolean;
}

const Curve = memo(function Curve({ data, focus, scale, namesRaters }: CurveProps): ReactElement {
  const [overlaid, setOverlaid] = useState(false);
  const [probed, setProbed] = useState<number>();
  const curve = useMemo(() => prevalenceCurve(data, focus), [data, focus]);
  const count = Math.min(probed ?? curve.own, curve.agreed);
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setProbed(curve.countAt((clientX - left - PLOT_LEFT) / (width - PLOT_LEFT - PLOT_RIGHT)));
  };
  const step = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') setProbed(undefined);
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    setProbed(Math.max(0, count + KEY_STEPS[event.key] * Math.ceil(curve.agreed / 100)));
  };
  const whose = namesRaters ? `${listOf(data.raters)}: ` : '';
  return (
    <>
      <div className="prevalence-controls screen-only">
        <Select
          label="Focus category"
          hideLabel
          value={curve.focus}
          options={data.categories.map((label, value) => ({ value, label }))}
          onChange={(chosen) => changeSettings({ focus: chosen }, 'focus')}
        />
        <Checkbox checked={overlaid} onChange={setOverlaid}>
          {listOf(Object.values(overlayNames(data)))}
        </Checkbox>
      </div>
      <Figure title="Kappa against prevalence" caption={whose + curveSentence(curve)}>
        <div
          className="prevalence-plot"
          role="slider"
          tabIndex={0}
          aria-label="Point on the curve"
          aria-valuemin={0}
          aria-valuemax={curve.agreed}
          aria-valuenow={count}
          aria-valuetext={pointText(curve, count)}
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setProbed(undefined)}
          onKeyDown={step}
          onFocus={() => setProbed(count)}
          onBlur={() => setProbed(undefined)}
        >
          <CurveChart
            curve={curve}
            scale={scale}
            overlaid={overlaid}
            probed={probed === undefined ? undefined : count}
          />
          {probed !== undefined && (
            <div className="probe screen-only">
              <strong>{pointText(curve, count)}</strong>
              <ProbeTable table={curve.tableAt(count)} categories={data.categories} focus={curve.focus} />
            </div>
          )}
        </div>
      </Figure>
    </>
  );
});

/** Drawing takes longer than a frame, so the chart waits for a pause in the typing, and is veiled until then. */
export default function PrevalenceChart(): ReactElement {
  const { settings, raters, sessions } = useStudy();
  const { focus, scale } = settings;
  const data = usePairData();
  const namesRaters = raters.length > 2 || !!sessions;
  const wanted = useMemo(
    () =>
      data && {
        data,
        // A label has two categories, whatever its variable has.
        focus: focus !== undefined && focus < data.table.length ? focus : undefined,
        scale: scaleFor('cohen', scale),
        namesRaters,
      },
    [data, focus, scale, namesRaters],
  );
  const shown = useSettled(wanted, undefined);
  return (
    <div className="veiled" aria-busy={shown !== wanted}>
      {shown && hasCounts(shown.data.table) ? (
        <Curve {...shown} />
      ) : (
        shown && <p className="placeholder">These two raters have no item in common.</p>
      )}
    </div>
  );
}
