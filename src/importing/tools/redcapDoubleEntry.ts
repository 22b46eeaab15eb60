import { Column } from '../parse/column';
import { frameOf, keepRows } from '../frame';
import { unusedColumns } from '../layouts/columnKinds';
import { markLongRatings } from '../layouts/longRatings';
import { sampleRows } from '../profile';
import { counted } from '../wording';
import type { Tool } from './tool';

const ENTRY = /--([12])$/;
/** With the record, these name one form filled in once. */
const INSTANCE = /^redcap_(event_name|repeat_instrument|repeat_instance)$/;

export const redcapDoubleEntry: Tool = {
  name: 'REDCap',
  plan([all, ...others], { reading }) {
    const endings = (column: Column): Set<string | undefined> =>
      new Set(sampleRows(all.size).map((row) => ENTRY.exec(column.at(row))?.[1]));
    const id = all.columns.findIndex((column) => endings(column).has('1') && endings(column).has('2'));
    if (others.length > 0 || id < 0) return undefined;
    const entries = keepRows(all, (row) => ENTRY.test(all.columns[id].at(row)));
    if (entries.size < all.size)
      reading.clauses.push(`${counted(all.size - entries.size, 'merged record')} left out`);
    const ids = entries.columns[id];
    const frame = frameOf(all.name, [
      ...entries.columns.map((column, at): [string, Column] => [
        all.headers[at],
        at === id ? ids.map((cell) => cell.replace(ENTRY, '')) : column,
      ]),
      ['Entry', ids.map((cell) => `Entry ${cell.at(-1)}`)],
    ]);
    const uses = unusedColumns(frame).map((use, at): typeof use =>
      at === id || INSTANCE.test(frame.headers[at]) ? { role: 'item' } : use,
    );
    return { frame, layout: 'long', uses: markLongRatings(frame, uses.with(-1, { role: 'rater' })) };
  },
};
