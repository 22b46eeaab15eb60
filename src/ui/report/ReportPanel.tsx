import { useMemo, useState, type ReactElement } from 'react';
import { toMarkdown } from '../../report/formats';
import { toLatex } from '../../report/latex';
import { reportOf, type Report } from '../../report/report';
import type { Picture } from '../../report/wordFile';
import { useIsExampleFile } from '../../state/examples';
import { runJob } from '../../state/jobs';
import { dimensionsOf } from '../../state/navigation';
import { useStudyAnalysis } from '../../state/overviews';
import { useStudy } from '../../state/store';
import { pngOf } from '../charts/chartExport';
import { ActionButton, copy } from '../kit/ActionButton';
import { Disclosure } from '../kit/Disclosure';
import { download } from '../kit/download';
import { Checkbox } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { PositivePicker } from '../kit/PositivePicker';
import { useLatest } from '../kit/useLatest';
import { FactsForm } from './FactsForm';
import { NamesForm } from './NamesForm';
import { copyForWord, ReportText } from './ReportText';
import './report.css';

async function saveWordFile({ sections, figure }: Report): Promise<void> {
  const { wordFile } = await import('../../report/wordFile');
  const chart = document.querySelector<SVGSVGElement>('.report-text .figure svg');
  if (figure && !chart) throw new Error('The figure is not drawn yet.');
  let picture: Picture | undefined;
  if (figure && chart) {
    const { blob, width, height } = await pngOf(chart);
    const drawn = chart.viewBox.baseVal.width || chart.getBoundingClientRect().width;
    picture = {
      png: await blob.arrayBuffer(),
      width: drawn,
      height: (drawn * height) / width,
      caption: figure.caption,
    };
  }
  download('agreement-report.docx', await wordFile(sections, picture));
}

export default function ReportPanel(): ReactElement {
  const study = useStudy();
  const isExample = useIsExampleFile() || study.example;
  const [ticked, setTicked] = useState<string[]>([]);
  const [isOfEvery, setOfEvery] = useState(false);
  // The errors and limits of agreement of every measured variable belong in the Results.
  const hasMeasurements = study.variables.some(({ measurements }) => measurements);
  const job = useStudyAnalysis(isOfEvery || hasMeasurements ? 'every' : 'open');
  const report = useMemo(() => job.value && reportOf(study, job.value, ticked), [study, job.value, ticked]);
  const offered = useLatest(report?.offered) ?? [];

  const hasParts = study.variables.length > 1 || study.groups?.areStages || study.variables[0].sets;
  // An overview that depends on the positive category has a picker of its own.
  const asksPositive =
    dimensionsOf(study).length === 0 &&
    (study.variables[0].categories.length === 2 || study.kinds?.includes('reference'));
  const button = (
    name: string,
    act: (ready: Report) => Promise<void> | void,
    done?: string,
    className?: string,
  ): ReactElement => (
    <ActionButton className={className} disabled={!report} done={done} action={() => report && act(report)}>
      {name}
    </ActionButton>
  );
  return (
    <div className="report">
      <div className="stack">
        <div className="row screen-only">
          {button('Copy for Word', ({ sections }) => copyForWord(sections), 'Copied', 'primary')}
          {button('Download .docx', saveWordFile)}
          {button('Copy Markdown', ({ sections }) => copy(toMarkdown(sections)), 'Copied')}
          {button('Copy LaTeX', ({ sections }) => copy(toLatex(sections)), 'Copied')}
          {button('Results as CSV', async () =>
            download('kappa-results.csv', await runJob('estimatesCsv', { ...study, items: undefined })),
          )}
          {button('Print', () => print())}
        </div>
        {isExample && <p className="note">This report is of the example’s made-up data.</p>}
        <Pending job={{ ...job, value: report }}>
          {(ready) => <ReportText study={study} report={ready} />}
        </Pending>
      </div>
      <div className="facts screen-only">
        {asksPositive && <PositivePicker />}
        <FactsForm />
        <Disclosure title="Names and decimals">
          <NamesForm />
        </Disclosure>
        <Disclosure title="More tables">
          {offered.map(({ id, heading }) => (
            <Checkbox
              key={id}
              checked={ticked.includes(id)}
              onChange={(isOn) => setTicked(isOn ? [...ticked, id] : ticked.filter((one) => one !== id))}
            >
              {heading}
            </Checkbox>
          ))}
          {hasParts && !hasMeasurements && (
            <Checkbox checked={isOfEvery} onChange={setOfEvery}>
              For every result, not only the open one
            </Checkbox>
          )}
        </Disclosure>
      </div>
    </div>
  );
}
