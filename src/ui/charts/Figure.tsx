import { useRef, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ActionButton } from '../kit/ActionButton';
import { download } from '../kit/download';
import { pngOf, svgOf } from './chartExport';
import './charts.css';

interface SaveButtonsProps {
  /** Names the buttons and the files. */
  title: string;
  /** The element that holds the chart, or a chart that is drawn only to be saved. */
  chart: () => HTMLElement | ReactElement | null;
}

function svgIn(chart: HTMLElement | ReactElement | null): SVGSVGElement | null {
  if (!chart || chart instanceof HTMLElement) return chart && chart.querySelector('svg');
  const frame = document.createElement('div');
  const root = createRoot(frame);
  flushSync(() => root.render(chart));
  const svg = frame.querySelector('svg');
  root.unmount();
  return svg;
}

export function SaveButtons({ title, chart }: SaveButtonsProps): ReactElement {
  const save = async (format: 'SVG' | 'PNG'): Promise<void> => {
    const svg = svgIn(chart());
    if (!svg) throw new Error('The chart is not drawn yet.');
    const name = `${title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}.${format.toLowerCase()}`;
    download(name, format === 'SVG' ? svgOf(svg, title) : (await pngOf(svg)).blob);
  };
  return (
    <div className="save-buttons">
      {(['SVG', 'PNG'] as const).map((format) => (
        <ActionButton key={format} className="quiet" action={() => save(format)}>
          <span className="unseen">Save {title} as </span>
          {format}
        </ActionButton>
      ))}
    </div>
  );
}

interface FigureProps {
  title: string;
  /** What the chart shows, in words: its text alternative. */
  caption: ReactNode;
  /** Holds one SVG chart. */
  children: ReactNode;
}

export function Figure({ title, caption, children }: FigureProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  return (
    <figure className="figure">
      <div className="chart" ref={frame}>
        {children}
      </div>
      <figcaption>
        <p>{caption}</p>
        <SaveButtons title={title} chart={() => frame.current} />
      </figcaption>
    </figure>
  );
}
