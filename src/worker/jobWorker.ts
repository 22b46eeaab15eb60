import { InputError } from '../study/limits';
import { transferOf, type Jobs, type Reply, type Request } from './protocol';

/** How a job ends when it is cancelled. */
export class Cancelled extends Error {}

export type JobInput<J extends Jobs, Name extends keyof J> = Parameters<J[Name]>[0];
export type JobOutput<J extends Jobs, Name extends keyof J> = Awaited<ReturnType<J[Name]>>;
type JobProgress<J extends Jobs, Name extends keyof J> = Parameters<NonNullable<Parameters<J[Name]>[1]>>[0];

interface Waiting {
  resolve: (output: never) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: never) => void;
}

/** One worker, started on first use and again after a cancel or a crash. */
export class JobWorker<J extends Jobs> {
  private worker?: Promise<Worker>;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  constructor(private readonly load: () => Promise<{ default: new () => Worker }>) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  run<Name extends keyof J & string>(
    job: Name,
    input: JobInput<J, Name>,
    onProgress?: (progress: JobProgress<J, Name>) => void,
  ): Promise<JobOutput<J, Name>> {
    const request: Request = { id: ++this.lastId, job, input };
    return new Promise((resolve, reject) => {
      this.waiting.set(request.id, { resolve, reject, onProgress });
      this.start()
        .then((worker) => worker.postMessage(request, transferOf(input)))
        .catch(() => {
          if (this.waiting.has(request.id)) this.stop(new Error('Part of the page could not be loaded.'));
        });
    });
  }

  /** Starts the worker ahead of its first job. */
  start(): Promise<Worker> {
    this.worker ??= this.load().then(({ default: InlineWorker }) => {
      const worker = new InlineWorker();
      worker.onmessage = (event: MessageEvent<Reply>) => this.receive(event.data);
      worker.onerror = worker.onmessageerror = () => this.stop(new Error('The background task crashed.'));
      return worker;
    });
    return this.worker;
  }

  /** A running script can only be stopped by ending its worker, which also loses whatever it had cached. */
  cancel(): void {
    this.stop(new Cancelled());
  }

  private stop(reason: Error): void {
    void Promise.allSettled([this.worker?.then((worker) => worker.terminate())]);
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(reason);
    this.waiting.clear();
  }

  private receive(reply: Reply): void {
    const waiting = this.waiting.get(reply.id);
    if (reply.kind === 'progress') return waiting?.onProgress?.(reply.progress as never);
    this.waiting.delete(reply.id);
    if (reply.kind === 'done') waiting?.resolve(reply.output as never);
    else waiting?.reject(reply.isInputError ? new InputError(reply.message) : new Error(reply.message));
  }
}
