import { labelKey } from '../../study/labels';
import { isBlank } from '../cells';
import { countCodes } from '../parse/column';
import type { Strand } from './collect';

/** One label, however it was spelt. */
export interface Label {
  key: string;
  /** The commonest spelling. */
  text: string;
  count: number;
  spellings: Map<string, number>;
}

export interface Tally {
  /** Blank cells have the key ''. */
  labels: Label[];
  /** For each strand, the label of each value in its dictionary, or −1 for a value that is in no row. */
  labelOf: Int32Array[];
}

function commonest(spellings: Map<string, number>): string {
  let [best, most] = ['', 0];
  for (const [spelling, count] of spellings) {
    // 1 is a better name than 1.0, however rare.
    const weight = /^-?\d+$/.test(spelling) ? Infinity : count;
    if (weight > most) [best, most] = [spelling, weight];
  }
  return best.replace(/^(-?\d+)[.,]0+$/, '$1');
}

export function tallyLabels(strands: Strand[]): Tally {
  const labels: Label[] = [];
  const positions = new Map<string, number>();
  const labelOf = strands.map(({ cells }) => {
    const { codes, values } = cells.dictionary();
    const counts = countCodes(codes, values.length);
    return Int32Array.from(values, (value, code) => {
      if (counts[code] === 0) return -1;
      const key = isBlank(value) ? '' : labelKey(value);
      let at = positions.get(key);
      if (at === undefined)
        positions.set(key, (at = labels.push({ key, text: '', count: 0, spellings: new Map() }) - 1));
      labels[at].count += counts[code];
      labels[at].spellings.set(value, (labels[at].spellings.get(value) ?? 0) + counts[code]);
      return at;
    });
  });
  for (const label of labels) label.text = commonest(label.spellings);
  return { labels, labelOf };
}

/** For each rater, how often each of `size` codes comes; `codeOf` is laid out like `Tally.labelOf`. */
export function countsByRater(
  strands: Strand[],
  codeOf: Int32Array[],
  raters: number,
  size: number,
): Uint32Array[] {
  const counts = Array.from({ length: raters }, () => new Uint32Array(size));
  strands.forEach(({ cells, rater }, at) => {
    const { codes, values } = cells.dictionary();
    if (typeof rater === 'number') {
      countCodes(codes, values.length).forEach((count, value) => {
        if (codeOf[at][value] >= 0) counts[rater][codeOf[at][value]] += count;
      });
      return;
    }
    for (let row = 0; row < codes.length; row++) {
      const code = codeOf[at][codes[row]];
      if (code >= 0) counts[rater[row]][code]++;
    }
  });
  return counts;
}
