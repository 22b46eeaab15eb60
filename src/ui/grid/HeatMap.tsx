import { useEffect, useRef, type ReactElement } from 'react';
import { confusionSentence } from '../../text/page/confusions';
import type { PairData } from '../../analysis/pairData';
import { totalsOf } from '../../analysis/totals';
import { LIMITS } from '../../study/limits';

/** The read-only view of a table too large to edit: one pixel a cell. */
export default function HeatMap({ data: { table, categories, raters } }: { data: PairData }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const k = table.length;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const { largest } = totalsOf(table);
    const image = context.createImageData(k, k);
    table.forEach((row, i) =>
      row.forEach((count, j) => {
        if (count > 0) image.data.set([48, 140, 196, 70 + 185 * Math.sqrt(count / largest)], 4 * (i * k + j));
      }),
    );
    context.putImageData(image, 0, 0);
  }, [table, k]);
  return (
    <figure className="stack">
      <canvas ref={canvas} className="heat-map" width={k} height={k} aria-hidden />
      <figcaption>
        <p className="muted">
          {k} categories, {raters[0]} in rows and {raters[1]} in columns. Tables of up to{' '}
          {LIMITS.editableCategories} can be edited.
        </p>
        <p>{confusionSentence(table, categories, 5)}</p>
      </figcaption>
    </figure>
  );
}
