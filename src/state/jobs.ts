import { useEffect } from 'react';
import { create } from 'zustand';
import type { AnalysisJobs } from '../worker/analysisJobs';
import { Cancelled, JobWorker, type JobInput, type JobOutput } from '../worker/jobWorker';

type Name = keyof AnalysisJobs;

interface Run {
  input: unknown;
  status: 'running' | 'done' | 'failed' | 'cancelled';
  value?: unknown;
  /** From 0 to 1. */
  progress?: number;
  /** The last thing that the job sent ahead of its value. */
  early?: unknown;
  error?: string;
}

/** A job as a component sees it. `value` is always that of the current input. */
export interface Job<Value> extends Omit<Run, 'input' | 'value'> {
  value?: Value;
  cancel: () => void;
  retry: () => void;
}

const idle: JobWorker<AnalysisJobs>[] = [];
const running = new Map<string, JobWorker<AnalysisJobs>>();
const useRuns = create<Partial<Record<string, Run>>>(() => ({}));

const newWorker = (): JobWorker<AnalysisJobs> =>
  new JobWorker(() => import('../worker/analysis.worker?worker&inline'));

/** Gets workers ready while the user is still choosing files. A failure shows when one is needed. */
export function prepareAnalysis(workers = 2): void {
  while (idle.length + running.size < workers) {
    const worker = newWorker();
    idle.push(worker);
    worker.start().catch(() => worker.cancel());
  }
}

/** Each job gets a worker to itself, and a newer request takes the place of a running one with the same `key`. */
export async function runJob<Which extends Name>(
  name: Which,
  input: JobInput<AnalysisJobs, Which>,
  onReport?: (report: unknown) => void,
  key: string = name,
): Promise<JobOutput<AnalysisJobs, Which>> {
  running.get(key)?.cancel();
  const worker = idle.pop() ?? newWorker();
  running.set(key, worker);
  try {
    const output = await worker.run(name, input, onReport as never);
    idle.push(worker);
    return output;
  } catch (error) {
    worker.cancel();
    throw error;
  } finally {
    if (running.get(key) === worker) running.delete(key);
  }
}

interface JobOptions {
  /** Tells apart several runs of one job that may go on at once. */
  key?: string;
  /** Milliseconds to wait for a newer input before starting, as between keystrokes. */
  delay?: number;
}

function start<Which extends Name>(
  name: Which,
  input: JobInput<AnalysisJobs, Which>,
  key: string,
  delay = 0,
): void {
  let run: Run = { input, status: 'running' };
  const isCurrent = (): boolean => useRuns.getState()[key] === run;
  const update = (change: Partial<Run>): void => {
    if (isCurrent()) useRuns.setState({ [key]: (run = { ...run, ...change }) });
  };
  const begin = (): void => {
    if (!isCurrent()) return;
    runJob(
      name,
      input,
      (sent) => update(typeof sent === 'number' ? { progress: sent } : { early: sent }),
      key,
    ).then(
      (value) => update({ status: 'done', value }),
      (error: Error) =>
        update(
          error instanceof Cancelled ? { status: 'cancelled' } : { status: 'failed', error: error.message },
        ),
    );
  };
  useRuns.setState({ [key]: run });
  if (delay > 0) setTimeout(begin, delay);
  else begin();
}

/** Runs a job whenever `input` is a new object, so memoise it. Components that pass the same input share one run. */
export function useJob<Which extends Name>(
  name: Which,
  input: JobInput<AnalysisJobs, Which> | undefined,
  { key = name, delay }: JobOptions = {},
): Job<JobOutput<AnalysisJobs, Which>> {
  const run = useRuns((runs) => (input !== undefined && runs[key]?.input === input ? runs[key] : undefined));
  useEffect(() => {
    if (input !== undefined && useRuns.getState()[key]?.input !== input) start(name, input, key, delay);
  }, [name, input, key, delay]);
  return {
    status: run?.status ?? 'running',
    value: run?.value as JobOutput<AnalysisJobs, Which> | undefined,
    progress: run?.progress,
    early: run?.early,
    error: run?.error,
    cancel: () => running.get(key)?.cancel(),
    retry: () => input !== undefined && start(name, input, key),
  };
}
