const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-opacity',
  'opacity',
  'font-size',
  'font-weight',
  'paint-order',
];

/** Wide enough for two columns of a journal at 600 dots an inch. */
const PNG_WIDTH = 4200;

/** The chart as a file that stands alone: light colours on white, styles written out, no pointer marks. */
export function chartSvg(chart: SVGSVGElement, title: string): Blob {
  const { width, height } = chart.getBoundingClientRect();
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const stage = Object.assign(document.createElement('div'), { className: 'light chart unseen' });
  stage.append(copy);
  document.body.append(stage);
  for (const mark of copy.querySelectorAll('.screen-only, title, desc')) mark.remove();
  for (const element of copy.querySelectorAll('*')) {
    const computed = getComputedStyle(element);
    const values = STYLES.map((name) => computed.getPropertyValue(name));
    STYLES.forEach((name, index) => element.setAttribute(name, values[index]));
  }
  stage.remove();
  for (const element of [copy, ...copy.querySelectorAll('*')]) {
    for (const name of ['class', 'style', 'tabindex']) element.removeAttribute(name);
  }
  const add = (tag: string): Element =>
    copy.insertBefore(document.createElementNS(chart.namespaceURI, tag), copy.firstChild);
  const set = (element: Element, attributes: Record<string, string | number>): void =>
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  set(add('rect'), { width: '100%', height: '100%', fill: '#fff' });
  add('title').textContent = title;
  set(copy, { width, height, 'font-family': 'Helvetica, Arial, sans-serif' });
  if (!copy.hasAttribute('viewBox')) set(copy, { viewBox: `0 0 ${width} ${height}` });
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export async function chartPng(chart: SVGSVGElement, title: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(chartSvg(chart, title));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // A very tall chart is scaled down, to stay within what a canvas can hold.
  const scale = Math.min(PNG_WIDTH / image.width, 8000 / image.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(image.width * scale),
    height: Math.round(image.height * scale),
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('The browser could not draw the picture.')),
    ),
  );
}
