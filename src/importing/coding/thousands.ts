import type { ImportOptions } from '../../study/readingOptions';
import { Ask } from '../context';
import { quoted } from '../wording';
import type { Strand } from './collect';

const GROUPED = /^-?[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*([.,]\d+)?$/;
const HUNDREDS = /^-?\d{3}([.,]\d{1,2})?$/;

/** Among values such as 987, "1,234" is probably over a thousand, though it could have a decimal comma. */
export function withoutThousandsMarks(strands: Strand[], { thousands }: ImportOptions): Strand[] {
  const values = strands.flatMap(({ cells }) => cells.dictionary().values.slice(0, 1000));
  const grouped = values.find((value) => GROUPED.test(value));
  if (grouped === undefined || thousands === false || !values.some((value) => HUNDREDS.test(value)))
    return strands;
  const plain = (cell: string): string =>
    cell.replace(GROUPED, (_, mark: string) => cell.replaceAll(mark, ''));
  if (thousands) return strands.map((strand) => ({ ...strand, cells: strand.cells.map(plain) }));
  throw new Ask(`Does ${quoted(grouped)} stand for ${plain(grouped)}?`, [
    { label: 'Yes, the mark parts the thousands', change: { thousands: true } },
    { label: 'No, it starts the decimals', change: { thousands: false } },
  ]);
}
