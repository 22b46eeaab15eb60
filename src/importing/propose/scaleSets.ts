import { cached, ratingKey, sampleRows } from '../tables/cells';
import { byScale, sameScale, touchScales, type Profile } from '../tables/profile';
import type { Table } from '../tables/table';
import { patternOf } from '../tables/words';
import { SAMPLE, SHARE, SIZE } from '../thresholds';
import { ratableFields, shareOf, type Field } from './layout';

/** Sets of columns on one scale. `J2` belongs with `J1` and `J3`, even if that judge marks far lower. */
export const scaleSets = cached((table: Table): Field[][] => {
  const fields = ratableFields(table).filter(({ profile }) => !profile.holdsVotes);
  const patterns = new Map(fields.map(({ profile, header }) => [profile, patternOf(header)]));
  const areNumbered = (one: Profile, other: Profile): boolean =>
    patterns.get(one) === patterns.get(other) && /#/.test(patterns.get(one) ?? '');
  const fit = (one: Profile, other: Profile): boolean =>
    sameScale(one, other) || (areNumbered(one, other) && touchScales(one, other));
  return byScale(fields, ({ profile }) => profile, fit).filter((set) => set.length > 1);
});

function neverEqual(fields: Field[]): boolean {
  if (
    !fields.every(
      ({ profile }) => profile.kind === 'labels' && profile.shares.size > 1 && profile.variety < SHARE.half,
    )
  )
    return false;
  const rows = sampleRows(fields[0].cells.size, SAMPLE.cells).map((row) =>
    fields.map(({ cells }) => ratingKey(cells.at(row))).filter(Boolean),
  );
  const full = rows.filter((keys) => keys.length > 1);
  return (
    full.length >= SIZE.enoughRows &&
    shareOf(full, (keys) => new Set(keys).size === keys.length) >= SHARE.allButSlips
  );
}

/** Columns that say who rated, or what was compared, share their values but never have the same one in a row. */
export const namingSets = cached((table: Table): Field[][] => scaleSets(table).filter(neverEqual));
