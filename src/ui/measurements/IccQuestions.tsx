import type { ReactElement } from 'react';
import { iccForm, iccWith, type IccForm } from '../../analysis/measurements/forms';
import type { Result } from '../../analysis/result';
import { changeSettings, useStudy } from '../../state/store';
import { answerText, QUESTIONS } from '../../text/measurements/card';
import { Select } from '../kit/fields';

interface QuestionProps {
  words: string[];
  isFirst: boolean;
  onAnswer: (isFirst: boolean) => void;
}

function Question({ words: [label, first, second], isFirst, onAnswer }: QuestionProps): ReactElement {
  const options = [
    { value: true, label: first },
    { value: false, label: second },
  ];
  return <Select label={label} value={isFirst} options={options} onChange={onAnswer} />;
}

/** The answers are the leading coefficient itself, read back, so the two cannot differ. */
export function IccQuestions({ result: { lead, estimate } }: { result: Result }): ReactElement {
  const { headline } = useStudy().settings;
  const leading = lead.choices.find((id) => id === headline) ?? lead.suggested;
  const current = iccForm(leading) ?? iccForm(lead.suggested) ?? { form: 1, ofMean: false };
  const { form, ofMean } = current;
  const choose = (change: Partial<IccForm>): void =>
    changeSettings({ headline: iccWith({ ...current, ...change }) });
  const words = QUESTIONS[estimate.scope.between === 'sessions' ? 'sessions' : 'raters'];
  return (
    <div className="stack icc-questions">
      {lead.choices.includes(iccWith({ form: 2, ofMean })) && (
        <Question
          words={words.named}
          isFirst={form > 1}
          onAnswer={(same) => choose({ form: same ? 2 : 1 })}
        />
      )}
      {form > 1 && (
        <Question
          words={words.level}
          isFirst={form === 2}
          onAnswer={(matters) => choose({ form: matters ? 2 : 3 })}
        />
      )}
      <Question words={words.used} isFirst={!ofMean} onAnswer={(isOne) => choose({ ofMean: !isOne })} />
      <p className="muted">
        {answerText(iccWith(current))}{' '}
        {!iccForm(leading) && (
          <button className="quiet" onClick={() => choose({})}>
            Put it first
          </button>
        )}
      </p>
    </div>
  );
}
