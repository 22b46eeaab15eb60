import type { ReactElement } from 'react';
import { fixed, whole } from '../../text/format';
import { oneAgainstRest } from '../../analysis/prevalenceCurve';
import type { Table } from '../../study/study';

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
                {Math.abs(count - Math.round(count)) < 1e-3 ? whole(count) : fixed(count, 1)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
