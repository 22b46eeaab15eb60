import { lazy, Suspense, type ReactElement } from 'react';
import { scaleFor } from '../../analysis/benchmarks';
import type { ReportFigure } from '../../report/figure';
import { toHtml, toText } from '../../report/formats';
import type { ReportSection } from '../../report/model';
import type { Report } from '../../report/report';
import type { Study } from '../../study/study';
import { Figure } from '../charts/Figure';
import { ForestPlot } from '../charts/ForestPlot';
import { ActionButton, copy } from '../kit/ActionButton';
import { DataTable } from '../kit/DataTable';

const CurveChart = lazy(async () => ({ default: (await import('../charts/CurveChart')).CurveChart }));
const BlandAltmanPlot = lazy(async () => ({
  default: (await import('../charts/BlandAltmanPlot')).BlandAltmanPlot,
}));

export const copyForWord = (sections: ReportSection[]): Promise<void> =>
  copy(toText(sections), toHtml(sections));

function CopyButton({
  what,
  name,
  part,
}: {
  what: string;
  name: string;
  part: Partial<ReportSection>;
}): ReactElement {
  return (
    <ActionButton
      className="quiet"
      done="Copied"
      action={() => copyForWord([{ heading: '', paragraphs: [], tables: [], ...part }])}
    >
      Copy {what}
      <span className="unseen">: {name}</span>
    </ActionButton>
  );
}

function Chart({ study, figure }: { study: Study; figure: ReportFigure }): ReactElement {
  if ('forest' in figure) return <ForestPlot {...figure.forest} />;
  if ('curve' in figure)
    return <CurveChart curve={figure.curve} scale={scaleFor('cohen', study.settings.scale)} />;
  return <BlandAltmanPlot study={study} details={figure.measurements} />;
}

export function ReportText({
  study,
  report: { sections, figure },
}: {
  study: Study;
  report: Report;
}): ReactElement {
  return (
    <div className="stack report-text">
      {sections.map(({ id, heading, paragraphs, tables }, at) => (
        <div key={at} className="stack" data-section={id}>
          <div className="report-heading">
            <h3>{heading}</h3>
            {paragraphs.length > 0 && <CopyButton what="text" name={heading} part={{ paragraphs }} />}
          </div>
          {paragraphs.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
          {tables.map((table, index) => (
            <div key={index} className="report-table">
              <DataTable table={table} />
              <CopyButton what="table" name={table.caption} part={{ tables: [table] }} />
            </div>
          ))}
          {figure && id === 'results' && (
            <Figure title="Report figure" caption={figure.caption}>
              <Suspense fallback={<div aria-busy="true" />}>
                <Chart study={study} figure={figure} />
              </Suspense>
            </Figure>
          )}
        </div>
      ))}
    </div>
  );
}
