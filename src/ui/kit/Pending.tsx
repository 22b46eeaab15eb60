import { useState, type ReactElement, type ReactNode } from 'react';
import { Alert } from './Alert';

export interface Task<Value> {
  status: 'running' | 'done' | 'failed' | 'cancelled';
  value?: Value;
  progress?: number;
  error?: string;
  cancel: () => void;
  retry: () => void;
}

/** Progress and Cancel while a task runs, and a way to start again if it stops. Nothing once it is done. */
export function TaskStatus({
  task,
  label = 'Computing…',
}: {
  task: Task<unknown>;
  label?: string;
}): ReactNode {
  if (task.status === 'done') return null;
  if (task.status === 'failed') return <Alert onRetry={task.retry}>{task.error} Your data are intact.</Alert>;
  const running = task.status === 'running';
  return (
    <div className="task-status">
      <span className="muted">{running ? label : 'Stopped.'}</span>
      {running && task.progress !== undefined && <progress aria-label={label} value={task.progress} />}
      <button className="quiet" onClick={running ? task.cancel : task.retry}>
        {running ? 'Cancel' : 'Start again'}
      </button>
    </div>
  );
}

interface PendingProps<Value> {
  job: Task<Value>;
  children: (value: Value) => ReactNode;
}

/** Shows a task's result. While a newer one is computed the last stays, blurred, so that focus and layout hold. */
export function Pending<Value>({ job, children }: PendingProps<Value>): ReactElement {
  const [last, setLast] = useState<{ value: Value; children: typeof children }>();
  const current = job.status === 'done' ? { value: job.value as Value, children } : undefined;
  if (current && (current.value !== last?.value || children !== last.children)) setLast(current);
  const shown = current ?? (job.status === 'running' ? last : undefined);
  return (
    <div className="pending" data-stale={!current && !!shown}>
      <TaskStatus task={job} />
      <div className="stack" aria-busy={job.status === 'running'}>
        {shown?.children(shown.value)}
      </div>
    </div>
  );
}
