import { NAME_JOINER } from '../../study/readingEdits';
import { Interner, mapCodes, type Column } from '../parse/column';
import { cellKey, naturally } from '../tables/cells';
import { firstRows, partitionBy } from '../tables/partition';

export const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(NAME_JOINER);

/** Numbers the raters, variables, sessions or groups. Names that differ only as labels may are one. */
export class NameList {
  readonly names: string[] = [];
  private readonly keys = new Interner();

  codeOf(name: string): number {
    const code = this.keys.codeOf(cellKey(name));
    this.names[code] ??= name;
    return code;
  }
}

/** A name for each row. With no `codes`, every row has the first. */
export interface RowNames {
  codes?: Uint32Array;
  names: string[];
}

/** What some columns say together, in the order in which the names first come. */
export function rowNames(columns: Column[]): RowNames {
  if (columns.length === 0) return { names: [''] };
  const [first, ...others] = columns.map((column) => column.dictionary().codes);
  const partition = partitionBy(first, ...others);
  const list = new NameList();
  const codeOfSet = firstRows(partition).map((row) =>
    list.codeOf(joined(...columns.map((column) => column.at(row)))),
  );
  return { codes: mapCodes(partition.codes, codeOfSet), names: list.names };
}

/** For names whose order must not depend on the order of the rows. */
export function sorted({ codes, names }: RowNames): RowNames {
  const inOrder = names.toSorted(naturally);
  const places = new Map(inOrder.map((name, at) => [name, at]));
  return {
    codes:
      codes &&
      mapCodes(
        codes,
        names.map((name) => places.get(name) ?? 0),
      ),
    names: inOrder,
  };
}
