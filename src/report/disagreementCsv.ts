import { disagreementsOf } from '../analysis/disagreements';
import { variableName, type Study } from '../study/study';
import { csvOf } from './csv';
import { itemRows } from './itemRows';

const MOST_RATER_COLUMNS = 50;

/** A negative number is no formula, and must not be escaped as one. */
const asNumber = (text: string): string | number =>
  text[0] === '-' && String(Number(text)) === text ? Number(text) : text;

/** The given items of the open variable, or else every variable's disagreements, with a column for the decision. */
export function disagreementCsv({ study, items }: { study: Study; items?: Uint32Array }): string {
  const { head, rowOf } = itemRows(study, MOST_RATER_COLUMNS);
  const everyVariable = (): string[][] =>
    study.variables
      .flatMap((variable, index) => {
        const rows = itemRows(study, MOST_RATER_COLUMNS, variable);
        return Array.from(disagreementsOf({ variable }), (item) => ({
          item,
          cells: [variableName(study, index), ...rows.rowOf(item)],
        }));
      })
      .sort((a, b) => a.item - b.item)
      .map(({ cells }) => cells);
  const rows = items ? Array.from(items, rowOf) : everyVariable();
  return csvOf([
    [...(items ? [] : ['Variable']), ...head, 'Consensus'],
    ...rows.map((cells) => [...cells.map(asNumber), '']),
  ]);
}
