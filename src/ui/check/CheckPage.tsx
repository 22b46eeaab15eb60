import { useMemo, type ReactElement } from 'react';
import type { CheckRequest } from '../../analysis/checking/check';
import { FIGURES, readPrinted, type PrintedField, type PrintedTexts } from '../../analysis/checking/printed';
import { useJob } from '../../state/jobs';
import { changeSettings, useStudy } from '../../state/store';
import { FIELD_LABELS, unreadableText } from '../../text/checking/figures';
import { Alert } from '../kit/Alert';
import { Disclosure } from '../kit/Disclosure';
import { TextField } from '../kit/fields';
import { Pending } from '../kit/Pending';
import '../kit/questionPage.css';

import { CheckAnswer } from './CheckAnswer';
import './check.css';

const TYPING_PAUSE_MS = 200;
const NOTHING: PrintedTexts = {};
const EXAMPLE: PrintedTexts = { items: '200', kappa: '0.31', agreement: '92.5%' };

function Answer({ request }: { request: CheckRequest }): ReactElement {
  const job = useJob('checkPaper', request, { delay: TYPING_PAUSE_MS });
  return <Pending job={job}>{(check) => <CheckAnswer check={check} />}</Pending>;
}

export default function CheckPage(): ReactElement {
  const { check: texts = NOTHING, level } = useStudy().settings;
  const { printed, unreadable } = useMemo(() => readPrinted(texts), [texts]);
  const request = useMemo(() => ({ printed, level }), [printed, level]);
  const figures = FIGURES.filter(
    (figure) => printed[figure] && (printed.items || !figure.startsWith('positives')),
  );
  const isEnough = figures.length + Number(!!printed.items) >= 2;
  const isEmpty = !Object.values(texts).some(Boolean);
  const field = (name: PrintedField, placeholder?: string): ReactElement => (
    <TextField
      className="number"
      label={FIELD_LABELS[name]}
      placeholder={placeholder}
      value={texts[name] ?? ''}
      onChange={(text) => changeSettings({ check: { ...texts, [name]: text || undefined } }, `check ${name}`)}
    />
  );
  return (
    <section className="question-page stack" aria-label="Check a paper">
      <h2>Can a paper’s figures all be true?</h2>
      <div className="question-columns">
        <div className="card stack">
          <p>Type the figures that you have for two raters, with just the decimals printed.</p>
          <div className="question-fields">
            {field('items')}
            {field('categories', '2')}
          </div>
          <div className="question-fields">
            {field('kappa')}
            {field('agreement')}
          </div>
          <div className="question-fields">
            {field('chance')}
            <div className="field" />
          </div>
          {(printed.categories ?? 2) === 2 && (
            <Disclosure title="Each rater’s positives" startOpen={!!(texts.positivesA ?? texts.positivesB)}>
              <div className="question-fields">
                {field('positivesA')}
                {field('positivesB')}
              </div>
              <p className="muted">
                How many items each rater marked as yes: a count, or a share such as 12%.
              </p>
            </Disclosure>
          )}
          <div>
            <button onClick={() => changeSettings({ check: isEmpty ? EXAMPLE : undefined })}>
              {isEmpty ? 'Try an example' : 'Clear'}
            </button>
          </div>
        </div>
        <div className="card stack">
          {unreadable.length > 0 ? (
            <Alert>{unreadable.map((name) => unreadableText(name, texts[name] ?? '')).join(' ')}</Alert>
          ) : isEnough ? (
            <Answer request={request} />
          ) : (
            <p className="placeholder">The answer appears once there are two figures.</p>
          )}
        </div>
      </div>
    </section>
  );
}
