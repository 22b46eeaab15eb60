import type { ReactElement } from 'react';
import type { XAxisProps, YAxisProps } from 'recharts';
import { LINE_HEIGHT, Lines } from './labels';

export const MUTED = { fill: 'var(--muted)', fontSize: 12 };

const TICK_ROOM = 22;
const AXIS = { type: 'number', stroke: 'var(--line-strong)', tick: MUTED } as const;

/** A long title is given as several lines. */
export function bottomAxis(...lines: string[]): XAxisProps {
  const room = lines.length * LINE_HEIGHT;
  const label = ({ viewBox }: { viewBox: { x: number; y: number; width: number } }): ReactElement => (
    <Lines
      lines={lines}
      x={viewBox.x + viewBox.width / 2}
      y={viewBox.y + TICK_ROOM + room / 2}
      textAnchor="middle"
      {...MUTED}
    />
  );
  return { ...AXIS, height: TICK_ROOM + room + 2, label };
}

export function leftAxis(title: string): YAxisProps {
  return {
    ...AXIS,
    label: { value: title, angle: -90, position: 'insideLeft', offset: 6, textAnchor: 'middle', ...MUTED },
  };
}
