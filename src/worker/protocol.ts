/** A worker's jobs by name. A job may report progress, of any shape, before it returns. */
export type Jobs = Record<string, (input: never, report: (progress: unknown) => void) => unknown>;

export interface Request {
  id: number;
  job: string;
  input: unknown;
}

export type Reply = { id: number } & (
  | { kind: 'progress'; progress: unknown }
  | { kind: 'done'; output: unknown }
  | { kind: 'failed'; message: string; isInputError: boolean }
);

const transfers = new WeakMap<object, Transferable[]>();

/**
 * Marks a job's input or output so that these buffers of it are moved, not copied, when it is sent.
 * The sender's buffers are empty afterwards.
 */
export function withTransfer<Value extends object>(value: Value, buffers: Transferable[]): Value {
  transfers.set(value, buffers);
  return value;
}

export const transferOf = (value: unknown): Transferable[] => transfers.get(value as object) ?? [];
