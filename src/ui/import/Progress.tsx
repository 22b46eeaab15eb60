import type { ReactElement } from 'react';
import { dismissRefusal } from '../../state/importRunner';
import { useImport } from '../../state/importState';
import { Alert } from '../kit/Alert';

export function Progress({ onCancel }: { onCancel?: () => void }): ReactElement | undefined {
  const progress = useImport((state) => state.progress);
  if (progress === undefined) return undefined;
  return (
    <div className="task-status">
      <span className="muted">Reading…</span>
      <progress aria-label="Reading" value={progress} />
      {onCancel && (
        <button className="quiet" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

export function RefusalAlert(): ReactElement | undefined {
  const refusal = useImport((state) => state.refusal);
  if (!refusal) return undefined;
  const { message, remedy } = refusal;
  return (
    <>
      <Alert onDismiss={dismissRefusal}>{message}</Alert>
      {remedy && (
        <div>
          <button onClick={remedy.run}>{remedy.label}</button>
        </div>
      )}
    </>
  );
}
