import type { ReactElement } from 'react';
import { pairTable } from '../../stats/ratings';
import { changeReading } from '../../state/importRunner';
import type { CountBlock } from '../../study/reading';
import { whole } from '../../text/format';
import { NumberField, Select } from '../kit/fields';
import type { ScreenProps } from './screenProps';

const EDGES = [
  ['top', 'First row'],
  ['bottom', 'Last row'],
  ['left', 'First column'],
  ['right', 'Last column'],
] as const;
const MOST_CATEGORIES = 30;

/** A table of counts as it will be read, and where it lies in its sheet. */
export function CountBlockFields({
  reading,
  outcome: { study },
  block,
}: ScreenProps & { block: CountBlock }): ReactElement {
  const change = (patch: Partial<CountBlock>): void =>
    changeReading({ ...reading, counts: { ...block, ...patch } });
  const variable = study?.variables[0];
  const labels = variable?.categories.slice(0, MOST_CATEGORIES) ?? [];
  const counts = variable ? pairTable(variable.ratings, variable.categories.length, 0, 1) : [];
  return (
    <>
      {study && (
        <div className="scroll" tabIndex={0} role="group" aria-label="The counts">
          <table className="reading-columns reading-counts">
            <thead>
              <tr>
                <th scope="col">
                  {study.raters[0]} ↓ {study.raters[1]} →
                </th>
                {labels.map((label) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {labels.map((label, row) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {labels.map((other, column) => (
                    <td key={other} data-role={row === column ? 'rating' : undefined}>
                      {whole(counts[row][column])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div className="row">
        {block.order ? (
          <Select
            label="The four counts are given"
            value={block.order}
            options={[
              { value: 'byRow', label: 'Row by row' },
              { value: 'agreementsFirst', label: 'With the two agreements first' },
            ]}
            onChange={(order) => change({ order })}
          />
        ) : (
          EDGES.map(([edge, label]) => (
            <NumberField
              key={edge}
              label={label}
              whole
              min={1}
              value={block[edge] + 1}
              onChange={(place) => change({ [edge]: place - 1 })}
            />
          ))
        )}
      </div>
    </>
  );
}
