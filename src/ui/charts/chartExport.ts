import { CHART_TYPE } from './labels';

/** Wide enough for two columns of a journal at 600 dots an inch. */
const PNG_WIDTH = 4200;
/** Under the area that iOS allows a canvas, 16.7 million pixels, and the longest side that other browsers do. */
const [MOST_PIXELS, LONGEST_SIDE] = [16e6, 16_000];
const MARGIN = 8;

/** The size that a chart is drawn at, whatever room the page has for it, with a margin. */
function sizeOf(chart: SVGSVGElement): { width: number; height: number } {
  const { width, height } = chart.hasAttribute('viewBox')
    ? chart.viewBox.baseVal
    : chart.getBoundingClientRect();
  return { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/** Charts give their colours as `var(--name)` in fill and stroke attributes, which a file must spell out. */
function spellOutColours(chart: SVGSVGElement): void {
  const sample = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'light' }),
  );
  const palette = getComputedStyle(sample);
  for (const name of ['fill', 'stroke']) {
    for (const element of chart.querySelectorAll(`[${name}^="var("]`)) {
      element.setAttribute(name, palette.getPropertyValue(element.getAttribute(name)?.slice(4, -1) ?? ''));
    }
  }
  sample.remove();
}

/** The chart as a file that stands alone: light colours on white, and no pointer marks. */
export function svgOf(chart: SVGSVGElement, title = ''): Blob {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  for (const mark of copy.querySelectorAll('.screen-only, title, desc')) mark.remove();
  spellOutColours(copy);
  for (const element of [copy, ...copy.querySelectorAll('*')]) {
    for (const name of ['class', 'style', 'tabindex']) element.removeAttribute(name);
  }
  const add = (tag: string): Element =>
    copy.insertBefore(document.createElementNS(chart.namespaceURI, tag), copy.firstChild);
  const set = (element: Element, attributes: Record<string, string | number>): void =>
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  const size = sizeOf(chart);
  set(add('rect'), { x: -MARGIN, y: -MARGIN, ...size, fill: '#fff' });
  add('title').textContent = title;
  set(copy, {
    ...size,
    viewBox: `${-MARGIN} ${-MARGIN} ${size.width} ${size.height}`,
    'font-family': CHART_TYPE.fontFamily,
    'font-size': CHART_TYPE.fontSize,
  });
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

/** The picture, and its size in pixels. */
export async function pngOf(chart: SVGSVGElement): Promise<{ blob: Blob; width: number; height: number }> {
  const size = sizeOf(chart);
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(chart));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(
    PNG_WIDTH / size.width,
    LONGEST_SIDE / size.height,
    Math.sqrt(MOST_PIXELS / (size.width * size.height)),
  );
  if (scale < 1) throw new Error('This figure is too large for a legible PNG. Save it as SVG.');
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not draw the picture.');
  return { blob, width, height };
}
