import type { XAxisProps, YAxisProps } from 'recharts';

export const MUTED = { fill: 'var(--muted)', fontSize: 12 };

const AXIS = { type: 'number', stroke: 'var(--line-strong)', tick: MUTED } as const;

export function bottomAxis(title: string): XAxisProps {
  return { ...AXIS, height: 38, label: { value: title, position: 'insideBottom', offset: 2, ...MUTED } };
}

export function leftAxis(title: string): YAxisProps {
  return {
    ...AXIS,
    label: { value: title, angle: -90, position: 'insideLeft', offset: 6, textAnchor: 'middle', ...MUTED },
  };
}
