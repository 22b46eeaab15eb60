import type { Ratings } from '../stats/ratings';
import { canonical } from '../stats/rows';
import { textAt, type TextColumn } from './items';
import { withJointRows } from './jointRows';
import type { SavedStudy, SavedVariable } from './schema';
import { isOwnName, labelsOf } from './ownNames';
import { shareable } from './sharing';
import type { Study, Variable } from './study';

const listOf = (column?: ArrayLike<number>): number[] | undefined => column && Array.from(column);

export function savePatterns(ratings: Ratings): SavedVariable['patterns'] {
  const { start, count } = ratings;
  return {
    size: Array.from(count, (_, row) => start[row + 1] - start[row]),
    rater: Array.from(ratings.rater),
    session: listOf(ratings.session),
    code: Array.from(ratings.code),
    count: Array.from(count),
    cluster: listOf(ratings.cluster),
    group: listOf(ratings.group),
    recurring: listOf(ratings.recurring),
  };
}

const unpackText = (column?: TextColumn): string[] | undefined =>
  column && Array.from(column.end, (_, index) => textAt(column, index));

/** The inverse of `restore`, for what may be shared. */
export function saveStudy(study: Study, withItems = false): SavedStudy {
  const { variables, ...shared } = shareable(withItems ? study : withJointRows(study));
  const names = new Set([...shared.raters, ...variables.flatMap(labelsOf)]);
  const saveVariable = ({ ratings, measurements, rowOfItem, ...described }: Variable): SavedVariable => {
    const itemRows = withItems ? rowOfItem : undefined;
    return {
      ...described,
      measurements: listOf(measurements),
      patterns: savePatterns(itemRows || shared.sharesRows ? ratings : canonical(ratings)),
      rowOfItem: listOf(itemRows),
    };
  };
  return {
    ...shared,
    ownNames: [...names].filter((name) => isOwnName(study, name)),
    variables: variables.map(saveVariable),
    items: withItems
      ? { ids: unpackText(study.items?.ids), titles: unpackText(study.items?.titles) }
      : undefined,
  };
}
