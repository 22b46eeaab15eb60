import { rowsWhere } from '../parse/column';
import { columnNamed, frameOfRows } from '../frame';
import type { Tool } from './tool';

const CELLS = ['Yes', 'No'].flatMap((first) => ['Yes', 'No'].map((second) => [first, second]));

export const covidence: Tool = {
  name: 'Covidence',
  plan([frame, ...others], { reading }) {
    const reviewers = ['A', 'B'].map((letter) => columnNamed(frame, `Reviewer ${letter}`));
    const counts = CELLS.map(([first, second]) =>
      columnNamed(
        frame,
        `A ${first}, B ${second}`,
        `A ${first}, B ${second}`.replaceAll('Yes', 'Include').replaceAll('No', 'Exclude'),
      ),
    );
    if (others.length > 0 || [...reviewers, ...counts].includes(undefined)) return undefined;
    // A row of totals names no pair.
    const pairs = rowsWhere(frame.size, (row) => reviewers.every((names) => names?.at(row)));
    const rows = Array.from(pairs, (pair) =>
      CELLS.flatMap((votes, cell) =>
        votes.map((vote, side) => [
          `${pair + 1}-${cell + 1}`,
          reviewers[side]?.at(pair) ?? '',
          vote,
          counts[cell]?.at(pair) ?? '',
        ]),
      ),
    ).flat();
    reading.clauses.push('Covidence counts Maybe as Yes');
    return {
      frame: frameOfRows(frame.name, ['Cell', 'Reviewer', 'Vote', 'Count'], rows),
      layout: 'long',
      uses: [{ role: 'item' }, { role: 'rater' }, { role: 'rating' }, { role: 'count' }],
      order: ['Yes', 'No'],
      finish: (study) => ({
        ...study,
        variables: study.variables.map((variable) => ({
          ...variable,
          merges: [{ from: 'Maybe', into: 'Yes' }, ...(variable.merges ?? [])],
        })),
      }),
    };
  },
};
