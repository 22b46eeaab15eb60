import { max } from 'd3-array';
import {
  useMemo,
  useState,
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { openPart, type Part } from '../../analysis/part';
import { NONE } from '../../report/cells';
import { cellText, type Cell, type ReportTable } from '../../report/model';
import { plottedOf } from '../../report/overviewForest';
import type { Line } from '../../report/overviewTable';
import { showPart } from '../../state/navigation';
import { useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { whoText } from '../../text/scope';
import { forestAxis } from '../charts/forestAxis';
import { CellContent } from '../kit/CellContent';
import { Unbroken } from '../kit/Unbroken';
import { nextSorting, orderOf, type Sorting } from './order';
import { PoolTick } from './OverviewChoices';
import { PlotAxis, PlotRow } from './PlotCell';
import { useRowsInView } from './useRowsInView';

interface OverviewTableProps {
  /** The one that the rows are of, which lags behind while they are renewed. */
  study: Study;
  /** These two hold the same rows, in the same order. */
  lines: Line[];
  table: ReportTable & { estimateColumn: number };

  isOfVariables: boolean;
  arePoolsStale: boolean;
}

const LONGEST_UNWRAPPED = 15;
/** From this many columns on, the type is smaller. */
const MANY_COLUMNS = 8;

const isOpen = (part: Part, open: Part): boolean =>
  (['variable', 'label', 'group', 'session', 'rater'] as const).every((key) => part[key] === open[key]) &&
  (!part.pair || part.pair.every((rater) => open.pair?.includes(rater)));

function choose({ target }: MouseEvent, part?: Part): void {
  if (!part || (target as Element).closest('label')) return;
  showPart(part);
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
  document.querySelector('.result')?.scrollIntoView({ block: 'nearest', behavior });
}

/** Only categories are pooled, and not a model's mean over pairs. */
const canPool = ({ estimate, model }: Line): boolean => estimate.scope.values === 'categories' && !model;

function kindOf(cell: Cell, isPlotted: boolean): string {
  if (cell === NONE) return 'none';
  return isPlotted
    ? 'plotted'
    : typeof cell === 'string' && cell.length > LONGEST_UNWRAPPED
      ? 'words'
      : 'short';
}

const Spacer = ({ height }: { height: number }): ReactNode =>
  height > 0 && <tr aria-hidden style={{ height }} />;

/** The paper's table, sortable, with the forest plot in its rows. */
export function OverviewTable({
  study,
  lines,
  table,
  isOfVariables,
  arePoolsStale,
}: OverviewTableProps): ReactElement {
  const open = openPart(useStudy());
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [chosenSorting, setSorting] = useState<Sorting>();
  const { caption, head, rows: cells } = table;
  const sorting = chosenSorting && chosenSorting.column < head.length ? chosenSorting : undefined;
  const order = useMemo(() => orderOf(lines, cells, sorting), [lines, cells, sorting]);
  const { plotted, ...plot } = useMemo(() => {
    const { plotted, threshold } = plottedOf(lines);
    return {
      plotted,
      threshold,
      axis: forestAxis(
        plotted.filter((one) => !!one),
        threshold,
      ),
    };
  }, [lines]);
  const { isLong, rows, above, below, measure } = useRowsInView(order.length, frame);
  const hasFlags = plot.threshold === undefined && lines.some(({ needsWork }) => needsWork);
  const hasTicks = isOfVariables && lines.filter((line) => line.part && canPool(line)).length > 1;
  // A summary's name may take two lines.
  const nameLength = max(
    lines,
    (line, at) => cellText(cells[at][0]).length / (line.part && !line.isSummary ? 1 : 2),
  );
  const plotAfter = table.estimateColumn + 1;
  const withPlot = (row: ReactElement[], cell: ReactElement): ReactElement[] =>
    row.toSpliced(plotAfter, 0, cell);

  const rowAt = (at: number, index: number): ReactElement => {
    const { part, name, estimate, needsWork, isSummary } = lines[at];
    const texts = cells[at].map(cellText);
    const isPoolable = part && canPool(lines[at]);
    const figures = texts.map((text, column) =>
      column === 0 ? (
        <th key={column} scope="row">
          {part ? (
            <button className="prints">{text}</button>
          ) : isSummary ? (
            text
          ) : (
            whoText(study, estimate.scope)
          )}
        </th>
      ) : (
        <td
          key={column}
          data-heading={head[column]}
          data-kind={kindOf(cells[at][column], column === table.estimateColumn)}
        >
          <CellContent cell={cells[at][column]} />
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
            <PlotRow {...plot} row={plotted[at]} isSummary={isSummary} />
          </td>,
        )}
        {hasFlags && <td className="flag">{needsWork && 'needs work'}</td>}
        {hasTicks && (
          <td className="tick" data-heading="Pool">
            {isPoolable && <PoolTick variable={part.variable} name={name} />}
          </td>
        )}
      </tr>
    );
  };

  const headings = head.map((text, column) => (
    <th
      key={column}
      scope="col"
      data-kind={column === table.estimateColumn ? 'plotted' : column === 0 ? 'name' : 'other'}
      aria-sort={sorting?.column === column ? sorting.direction : undefined}
    >
      <button className="prints" onClick={() => setSorting(nextSorting(sorting, column))}>
        <Unbroken text={text} />
      </button>
    </th>
  ));
  return (
    <div ref={setFrame} className="scroll overview-frame" data-long={isLong}>
      <table
        className="data-table overview-table"
        data-dense={head.length >= MANY_COLUMNS}
        aria-rowcount={lines.length + 1}
        style={{ '--name': nameLength } as CSSProperties}
      >
        <caption>{caption}</caption>
        <thead>
          <tr aria-rowindex={1}>
            {withPlot(
              headings,
              <th key="plot" scope="col" className="plot-cell">
                <span className="unseen">Plot</span>
                <PlotAxis {...plot} />
              </th>,
            )}
            {hasFlags && <td />}
            {hasTicks && (
              <th scope="col" className="tick">
                Pool
              </th>
            )}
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
