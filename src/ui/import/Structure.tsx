import type { ReactElement } from 'react';
import { EVERY_SHEET, type ImportOptions, type Layout } from '../../study/readingOptions';
import { NumberField, Select, type Option } from '../kit/fields';
import type { ReviewProps } from './reviewProps';

const SEPARATORS: Option<string>[] = [
  { value: ',', label: 'Comma' },
  { value: ';', label: 'Semicolon' },
  { value: '\t', label: 'Tab' },
  { value: '|', label: 'Vertical bar' },
  { value: ' ', label: 'Space' },
];

const LAYOUTS: Option<Layout>[] = [
  { value: 'wide', label: 'A column for each rater' },
  { value: 'long', label: 'A row for each item and rater' },
  { value: 'files', label: 'A file or sheet for each rater' },
  { value: 'raterRows', label: 'A row for each rater' },
  { value: 'table', label: 'A table of counts' },
  { value: 'categoryCounts', label: 'A column of counts for each category' },
];

/** The choices that decide what the columns are, and so undo any earlier choice about them. */
export function Structure({
  reading,
  onChange,
  isSeveral,
}: ReviewProps & { isSeveral: boolean }): ReactElement {
  const { sheets, sheet, separator, headerRow, layout } = reading;
  const restart = (change: ImportOptions): void =>
    onChange({
      layout: undefined,
      columns: undefined,
      filter: undefined,
      repeats: undefined,
      ragged: undefined,
      ...change,
    });
  const layouts = LAYOUTS.filter(
    ({ value }) =>
      value === layout || (isSeveral ? ['wide', 'long', 'files'].includes(value) : value !== 'files'),
  );
  return (
    <div className="row">
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={sheet}
          options={[
            ...sheets.map((name) => ({ value: name, label: name })),
            { value: EVERY_SHEET, label: 'Every sheet' },
          ]}
          onChange={(name) => restart({ sheet: name, headerRow: undefined })}
        />
      )}
      {separator !== undefined && (
        <Select
          label="Separator"
          value={separator}
          options={SEPARATORS}
          onChange={(value) => restart({ separator: value, headerRow: undefined })}
        />
      )}
      {headerRow !== undefined && (
        <NumberField
          label="Header row (0: none)"
          value={headerRow}
          min={0}
          whole
          onChange={(row) => restart({ headerRow: row })}
        />
      )}
      <Select
        label="Layout"
        value={layout ?? 'wide'}
        options={layouts}
        onChange={(value) => restart({ layout: value })}
      />
    </div>
  );
}
