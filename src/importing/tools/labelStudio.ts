import { Column } from '../parse/column';
import { askForSecondRater } from '../context';
import { columnNamed, findColumn, frameOf, type Frame } from '../frame';
import { unusedColumns } from '../layouts/columnKinds';
import { planFiles } from '../layouts/files';
import { guessLong } from '../layouts/long';
import { markLongRatings } from '../layouts/longRatings';
import { profileOf } from '../profile';
import { rowSets } from '../rowSets';
import type { Tool } from './tool';

const BOOKKEEPING = /^(annotation_id|annotator|created_at|updated_at|id|lead_time|agreement)$/i;
/** Each install puts its own folder and a random prefix before an uploaded file's name. */
const UPLOAD_PREFIX = /^.*\/upload\/(\d+\/)?([\da-f]{8}-)?/;
const NUMBER_FIELD = /^\[\{"(?:rating|number)": ?([\d.-]+)\}\]$/;

function dataColumns(frame: Frame): [string, Column][] {
  return frame.columns.flatMap((column, at): [string, Column][] =>
    BOOKKEEPING.test(frame.headers[at])
      ? []
      : [
          [
            frame.headers[at],
            column.map((cell) => cell.replace(UPLOAD_PREFIX, '').replace(NUMBER_FIELD, '$1')),
          ],
        ],
  );
}

export const labelStudio: Tool = {
  name: 'Label Studio',
  plan(frames, context) {
    if (
      frames.some((frame) => ['annotation_id', 'annotator', 'id'].some((name) => findColumn(frame, name) < 0))
    )
      return undefined;
    const named = (frame: Frame, name: string): Column =>
      columnNamed(frame, name) ?? Column.constant(frame.size, '');
    const annotators = frames.map((frame) => profileOf(named(frame, 'annotator')).labels.size);
    if (frames.length > 1) {
      if (annotators.some((count) => count > 1)) return undefined;
      // Separate installs all say annotator 1, and their task IDs collide.
      return planFiles(
        frames.map((frame) => frameOf(frame.name, dataColumns(frame))),
        context,
      );
    }
    const [only] = frames;
    if (annotators[0] < 2) throw askForSecondRater(`${only.name} is one annotator’s Label Studio export.`);
    const frame = frameOf(only.name, [
      ['Task', named(only, 'id')],
      ['Annotator', named(only, 'annotator').map((name) => name.replace(/^\d+$/, 'Annotator $&'))],
      ...dataColumns(only),
    ]);
    const uses = unusedColumns(frame).with(0, { role: 'item' }).with(1, { role: 'rater' });
    // Where each annotator had a copy of the tasks, only the data say which are the same.
    const byData = rowSets(frame, [0]).size === frame.size ? guessLong(frame, 1) : undefined;
    if (byData) return { frame, layout: 'long', uses: byData };
    return { frame, layout: 'long', uses: markLongRatings(frame, uses) };
  },
};
