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
