import { numberIn } from '../../study/labels';
import { askForSecondRater } from '../context';
import { findColumn, frameOf, type Frame } from '../frame';
import { planFiles } from '../layouts/files';
import { plainWords } from '../vocabulary';
import type { Tool } from './tool';

const KEPT = /^(record id|doi|title|primary title)$/;

function labelColumn(frame: Frame): number {
  const isOlderExport = frame.headers.some((header) => /^asreview/i.test(header));
  return findColumn(frame, 'asreview_label', ...(isOlderExport ? ['included', 'final_included'] : []));
}

/** −1 marked unseen records in older versions. */
function decision(cell: string): string {
  const value = numberIn(cell);
  return value === 1 ? 'Relevant' : value === 0 ? 'Irrelevant' : value === -1 ? '' : cell;
}

export const asreview: Tool = {
  name: 'ASReview',
  plan(frames, context) {
    if (frames.some((frame) => labelColumn(frame) < 0)) return undefined;
    // Two exports may have been put side by side in one table.
    if (frames[0].headers.filter((header) => /asreview.label/i.test(header)).length > 1) return undefined;
    if (frames.length === 1) throw askForSecondRater(`${frames[0].name} is one reviewer’s ASReview export.`);
    const trimmed = frames.map((frame) =>
      frameOf(frame.name, [
        ...frame.columns
          .map((column, at): [string, typeof column] => [frame.headers[at], column])
          .filter(([header]) => KEPT.test(plainWords(header))),
        ['Label', frame.columns[labelColumn(frame)].map(decision)],
      ]),
    );
    context.reading.details.push('A blank label means that the reviewer did not see the record.');
    return { ...planFiles(trimmed, context), fixedLabels: true };
  },
};
