import { useRef, type ReactElement } from 'react';
import { useImport } from '../../state/importing';
import { dismissImport, readFiles } from '../../state/importRunner';
import { useStore } from '../../state/store';
import type { Reading } from '../../study/reading';
import type { ImportOptions } from '../../study/readingOptions';
import { Alert } from '../kit/Alert';
import { Disclosure } from '../kit/Disclosure';
import { lazyPanel } from '../kit/lazyPanel';
import { QuestionCard } from './QuestionCard';
import './report.css';
import { Sentence } from './Sentence';

const Review = lazyPanel(() => import('./Review'));

const hasChoices = ({ separator, columns, sheets }: Reading): boolean =>
  separator !== undefined || columns.length > 0 || sheets.length > 0;

/** Progress, the question or problem, the sentence on how the files were read, and the way to change that. */
export default function ImportReport(): ReactElement {
  const { progress, unsettled } = useImport();
  const source = useStore(({ document }) => document.source);
  const edited = useStore(({ document }) => document.edited === true);
  const root = useRef<HTMLDivElement>(null);
  const shown = unsettled ?? source;
  const change = (patch: ImportOptions): void => {
    if (shown) void readFiles(shown.files, { ...shown.options, ...patch });
  };
  // The button that was pressed is about to go, and the keyboard's place must not go with it.
  const choose = (patch: ImportOptions): void => {
    root.current?.focus();
    change(patch);
  };
  return (
    <div ref={root} tabIndex={-1} className="stack import-report">
      {progress !== undefined && (
        <div className="task-status">
          <span className="muted">Reading…</span>
          <progress aria-label="Reading" value={progress} />
          <button className="quiet" onClick={dismissImport}>
            Cancel
          </button>
        </div>
      )}
      {unsettled?.problem && (
        <Alert onRetry={unsettled.canRetry ? () => choose({}) : undefined} onDismiss={dismissImport}>
          {unsettled.problem}
        </Alert>
      )}
      {unsettled?.question && (
        <QuestionCard
          key={unsettled.question.text}
          question={unsettled.question}
          options={unsettled.options}
          onChoose={choose}
        />
      )}
      {!unsettled && source && <Sentence reading={source.reading} edited={edited} onChoose={choose} />}
      {shown?.reading && hasChoices(shown.reading) && (
        <Disclosure title={unsettled ? 'Change how it is read' : 'Check or change how it was read'}>
          <Review files={shown.files} options={shown.options} reading={shown.reading} onChange={change} />
        </Disclosure>
      )}
    </div>
  );
}
