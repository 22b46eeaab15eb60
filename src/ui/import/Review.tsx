import type { ReactElement } from 'react';
import { readFiles } from '../../state/importRunner';
import { EVERY_SHEET } from '../../study/readingOptions';
import { Disclosure } from '../kit/Disclosure';
import { ColumnRoles } from './ColumnRoles';
import { LabelUses } from './LabelUses';
import type { ReviewProps } from './reviewProps';
import { RowChoices } from './RowChoices';
import { ScaleOrder } from './ScaleOrder';
import { Structure } from './Structure';

/** A preview of the files, and every choice that was made in reading them. */
export default function Review({ files, ...props }: ReviewProps & { files: File[] }): ReactElement {
  const { reading, options, onChange } = props;
  const remarks = [...reading.warnings, ...reading.details];
  return (
    <div className="stack import-review">
      <Structure {...props} isSeveral={files.length > 1 || reading.sheet === EVERY_SHEET} />
      {reading.columns.length > 0 && (
        <ColumnRoles key={reading.columns.map(({ header }) => header).join('\n')} {...props} />
      )}
      <RowChoices {...props} />
      {reading.labels.length > 0 && (
        <Disclosure title="Missing codes and merged labels">
          <LabelUses {...props} />
        </Disclosure>
      )}
      {reading.scales.length > 0 && (
        <Disclosure title="Order and unused levels">
          {reading.scales.map((scale, at) => (
            <ScaleOrder
              key={at}
              scale={scale}
              onChange={(order) =>
                onChange({
                  orders: [
                    ...(options.orders ?? []).filter((old) => old.join('\n') !== scale.join('\n')),
                    order,
                  ],
                })
              }
            />
          ))}
        </Disclosure>
      )}
      {remarks.length > 0 && (
        <ul className="muted">
          {remarks.slice(0, 40).map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
      <div className="row">
        <label className="button file-button">
          Add another rater’s file
          <input
            type="file"
            multiple
            onChange={({ target }) => void readFiles([...files, ...(target.files ?? [])], {})}
          />
        </label>
        <button
          className="quiet"
          disabled={Object.keys(options).length === 0}
          onClick={() => void readFiles(files, {})}
        >
          Reset my changes
        </button>
      </div>
    </div>
  );
}
