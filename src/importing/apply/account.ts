import { rollup, sum } from 'd3-array';
import type { Account, LabelAccount, VariableAccount } from '../../study/readingOutcome';
import { SHOWN } from '../thresholds';
import type { Coded, CodedVariable } from './code';
import type { ItemDetails } from './itemFacts';
import { isNumeric } from './labels';

type Counts = Pick<
  Account,
  'items' | 'compared' | 'ratedOnce' | 'unrated' | 'ratedOnceList' | 'example' | 'variables'
>;

function labelAt({ tally, scale, sets }: CodedVariable, code: number): string {
  if (tally.kind !== 'sets') return String(scale.measurements?.[code] ?? scale.categories[code]);
  return sets
    .at(code)
    .map((label) => scale.categories[label])
    .join('; ');
}

function exampleOf(
  { variables, included, placed }: Coded,
  { ids, titles }: ItemDetails,
  item: number,
): Account['example'] {
  const ratings = variables.flatMap((variable) => {
    const { start, rater, session, code } = variable.byItem;
    return Array.from({ length: Math.min(SHOWN.ratings, start[item + 1] - start[item]) }, (_, step) => ({
      rater: included[rater[start[item] + step]].name,
      variable: variable.tally.name,
      ...(placed.sessions.length > 1 && { session: placed.sessions[session[start[item] + step]] }),
      label: labelAt(variable, code[start[item] + step]),
    }));
  });
  return { item: ids.at(item), title: titles?.at(item), ratings: ratings.slice(0, SHOWN.ratings) };
}

export function countItems(coded: Coded, details: ItemDetails): Counts {
  const { weight } = details.facts;
  const most = new Uint8Array(details.ids.size);
  const variables = coded.variables.map(({ tally, scale, byItem: { start } }): VariableAccount => {
    let compared = 0;
    for (let item = 0; item < most.length; item++) {
      const ratings = Math.min(2, start[item + 1] - start[item]);
      if (ratings > most[item]) most[item] = ratings;
      if (ratings === 2) compared += weight ? weight[item] : 1;
    }
    const { name, kind, kinds } = tally;
    const values = scale.measurements;
    if (!values) return { name, kind, kinds, compared, categories: scale.categories };
    return { name, kind, kinds, compared, categories: [], range: [values[0], values[values.length - 1]] };
  });

  const totals = [0, 0, 0];
  const ratedOnceList: Account['ratedOnceList'] = [];
  for (let item = 0; item < most.length; item++) {
    totals[most[item]] += weight ? weight[item] : 1;
    if (most[item] !== 1 || weight || ratedOnceList.length === SHOWN.ratedOnce) continue;
    const rated = coded.variables.find(({ byItem: { start } }) => start[item + 1] > start[item])?.byItem;
    if (rated)
      ratedOnceList.push({
        item: details.ids.at(item),
        rater: coded.included[rated.rater[rated.start[item]]].name,
      });
  }
  const [unrated, ratedOnce, compared] = totals;
  const first = most.indexOf(2);
  const example = first < 0 || weight ? undefined : exampleOf(coded, details, first);
  return { items: sum(totals), unrated, ratedOnce, compared, ratedOnceList, variables, example };
}

/** The labels of all the variables, with each listed once. */
export function listLabels({ variables }: Coded): LabelAccount[] {
  const labels = variables.flatMap(({ tally }) =>
    [...tally.labels.values()].filter(
      (label) =>
        label.count > 0 && (tally.kind !== 'measurements' || label.use !== 'category' || !isNumeric(label)),
    ),
  );
  const merged = rollup(
    labels,
    (same): LabelAccount => {
      const { key, text, use } = same[0];
      const spellings = new Set(same.flatMap((label) => label.spellings.map(([spelling]) => spelling)));
      return {
        key,
        use,
        label: key && text,
        count: sum(same, ({ count }) => count),
        spellings: [...spellings].filter((one) => one && one !== text),
      };
    },
    ({ key }) => key,
  );
  return [...merged.values()].sort((a, b) => b.count - a.count);
}
