import { max } from 'd3-array';
import type { ReactElement } from 'react';
import { fixed } from '../../text/format';
import { Drawing, LINE_HEIGHT, Lines, textWidth, widest, wrapped } from './labels';

interface HeatMapProps {
  rowNames: readonly string[];
  columnNames: readonly string[];
  /** By row and column. Null is undefined, and a cell that is absent stays empty. */
  values: readonly (readonly (number | null | undefined)[])[];
  rowTitle: string;
  columnTitle: string;
  format?: (value: number) => string;
}

const [MOST_NAME_WIDTH, TITLE_ROOM, GAP] = [180, 22, 8];

/** A table of values, shaded by their size. */
export function HeatMap(props: HeatMapProps): ReactElement {
  const { rowNames, columnNames, values, rowTitle, columnTitle, format = fixed } = props;
  const texts = values.map((row) => row.map((value) => (typeof value === 'number' ? format(value) : '–')));
  const largest = Math.max(1, max(values.flat(), (value) => value ?? 0) ?? 0);
  const [rows, columns] = [rowNames, columnNames].map((names) =>
    names.map((name) => wrapped(name, MOST_NAME_WIDTH)),
  );
  const roomFor = (names: string[][]): number =>
    (max(names, ({ length }) => length) ?? 1) * LINE_HEIGHT + GAP;
  // Names stand upright where, lying, they would make the map too wide.
  const isUpright = columns.length * widest(columns.flat()) > 480;
  const cellWidth = Math.max(
    44,
    widest(texts.flat()) + GAP,
    isUpright ? roomFor(columns) : widest(columns.flat()) + GAP,
  );
  const cellHeight = Math.max(30, roomFor(rows));
  const left = TITLE_ROOM + widest(rows.flat()) + GAP;
  const top = TITLE_ROOM + (isUpright ? widest(columns.flat()) + GAP : roomFor(columns));
  const across = Math.max(columns.length * cellWidth, textWidth(columnTitle) + GAP);
  const down = Math.max(rows.length * cellHeight, textWidth(rowTitle) + GAP);
  const [width, height] = [Math.ceil(left + across), Math.ceil(top + down)];
  const x = (column: number): number => left + (column + 0.5) * cellWidth;
  const y = (row: number): number => top + (row + 0.5) * cellHeight;
  const title = { textAnchor: 'middle', fontWeight: 700 } as const;
  return (
    <Drawing width={width} height={height} label={columnTitle}>
      <Lines lines={[columnTitle]} x={left + across / 2} y={8} {...title} />
      <Lines lines={[rowTitle]} x={-top - down / 2} y={8} transform="rotate(-90)" {...title} />
      {columns.map((lines, column) =>
        isUpright ? (
          <Lines key={column} lines={lines} x={GAP - top} y={x(column)} transform="rotate(-90)" />
        ) : (
          <Lines key={column} lines={lines} x={x(column)} y={(TITLE_ROOM + top) / 2} textAnchor="middle" />
        ),
      )}
      {rows.map((lines, row) => (
        <g key={row}>
          <Lines lines={lines} x={left - GAP} y={y(row)} textAnchor="end" />
          {values[row].map(
            (value, column) =>
              value !== undefined && (
                <g key={column}>
                  <rect
                    x={left + column * cellWidth + 1}
                    y={top + row * cellHeight + 1}
                    width={cellWidth - 2}
                    height={cellHeight - 2}
                    fill="var(--accent)"
                    fillOpacity={0.04 + (0.42 * Math.max(0, value ?? 0)) / largest}
                  />
                  <Lines lines={[texts[row][column]]} x={x(column)} y={y(row)} textAnchor="middle" />
                </g>
              ),
          )}
        </g>
      ))}
    </Drawing>
  );
}
