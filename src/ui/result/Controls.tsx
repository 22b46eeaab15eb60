import type { ReactElement } from 'react';
import type { Headline } from '../../analysis/headline';
import { coefficientName, WEIGHT_NAMES } from '../../analysis/names';
import { changeSettings, changeStudy, useStore, useStudy } from '../../state/store';
import { chooseWeights, type WeightChoice } from '../../state/weightChoice';
import { INTERVALS, isIcc, LEVELS, WEIGHTS, type IntervalChoice } from '../../study/settings';
import { openVariable } from '../../study/study';
import { Select, type Option } from '../kit/fields';
import { useLatest } from '../kit/useLatest';

const WEIGHT_OPTIONS: Option<WeightChoice>[] = [
  ...WEIGHTS.map((value, index) => ({
    value,
    label: WEIGHT_NAMES[value],
    group: index > 2 ? 'More' : undefined,
  })),
  { value: 'scores', label: 'Category scores', group: 'More' },
];

/** Alpha's four levels of measurement are weights by other names. */
const ALPHA_LEVELS: Partial<Record<WeightChoice, string>> = {
  unweighted: 'nominal',
  quadratic: 'interval',
};

const INTERVAL_NAMES: Record<IntervalChoice, string> = {
  recommended: 'Recommended',
  score: 'Score',
  likelihood: 'Profile likelihood',
  wald: 'Wald',
  simple: 'Simple (McHugh)',
  bootstrap: 'Bootstrap',
};

export function Controls(props: { headline?: Headline }): ReactElement {
  const headline = useLatest(props.headline);
  const study = useStudy();
  const { weights, interval, level } = study.settings;
  const isMarked = useStore(({ document }) => document.drafts.length > 0);
  const id = headline?.coefficient.id;
  const weightOptions: Option<WeightChoice>[] = openVariable(study).measurements
    ? [
        { value: weights === 'ratio' ? 'quadratic' : weights, label: 'Interval' },
        { value: 'ratio', label: 'Ratio' },
      ]
    : WEIGHT_OPTIONS.map((option) =>
        id === 'alpha' && ALPHA_LEVELS[option.value]
          ? { ...option, label: `${option.label} (${ALPHA_LEVELS[option.value]})` }
          : option,
      );
  return (
    <div className="controls">
      {headline && (headline.reason || id !== 'cohen') && (
        <Select
          label="Coefficient"
          value={props.headline ? id : (study.settings.headline ?? id)}
          options={headline.choices.map((value) => ({
            value,
            label: coefficientName(value, headline.weights),
          }))}
          onChange={(chosen) => changeSettings({ headline: chosen })}
        />
      )}
      {!isIcc(id) && (
        <>
          <Select
            label="Weights"
            disabled={isMarked}
            value={weights}
            options={weightOptions}
            onChange={(choice) => changeStudy((now) => chooseWeights(now, choice))}
          />
          <Select
            label="Interval"
            value={interval}
            options={INTERVALS.map((value) => ({ value, label: INTERVAL_NAMES[value] }))}
            onChange={(chosen) => changeSettings({ interval: chosen })}
          />
        </>
      )}
      <Select
        label="Level"
        value={level}
        options={LEVELS.map((value) => ({ value, label: `${value}%` }))}
        onChange={(chosen) => changeSettings({ level: chosen })}
      />
    </div>
  );
}
