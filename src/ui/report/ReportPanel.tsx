import { useMemo, useState, type ReactElement } from 'react';
import { tableCsv } from '../../report/csv';
import { toHtml, toLatex, toMarkdown, toText } from '../../report/formats';
import { reportOf, type Detail } from '../../report/report';
import { useJob } from '../../state/jobs';
import { summaryInput } from '../../state/oldResults';
import { useStudy } from '../../state/store';
import { ActionButton, copy } from '../kit/ActionButton';
import { download } from '../kit/download';
import { Select, type Option } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { Section } from '../kit/Section';
import { FactsForm } from './FactsForm';
import './report.css';

const DETAILS: Option<Detail>[] = [
  { value: 'text', label: 'Text only' },
  { value: 'main', label: 'With tables' },
  { value: 'all', label: 'Every table' },
];

export default function ReportPanel(): ReactElement {
  const study = useStudy();
  const job = useJob('everything', summaryInput(study));
  const [detail, setDetail] = useState<Detail>('main');
  const report = useMemo(() => job.value && reportOf(study, job.value, detail), [study, job.value, detail]);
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
          <Select
            label="Detail"
            hideLabel
            value={detail}
            options={DETAILS.slice(0, study.variables.length > 1 || detail === 'all' ? 3 : 2)}
            onChange={setDetail}
          />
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
