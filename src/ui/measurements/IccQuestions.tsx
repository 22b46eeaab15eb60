import type { ReactElement } from 'react';
import { coefficientName } from '../../analysis/names';
import { ICC_MODELS } from '../../report/group/measurementSections';
import { changeSettings } from '../../state/store';
import type { IccId } from '../../study/settings';
import { Select } from '../kit/fields';

type Form = 1 | 2 | 3;

interface IccQuestionsProps {
  id: IccId;
  /** Whether the data hold the same raters on every item used. If not, only the one-way forms apply. */
  isCrossed: boolean;
  /** False while alpha is the headline. */
  leads: boolean;
}

/** The questions that pick one of the six ICCs, after Koo and Li (2016). */
export function IccQuestions({ id, isCrossed, leads }: IccQuestionsProps): ReactElement {
  const form: Form = id.startsWith('icc1') ? 1 : id.startsWith('icc2') ? 2 : 3;
  const ofMean = id.endsWith('k');
  const choose = (newForm: Form, mean = ofMean): void =>
    changeSettings({ headline: `icc${newForm}${mean ? 'k' : ''}` });
  return (
    <div className="stack icc-questions screen-only">
      <Select
        label="Did the same raters measure every item?"
        value={form > 1}
        disabled={!isCrossed}
        options={[
          { value: true, label: 'Yes, the same raters' },
          { value: false, label: 'No, the raters changed' },
        ]}
        onChange={(same) => choose(same ? 2 : 1)}
      />
      {form > 1 && (
        <Select<Form>
          label="Does it matter if one rater always measures higher?"
          value={form}
          options={[
            { value: 2, label: 'Yes, the values should match' },
            { value: 3, label: 'No, a constant gap is fine' },
          ]}
          onChange={(chosen) => choose(chosen)}
        />
      )}
      <Select
        label="In practice, whose measurement will be used?"
        value={ofMean}
        options={[
          { value: false, label: 'One rater’s' },
          { value: true, label: 'The mean of all the raters' },
        ]}
        onChange={(mean) => choose(form, mean)}
      />
      <p className="note">
        These answers call for <strong>{coefficientName(id)}</strong>: {ICC_MODELS[id]}.{' '}
        {!leads && (
          <button className="quiet" onClick={() => choose(form)}>
            Put it first
          </button>
        )}
      </p>
    </div>
  );
}
