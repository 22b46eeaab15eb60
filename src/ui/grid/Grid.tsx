import type { ClipboardEvent, CSSProperties, ReactElement } from 'react';
import { whole } from '../../text/format';
import type { PairData } from '../../analysis/pairData';
import { isAcrossSessions, openPart } from '../../analysis/part';
import { totalsOf } from '../../analysis/totals';
import { openLink } from '../../state/address';
import { showError, useStore, useStudy } from '../../state/store';
import { openVariable } from '../../study/study';
import { cellProblem, PASTE_NOT_LOADED } from '../../text/messages/entries';
import { CountCell, problemId } from './CountCell';
import { cellOf, moveFocus } from './moveFocus';
import { CategoryName, RaterName } from './names';

/** Few steps, so that most cells keep their shade, and skip rendering, when the largest count changes. */
const SHADES = 6;

/** About how many letters fit across the columns' headings. With more, the headings are turned upright. */
const LETTERS = { narrow: 20, wide: 46 };

const longestWord = (labels: readonly string[]): number =>
  Math.max(...labels.flatMap((label) => label.split(/[\s-]/)).map(({ length }) => length));

/** One cell's text goes into the field like typing. A link opens, and a block is read. */
function paste(event: ClipboardEvent, data: PairData): void {
  const text = event.clipboardData.getData('text/plain');
  if (openLink(text)) return event.preventDefault();
  if (!/[\t\r\n]/.test(text.replace(/[\r\n]+$/, ''))) return;
  event.preventDefault();
  // The event's own data are gone by the time that their reader has loaded.
  const [html, cell] = [event.clipboardData.getData('text/html'), cellOf(event.target)];
  const clipboard = { getData: (type: string): string => (type === 'text/html' ? html : text) };
  import('./pasteBlock').then(
    ({ pasteBlock }) => pasteBlock(clipboard, data, cell),
    () => showError(PASTE_NOT_LOADED),
  );
}

export function Grid({ data }: { data: PairData }): ReactElement {
  const { table, categories, raters, pair, isDerived } = data;
  const study = useStudy();
  // Sessions in the place of raters, and a label's Yes and No, are not the study's own names to edit.
  const areSessions = isAcrossSessions(study, openPart(study));
  const isOfLabel = !!openVariable(study).sets;
  const raterName = (side: 0 | 1): ReactElement =>
    areSessions ? (
      <div className="fixed-name rater">{raters[side]}</div>
    ) : (
      <RaterName side={side === 0 ? 'rows' : 'columns'} names={study.raters} index={pair[side]} />
    );
  const drafts = useStore((state) => state.document.drafts);
  const { rows, columns, total, largest } = totalsOf(table);
  const k = table.length;
  const cellName = (row: number, column: number): string =>
    `${raters[0]} ${categories[row]}, ${raters[1]} ${categories[column]}`;
  const totalText = (count: number, isInDoubt: boolean): string => (isInDoubt ? '–' : whole(count));
  const sizes = {
    '--k': k,
    '--word': longestWord(categories),
    '--name-word': Math.max(longestWord(categories), longestWord([raters[0]]) + 2),
    '--digits': Math.max(3, whole(Math.max(...columns)).length),
    '--total-digits': Math.max(4, whole(total).length),
    '--name': Math.min(18, Math.max(raters[0].length, ...categories.map(({ length }) => length))),
  };
  const letters = k * (longestWord(categories) + 1);
  return (
    <>
      <div className="scroll grid-frame">
        <table
          className="grid"
          aria-label="Table of counts"
          data-crowded={letters > LETTERS.wide ? 'always' : letters > LETTERS.narrow && 'narrow'}
          style={sizes as CSSProperties}
          onKeyDownCapture={(event) => moveFocus(event, k)}
          onPaste={(event) => paste(event, data)}
        >
          <colgroup>
            <col className="names" />
            <col span={k} />
            <col className="totals" />
          </colgroup>
          <thead>
            <tr>
              <td />
              <td colSpan={k} className="column-rater">
                {raterName(1)}
              </td>
              <td />
            </tr>
            <tr>
              <td>{raterName(0)}</td>
              {categories.map((label, column) => (
                <th key={column} scope="col">
                  <span>{label}</span>
                </th>
              ))}
              <th scope="col" className="total">
                Total
              </th>
            </tr>
          </thead>
          <tbody>
            {table.map((counts, row) => (
              <tr key={row}>
                <th scope="row">
                  {isOfLabel ? (
                    <div className="fixed-name">{categories[row]}</div>
                  ) : (
                    <CategoryName names={categories} index={row} />
                  )}
                </th>
                {counts.map((count, column) => (
                  <CountCell
                    key={column}
                    row={row}
                    column={column}
                    first={pair[0]}
                    second={pair[1]}
                    name={cellName(row, column)}
                    count={count}
                    readOnly={isDerived}
                    shade={count && Math.ceil(SHADES * Math.sqrt(count / largest)) / SHADES}
                    draft={drafts.find((draft) => draft.row === row && draft.column === column)}
                  />
                ))}
                <td className="total">
                  {totalText(
                    rows[row],
                    drafts.some((draft) => draft.row === row),
                  )}
                </td>
              </tr>
            ))}
            <tr className="total">
              <th scope="row">Total</th>
              {columns.map((count, column) => (
                <td key={column}>
                  {totalText(
                    count,
                    drafts.some((draft) => draft.column === column),
                  )}
                </td>
              ))}
              <td>{totalText(total, drafts.length > 0)}</td>
            </tr>
          </tbody>
        </table>
      </div>
      {drafts.map((draft) => (
        <p key={problemId(draft)} id={problemId(draft)} role="alert" className="alert">
          {cellProblem(draft.problem, draft.text, cellName(draft.row, draft.column))}
        </p>
      ))}
    </>
  );
}
