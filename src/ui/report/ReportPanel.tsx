import { useMemo, useState, type ReactElement } from 'react';
import { tableCsv } from '../../report/csv';
import { toHtml, toLatex, toMarkdown, toText } from '../../report/formats';
import { reportOf } from '../../report/report';
import { useJob } from '../../state/jobs';
import { summaryInput } from '../../state/results';
import { useStudy } from '../../state/store';
import { ActionButton, copy } from '../kit/ActionButton';
import { download } from '../kit/download';
import { Checkbox } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { Section } from '../kit/Section';
import { FactsForm } from './FactsForm';
import './report.css';

export default function ReportPanel(): ReactElement {
  const study = useStudy();
  const job = useJob('everything', summaryInput(study));
  const [withTables, setWithTables] = useState(true);
  const report = useMemo(() => {
    if (!job.value) return undefined;
    const whole = reportOf(study, job.value);
    const textOnly = whole.sections
      .map((section) => ({ ...section, tables: [] }))
      .filter(({ paragraphs }) => paragraphs.length > 0);
    return withTables ? whole : { ...whole, sections: textOnly };
  }, [study, job.value, withTables]);
  const button = (
    name: string,
    act: (ready: NonNullable<typeof report>) => Promise<void> | void,
    className?: string,
  ): ReactElement => (
    <ActionButton
      className={className}
      disabled={!report}
      done={name.startsWith('Copy') ? 'Copied' : undefined}
      action={() => report && act(report)}
    >
      {name}
    </ActionButton>
  );
  return (
    <div className="report">
      <FactsForm />
      <div className="stack">
        <div className="row screen-only">
          {button('Copy for Word', (ready) => copy(toText(ready), toHtml(ready)), 'primary')}
          {button('Copy Markdown', (ready) => copy(toMarkdown(ready)))}
          {button('Copy LaTeX', (ready) => copy(toLatex(ready)))}
          {button('Results as CSV', ({ estimates }) =>
            download('kappa-results.csv', new Blob([tableCsv(estimates)], { type: 'text/csv' })),
          )}
          {button('Print', () => print())}
          <Checkbox checked={withTables} onChange={setWithTables}>
            Tables
          </Checkbox>
        </div>
        {study.example && <p className="note">This report is of the example’s made-up counts.</p>}
        <Pending job={{ ...job, value: report }}>
          {({ sections }) => (
            <div className="stack report-text">
              {sections.map((section, index) => (
                <Section key={index} section={section} />
              ))}
            </div>
          )}
        </Pending>
      </div>
    </div>
  );
}
