import { Column } from '../parse/column';
import { columnNamed, frameOfRows, type Frame } from '../frame';
import { sampleRows } from '../profile';
import type { Tool } from './tool';

const DECISIONS = /RAYYAN-INCLUSION: *\{([^}]*)\}/;
const DECISION = /"([^"]*)" *=> *"([^"]*)"/g;

/** A pilot may have screened a few articles among thousands, so the notes are searched in full. */
function findDecisions(frame: Frame): Column | undefined {
  const notes = columnNamed(frame, 'key') && columnNamed(frame, 'notes');
  return frame.columns.find((column) =>
    sampleRows(column.size, column === notes ? column.size : 500).some((row) =>
      column.at(row).includes('RAYYAN-INCLUSION'),
    ),
  );
}

export const rayyanArticles: Tool = {
  name: 'Rayyan',
  plan(frames, { reading }) {
    const exports = frames.map((frame) => ({ frame, notes: findDecisions(frame) }));
    if (exports.some(({ notes }) => !notes)) return undefined;
    const rows = exports.flatMap(({ frame, notes = Column.constant(0, '') }) => {
      const [key, title] = [columnNamed(frame, 'key'), columnNamed(frame, 'title')];
      return Array.from({ length: frame.size }, (_, row) => {
        const article = [key?.at(row) ?? String(row + 1), title?.at(row) ?? ''];
        const votes = [...(DECISIONS.exec(notes.at(row))?.[1] ?? '').matchAll(DECISION)];
        // An article that nobody has screened still counts as read.
        return votes.length === 0
          ? [article]
          : votes.map(([, reviewer, vote]) => [...article, reviewer.trim(), vote]);
      }).flat();
    });
    reading.clauses.push('latest votes only');
    reading.warnings.push(
      'This file has only the latest votes, which may have been changed after discussion and so overstate agreement. ' +
        'For the first votes, open Rayyan’s whole zip or its customizations_log.csv.',
    );
    return {
      frame: frameOfRows(frames[0].name, ['Article', 'Title', 'Reviewer', 'Vote'], rows),
      layout: 'long',
      fixedLabels: true,
      uses: [{ role: 'item' }, { role: 'title' }, { role: 'rater' }, { role: 'rating' }],
      finish: (study) => ({ ...study, votes: 'latestOnly' }),
    };
  },
};
