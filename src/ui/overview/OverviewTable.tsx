import { useMemo, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { openPart, type Part } from '../../analysis/part';
import { cellText, type ReportTable } from '../../report/model';
import type { Forest } from '../../report/overviewForest';
import type { Line } from '../../report/overviewTable';
import { showPart } from '../../state/navigation';
import { useStudy } from '../../state/store';
import { forestAxis } from '../charts/forestAxis';
import { nextSorting, orderOf, type Sorting } from './order';
import { PoolTick } from './OverviewChoices';
import { PlotAxis, PlotRow } from './PlotCell';
import { useRowsInView } from './useRowsInView';

interface OverviewTableProps {
  /** These three hold the same rows, in the same order. */
  lines: Line[];
  table: ReportTable & { estimateColumn: number };
  forest: Forest;
  hasTicks: boolean;
  arePoolsStale: boolean;
}

const isOpen = (part: Part, open: Part): boolean =>
  (['variable', 'label', 'group', 'session', 'rater'] as const).every((key) => part[key] === open[key]) &&
  (!part.pair || part.pair.every((rater) => open.pair?.includes(rater)));

function choose({ target }: MouseEvent, part?: Part): void {
  if (!part || (target as Element).closest('label')) return;
  showPart(part);
  document.querySelector('.result .coefficient-name, .result')?.scrollIntoView({ block: 'nearest' });
}

const Spacer = ({ height }: { height: number }): ReactNode =>
  height > 0 && <tr aria-hidden style={{ height }} />;

/** The paper's table, sortable, with the forest plot in its rows. */
export function OverviewTable({
  lines,
  table,
  forest,
  hasTicks,
  arePoolsStale,
}: OverviewTableProps): ReactElement {
  const open = openPart(useStudy());
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [chosenSorting, setSorting] = useState<Sorting>();
  const { caption, head, rows: cells } = table;
  const sorting = chosenSorting && chosenSorting.column < head.length ? chosenSorting : undefined;
  const order = useMemo(() => orderOf(lines, cells, sorting), [lines, cells, sorting]);
  const plot = useMemo(
    () => ({ axis: forestAxis(forest.rows, forest.threshold), threshold: forest.threshold }),
    [forest],
  );
  const { isLong, rows, above, below, measure } = useRowsInView(order.length, frame);
  const hasFlags = forest.threshold === undefined && lines.some(({ needsWork }) => needsWork);
  const plotAfter = table.estimateColumn + 1;
  const withPlot = (row: ReactElement[], cell: ReactElement): ReactElement[] =>
    row.toSpliced(plotAfter, 0, cell);

  const rowAt = (at: number, index: number): ReactElement => {
    const { part, name, needsWork, isSummary } = lines[at];
    const texts = cells[at].map(cellText);
    const figures = texts.map((text, column) =>
      column === 0 ? (
        <th key={column} scope="row">
          {part ? <button className="prints">{text}</button> : text}
        </th>
      ) : (
        <td key={column} data-heading={head[column]} data-words={typeof cells[at][column] === 'string'}>
          {text}
        </td>
      ),
    );
    return (
      <tr
        key={at}
        ref={isSummary ? undefined : measure}
        data-index={index}
        data-pair={!part && !isSummary}
        aria-rowindex={index + 2}
        aria-current={(part && isOpen(part, open)) || undefined}
        onClick={(event) => choose(event, part)}
      >
        {withPlot(
          figures,
          <td key="plot" className="plot-cell">
            <PlotRow {...plot} row={forest.rows[at]} />
          </td>,
        )}
        {hasFlags && <td className="flag">{needsWork && 'needs work'}</td>}
        {hasTicks && <td data-heading="Pool">{part && <PoolTick variable={part.variable} name={name} />}</td>}
      </tr>
    );
  };

  const headings = head.map((text, column) => (
    <th key={column} scope="col" aria-sort={sorting?.column === column ? sorting.direction : undefined}>
      <button className="prints" onClick={() => setSorting(nextSorting(sorting, column))}>
        {text}
      </button>
    </th>
  ));
  return (
    <div ref={setFrame} className="scroll overview-frame" data-long={isLong}>
      <table className="data-table overview-table" aria-rowcount={lines.length + 1}>
        <caption>{caption}</caption>
        <thead>
          <tr aria-rowindex={1}>
            {withPlot(
              headings,
              <th key="plot" scope="col" className="plot-cell">
                <span className="unseen">Plot: {forest.axisTitle}</span>
                <PlotAxis {...plot} />
              </th>,
            )}
            {hasFlags && <td />}
            {hasTicks && <th scope="col">Pool</th>}
          </tr>
        </thead>
        <tbody>
          <Spacer height={above} />
          {rows.map((index) => rowAt(order[index], index))}
          <Spacer height={below} />
        </tbody>
        <tfoot aria-busy={arePoolsStale}>
          {lines.map(({ isSummary }, at) => isSummary && rowAt(at, at))}
        </tfoot>
      </table>
    </div>
  );
}
