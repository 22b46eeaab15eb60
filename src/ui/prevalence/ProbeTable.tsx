import type { ReactElement } from 'react';
import type { Table } from '../../stats/ratings';
import { oneAgainstRest } from '../../stats/tables/collapse';
import { partCount } from '../../text/page/curve';

interface ProbeTableProps {
  table: Table;
  categories: readonly string[];
  focus: number;
}

/** The table at a point on the curve. A large one is shown as the focus category against the rest. */
export function ProbeTable({ table, categories, focus }: ProbeTableProps): ReactElement {
  const isSmall = table.length <= 6;
  const labels = isSmall ? categories : [categories[focus], 'All others'];
  return (
    <table>
      <tbody>
        {(isSmall ? table : oneAgainstRest(table)[focus]).map((row, i) => (
          <tr key={i}>
            <th scope="row">{labels[i]}</th>
            {row.map((count, j) => (
              <td key={j} className={i === j ? 'agreed' : undefined}>
                {partCount(count)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
