import { InputError } from '../study/limits';
import { transferOf, type Jobs, type Reply, type Request } from './protocol';

export async function answer(jobs: Jobs, request: Request, reply: (message: Reply) => void): Promise<void> {
  const { id, job, input } = request;
  try {
    const output = await jobs[job](input as never, (progress) => reply({ id, kind: 'progress', progress }));
    reply({ id, kind: 'done', output });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    reply({ id, kind: 'failed', message, isInputError: error instanceof InputError });
  }
}

/** Makes this worker answer a `JobWorker`. */
export function serve(jobs: Jobs): void {
  self.onmessage = (event: MessageEvent<Request>) =>
    void answer(jobs, event.data, (message) =>
      self.postMessage(message, { transfer: message.kind === 'done' ? transferOf(message.output) : [] }),
    );
}
