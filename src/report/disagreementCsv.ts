import { disagreementsOf } from '../analysis/disagreements';
import { openPart, withDefaults } from '../analysis/part';
import { variableName, type Study } from '../study/study';
import { csvOf } from './csv';
import { itemRows, type ItemRows } from './itemRows';

const MOST_RATER_COLUMNS = 50;

/** A negative number is no formula, and must not be escaped as one. */
const asNumber = (text: string): string | number =>
  text[0] === '-' && String(Number(text)) === text ? Number(text) : text;

const headOf = ({ columns }: ItemRows): string[] => columns.map(({ heading }) => heading);

/** Item by item, over every variable, stage and session. */
function everyDisagreement(whole: Study): string[][] {
  const study = { ...whole, settings: { ...whole.settings, poolStages: true } };
  const sessions =
    study.sessions && study.raters.length > 1 ? Array.from(study.sessions.keys()) : [undefined];
  const lists = study.variables.flatMap((_, variable) =>
    sessions.map((session) => {
      const part = withDefaults(study, { variable, session });
      const name = study.variables.length > 1 ? [variableName(study, variable)] : [];
      return {
        name,
        items: disagreementsOf({ study, part }),
        rows: itemRows(study, part, MOST_RATER_COLUMNS, true),
      };
    }),
  );
  const body = lists
    .flatMap(({ name, items, rows }) =>
      Array.from(items, (item) => ({ item, cells: [...name, ...rows.rowOf(item)] })),
    )
    .sort((a, b) => a.item - b.item);
  return [
    [...lists[0].name.map(() => 'Variable'), ...headOf(lists[0].rows)],
    ...body.map(({ cells }) => cells),
  ];
}

/** The given items of the open part, or else all the study's disagreements, with a column for the decision. */
export function disagreementCsv({ study, items }: { study: Study; items?: Uint32Array }): string {
  const open = items && itemRows(study, openPart(study), MOST_RATER_COLUMNS);
  const [head, ...rows] = open ? [headOf(open), ...Array.from(items, open.rowOf)] : everyDisagreement(study);
  return csvOf([[...head, 'Consensus'], ...rows.map((cells) => [...cells.map(asNumber), ''])]);
}
