import { textAt, type TextColumn } from './items';
import { canonical } from '../stats/rows';
import type { SavedStudy, SavedVariable } from './schema';
import { defaultCategoryName, defaultRaterName, type Ratings, type Study, type Variable } from './study';

const EMAIL = /[^\s@]@[^\s@]+\.\p{L}{2}/u;

const ROLE_NAMES = { model: 'Model', standard: 'Reference' };

/** The study as others may see it: no items, no e-mail addresses, and names from a file only if ticked. */
export function shareable(study: Study): Study {
  const { marked } = study.settings;
  const isPrivate = study.namesFromFile && !study.settings.shareNames;
  const name = (text: string, fallback: string): string => (isPrivate || EMAIL.test(text) ? fallback : text);
  const label = (text: string, fallback: string): string => (EMAIL.test(text) ? fallback : text);
  return {
    raters: study.raters.map((rater, index) =>
      name(rater, marked?.rater === index ? ROLE_NAMES[marked.role] : defaultRaterName(index)),
    ),
    unnamedRaters: study.unnamedRaters,
    variables: study.variables.map((variable, index) => ({
      ...variable,
      name: label(variable.name, `Variable ${index + 1}`),
      categories: variable.categories.map((category, code) => label(category, defaultCategoryName(code))),
      merges: variable.merges?.filter(({ from, into }) => !EMAIL.test(`${from} ${into}`)),
      rowOfItem: undefined,
    })),
    clusterName: study.clusterName && name(study.clusterName, 'Cluster'),
    groups: study.groups && {
      name: name(study.groups.name, 'Group'),
      labels: study.groups.labels.map((group, index) => name(group, `Group ${index + 1}`)),
    },
    votes: study.votes,
    example: study.example,
    settings: study.settings,
  };
}

export function savePatterns({
  start,
  rater,
  code,
  count,
  cluster,
  group,
}: Ratings): SavedVariable['patterns'] {
  return {
    size: Array.from(count, (_, row) => start[row + 1] - start[row]),
    rater: Array.from(rater),
    code: Array.from(code),
    count: Array.from(count),
    cluster: cluster && Array.from(cluster),
    group: group && Array.from(group),
  };
}

function saveVariable(
  { ratings, measurements, ...described }: Variable,
  rowOfItem?: Uint32Array,
): SavedVariable {
  return {
    ...described,
    measurements: measurements && Array.from(measurements),
    patterns: savePatterns(rowOfItem ? ratings : canonical(ratings)),
    rowOfItem: rowOfItem && Array.from(rowOfItem),
  };
}

const unpackText = (column?: TextColumn): string[] | undefined =>
  column && Array.from(column.end, (_, index) => textAt(column, index));

/** The inverse of `restore`, for what may be shared. */
export function saveStudy(study: Study, withItems = false): SavedStudy {
  const { variables, ...shared } = shareable(study);
  return {
    ...shared,
    variables: variables.map((one, index) =>
      saveVariable(one, withItems ? study.variables[index].rowOfItem : undefined),
    ),
    items: withItems
      ? { ids: unpackText(study.items?.ids), titles: unpackText(study.items?.titles) }
      : undefined,
  };
}
