import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { DataTable } from './DataTable';

interface SectionProps {
  section: { heading: string; paragraphs: string[]; tables: ComponentProps<typeof DataTable>['table'][] };
  /** Choices or a figure, between the text and the tables. */
  children?: ReactNode;
}

export function Section({ section: { heading, paragraphs, tables }, children }: SectionProps): ReactElement {
  return (
    <div className="stack">
      <h3>{heading}</h3>
      {paragraphs.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      {children}
      {tables.map((table, index) => (
        <DataTable key={index} table={table} />
      ))}
    </div>
  );
}
