import { useState, type ReactElement } from 'react';
import { importText } from '../../state/importing';
import { dismissImport } from '../../state/importRunner';
import { labelKey } from '../../study/labels';
import type { Question } from '../../study/reading';
import type { ImportOptions, LabelUse } from '../../study/readingOptions';
import { Select } from '../kit/fields';

interface QuestionCardProps {
  question: Question;
  options: ImportOptions;
  onChoose: (change: ImportOptions) => void;
}

export function QuestionCard({ question, options, onChoose }: QuestionCardProps): ReactElement {
  const { labels = [], targets = [] } = question.matching ?? {};
  const [matches, setMatches] = useState(labels.map(({ suggested }) => suggested ?? ''));
  const [second, setSecond] = useState('');
  const applyMatches = (): void => {
    const merges = labels.flatMap(({ label }, at): [string, LabelUse][] =>
      matches[at] ? [[labelKey(label), { into: matches[at] }]] : [],
    );
    onChoose({ labels: new Map([...(options.labels ?? []), ...merges]) });
  };
  return (
    <div className="note stack import-question">
      <p role="alert">{question.text}</p>
      {labels.length > 0 && (
        <div className="row">
          {labels.map(({ label }, at) => (
            <Select
              key={label}
              label={`“${label}” means`}
              value={matches[at]}
              options={[
                { value: '', label: 'None of these' },
                ...targets.map((target) => ({ value: target, label: target })),
              ]}
              onChange={(target) => setMatches(matches.with(at, target))}
            />
          ))}
        </div>
      )}
      {question.needsSecondRater && (
        <div className="field">
          <label htmlFor="second-list">Second rater’s list</label>
          <textarea
            id="second-list"
            rows={3}
            spellCheck={false}
            value={second}
            onChange={({ target }) => {
              setSecond(target.value);
              if (target.value.length > second.length + 1) importText(target.value);
            }}
          />
        </div>
      )}
      <div className="row">
        {labels.length > 0 && (
          <button className="primary" disabled={!matches.some(Boolean)} onClick={applyMatches}>
            Match the labels
          </button>
        )}
        {second.trim() !== '' && (
          <button className="primary" onClick={() => importText(second)}>
            Compare the lists
          </button>
        )}
        {question.choices.map(({ label, change }, at) => (
          <button key={at} onClick={() => onChoose(change)}>
            {label}
          </button>
        ))}
        <button className="quiet" onClick={dismissImport}>
          Cancel
        </button>
      </div>
    </div>
  );
}
