import { useRef, type ReactElement, type ReactNode } from 'react';
import { ActionButton } from '../kit/ActionButton';
import { download } from '../kit/download';
import { chartPng, chartSvg } from './chartExport';
import './charts.css';

interface FigureProps {
  /** Names the download buttons and the files. */
  title: string;
  /** What the chart shows, in words: its text alternative. */
  caption: ReactNode;
  /** Holds one SVG chart. */
  children: ReactNode;
}

export function Figure({ title, caption, children }: FigureProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const save = async (format: 'SVG' | 'PNG'): Promise<void> => {
    const chart = frame.current?.querySelector('svg');
    if (!chart) throw new Error('The chart is not drawn yet.');
    const name = `${title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}.${format.toLowerCase()}`;
    download(name, await (format === 'SVG' ? chartSvg : chartPng)(chart, title));
  };
  return (
    <figure className="figure">
      <div className="chart" ref={frame}>
        {children}
      </div>
      <figcaption>
        <p>{caption}</p>
        {(['SVG', 'PNG'] as const).map((format) => (
          <ActionButton key={format} className="quiet" action={() => save(format)}>
            <span className="unseen">Save {title} as </span>
            {format}
          </ActionButton>
        ))}
      </figcaption>
    </figure>
  );
}
