import { max, sum } from 'd3-array';
import type { ReactElement, ReactNode, SVGProps } from 'react';

/** A saved figure is drawn in the same type as on the page, so its labels take the same room. */
export const CHART_TYPE = { fontFamily: 'Helvetica, Arial, sans-serif', fontSize: 12 } as const;
export const LINE_HEIGHT = 14;

const letterWidth = (letter: string): number =>
  letter > '\u2E7F' || 'MWmw@%'.includes(letter)
    ? 12
    : /\p{Lu}/u.test(letter)
      ? 8.6
      : letter === ' '
        ? 3.4
        : 6.7;

/** A generous guess, in pixels. */
export const textWidth = (text: string): number => sum(text, letterWidth);
export const widest = (texts: readonly string[]): number => max(texts, textWidth) ?? 0;

/** Breaks text into lines of at most `width` pixels: between words, and within a word that is longer than that. */
export function wrapped(text: string, width: number): string[] {
  const words = text.split(/(?<=[\s_/-])/);
  const lines = [''];
  for (const piece of words.flatMap((word) => (textWidth(word) > width ? Array.from(word) : word))) {
    if (textWidth(lines[lines.length - 1] + piece.trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

interface LinesProps extends Omit<SVGProps<SVGTextElement>, 'x' | 'y'> {
  lines: string[];
  x: number;
  /** The middle of the block. */
  y: number;
}

export function Lines({ lines, x, y, ...props }: LinesProps): ReactElement {
  const first = y + 4 - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return (
    <text fill="var(--text)" {...props}>
      {lines.map((line, at) => (
        <tspan key={at} x={x} y={first + at * LINE_HEIGHT}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

interface DrawingProps {
  width: number;
  height: number;
  label: string;
  children: ReactNode;
}

/** The frame of a chart that is laid out from its labels, and shrinks to fit the page. */
export function Drawing({ width, height, label, children }: DrawingProps): ReactElement {
  return (
    <svg
      className="fitted"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      role="img"
      aria-label={label}
      {...CHART_TYPE}
    >
      {children}
    </svg>
  );
}
