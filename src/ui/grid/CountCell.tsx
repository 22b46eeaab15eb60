import { memo, useState, type CSSProperties, type ReactElement } from 'react';
import { enterCounts } from '../../state/gridEdits';
import { endStep, type Draft } from '../../state/store';
import { useView } from '../../state/view';
import { readCount } from '../../study/numberEntry';

interface CountCellProps {
  row: number;
  column: number;
  /** The two raters, apart so that the props compare equal from one keystroke to the next. */
  first: number;
  second: number;
  name: string;
  count: number;
  /** From 0 to 1. */
  shade: number;
  draft?: Draft;
  readOnly: boolean;
}

export const problemId = ({ row, column }: Draft): string => `problem-${row}-${column}`;

export const CountCell = memo(function CountCell(props: CountCellProps): ReactElement {
  const { row, column, first, second, name, count, shade, draft, readOnly } = props;
  // Keeps "0" or "1,200" as typed, for as long as it still stands for the count.
  const [typed, setTyped] = useState<string>();
  const read = typed === undefined ? undefined : readCount(typed);
  const stillStands = read && 'value' in read && read.value === count;
  return (
    <td className={row === column ? 'count agreed' : 'count'} style={{ '--shade': shade } as CSSProperties}>
      <input
        inputMode="numeric"
        enterKeyHint="next"
        autoComplete="off"
        placeholder="0"
        size={1}
        readOnly={readOnly}
        data-cell={`${row} ${column}`}
        aria-label={name}
        aria-invalid={draft && true}
        aria-describedby={draft && problemId(draft)}
        value={draft?.text ?? (stillStands ? typed : count || '')}
        onFocus={({ target }) => {
          target.select();
          endStep();
        }}
        onClick={() => useView.setState({ cell: { row, column } })}
        onBlur={() => setTyped(undefined)}
        onChange={({ target: { value: text } }) => {
          setTyped(text);
          enterCounts([first, second], [{ row, column, text }], `count ${row} ${column}`);
        }}
      />
    </td>
  );
});
