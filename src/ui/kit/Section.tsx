import type { ComponentProps, ReactElement } from 'react';
import { DataTable } from './DataTable';

interface SectionProps {
  section: { heading: string; paragraphs: string[]; tables: ComponentProps<typeof DataTable>['table'][] };
}

export function Section({ section: { heading, paragraphs, tables } }: SectionProps): ReactElement {
  return (
    <div className="stack">
      <h3>{heading}</h3>
      {paragraphs.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      {tables.map((table, index) => (
        <DataTable key={index} table={table} />
      ))}
    </div>
  );
}
