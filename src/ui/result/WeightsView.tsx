import type { ReactElement } from 'react';
import { fixed } from '../../text/format';
import { weightingOf, type Weighting } from '../../analysis/weighting';
import { changeStudy, useStudy } from '../../state/store';
import { chooseWeights } from '../../state/weightChoice';
import { categoryMoved, orderConfirmed, unusedLevelsAdded } from '../../study/categoryEdits';
import { withVariable } from '../../study/countEdits';
import { LIMITS } from '../../study/limits';
import { openVariable, type Variable } from '../../study/study';
import { unusedLevels } from '../../study/unusedLevels';
import { PROBLEMS } from '../../text/messages/entries';
import { scaleText, skippedLevels, WEIGHT_ADVICE } from '../../text/weights';
import { Disclosure } from '../kit/Disclosure';
import { NumberField } from '../kit/fields';

const change = (patch: Partial<Variable>, stepKey?: string): void =>
  changeStudy((study) => withVariable(study, patch), stepKey);

function OrderQuestion({ categories }: Variable): ReactElement {
  // Moving a category here is not yet an answer.
  const moveUp = (code: number): void => {
    if (code > 0) changeStudy((study) => categoryMoved(study, code, code - 1, false));
  };
  return (
    <div className="note stack">
      <p>
        <strong>Are the categories in order?</strong> Weights depend on it, so the result is unweighted until
        you confirm.
      </p>
      <ol className="order-question">
        {categories.map((label, code) => (
          <li key={label}>
            {label}{' '}
            <button
              className="quiet"
              aria-label={`Move ${label} earlier`}
              aria-disabled={code === 0}
              onClick={() => moveUp(code)}
            >
              ↑
            </button>
          </li>
        ))}
      </ol>
      <div>
        <button className="primary" onClick={() => changeStudy(orderConfirmed)}>
          Use this order
        </button>
      </div>
    </div>
  );
}

function UnusedLevels({ variable }: { variable: Variable }): ReactElement | null {
  const labels = unusedLevels(variable).levels.map(({ label }) => label);
  if (labels.length === 0) return null;
  const { question, action } = skippedLevels(labels);
  return (
    <p className="muted">
      {question}{' '}
      <button className="quiet" onClick={() => changeStudy(unusedLevelsAdded)}>
        {action}
      </button>
    </p>
  );
}

function Scores({ categories, scores }: { categories: string[]; scores: number[] }): ReactElement {
  return (
    <div className="row">
      {scores.map((score, code) => (
        <NumberField
          key={code}
          label={`Score of ${categories[code]}`}
          value={score}
          min={-1e12}
          max={1e12}
          problemWith={(value) =>
            new Set(scores.with(code, value)).size > 1 ? undefined : PROBLEMS.equalScores
          }
          onChange={(value) => change({ scores: scores.with(code, value) }, `score ${code}`)}
        />
      ))}
      <button className="quiet" onClick={() => change({ scores: undefined })}>
        Drop the scores
      </button>
    </div>
  );
}

function Matrix({ categories, weighting }: { categories: string[]; weighting: Weighting }): ReactElement {
  const { matrix, scheme } = weighting;
  const setWeight = (i: number, j: number, weight: number): void =>
    change(
      { customWeights: matrix.map((row, at) => (at === i ? row.with(j, weight) : [...row])) },
      `weight ${i} ${j}`,
    );
  return (
    <div className="scroll" tabIndex={0} role="group" aria-label="Weight matrix">
      <table className="data-table weight-matrix">
        <thead>
          <tr>
            <td>Credit</td>
            {categories.map((label, j) => (
              <th key={j} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {matrix.map((row, i) => (
            <tr key={i}>
              <th scope="row">{categories[i]}</th>
              {row.map((weight, j) => (
                <td key={j}>
                  {scheme === 'custom' && i !== j ? (
                    <NumberField
                      label={`Weight of ${categories[i]} against ${categories[j]}`}
                      hideLabel
                      value={weight}
                      min={0}
                      max={1}
                      onChange={(value) => setWeight(i, j, value)}
                    />
                  ) : (
                    fixed(weight)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The weights in force, the order they rest on and when they fit; or what stands in their way. */
export default function WeightsView(): ReactElement {
  const study = useStudy();
  const variable = openVariable(study);
  const { categories, scores } = variable;
  const weighting = weightingOf(variable, study.settings.weights);
  const { blocked, scheme } = weighting;
  if (blocked === 'order') return <OrderQuestion {...variable} />;
  if (blocked === 'matrix') {
    return (
      <p className="note">
        These data have no custom weights yet, so the result is unweighted.{' '}
        <button onClick={() => changeStudy((now) => chooseWeights(now, 'custom'))}>Enter weights</button>
      </p>
    );
  }
  const isCustom = scheme === 'custom';
  if (categories.length < 3 && !isCustom)
    return <p className="muted">With two categories, weights change nothing.</p>;
  return (
    <div className="weights">
      {blocked ? (
        <p className="note">Ratio weights need values of 0 or more, so the result is unweighted.</p>
      ) : (
        <p className="muted">
          {WEIGHT_ADVICE[scheme]} {!isCustom && `Order: ${scaleText(categories, weighting.scale, scheme)}.`}
        </p>
      )}
      {!isCustom && <UnusedLevels variable={variable} />}
      {scores && !isCustom && <Scores categories={categories} scores={scores} />}
      {categories.length <= LIMITS.editableCategories && (
        <Disclosure key={String(isCustom)} title="Show the weights" startOpen={isCustom}>
          <Matrix categories={categories} weighting={weighting} />
        </Disclosure>
      )}
    </div>
  );
}
