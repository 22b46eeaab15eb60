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
  error?: string;
}

/** A job as a component sees it. `value` is always that of the current input. */
export interface Job<Value> extends Omit<Run, 'input' | 'value'> {
  value?: Value;
  cancel: () => void;
  retry: () => void;
}

const idle: JobWorker<AnalysisJobs>[] = [];
const running = new Map<Name, JobWorker<AnalysisJobs>>();
const useRuns = create<Partial<Record<Name, Run>>>(() => ({}));

/** Each job gets a worker to itself, and a newer request takes the place of a running one of its kind. */
export async function runJob<Which extends Name>(
  name: Which,
  input: JobInput<AnalysisJobs, Which>,
  onProgress?: (progress: number) => void,
): Promise<JobOutput<AnalysisJobs, Which>> {
  running.get(name)?.cancel();
  const lane =
    idle.pop() ?? new JobWorker<AnalysisJobs>(() => import('../worker/analysis.worker?worker&inline'));
  running.set(name, lane);
  try {
    const output = await lane.run(name, input, onProgress as never);
    idle.push(lane);
    return output;
  } catch (error) {
    lane.cancel();
    throw error;
  } finally {
    if (running.get(name) === lane) running.delete(name);
  }
}

function start<Which extends Name>(name: Which, input: JobInput<AnalysisJobs, Which>): void {
  const run: Run = { input, status: 'running' };
  let latest = run;
  const update = (change: Partial<Run>): void => {
    if (useRuns.getState()[name] === latest) useRuns.setState({ [name]: (latest = { ...run, ...change }) });
  };
  useRuns.setState({ [name]: run });
  runJob(name, input, (progress) => update({ progress })).then(
    (value) => update({ status: 'done', value }),
    (error: Error) =>
      update(
        error instanceof Cancelled ? { status: 'cancelled' } : { status: 'failed', error: error.message },
      ),
  );
}

/** Runs a job whenever `input` is a new object, so memoise it. Components that pass the same input share one run. */
export function useJob<Which extends Name>(
  name: Which,
  input: JobInput<AnalysisJobs, Which> | undefined,
): Job<JobOutput<AnalysisJobs, Which>> {
  const run = useRuns((runs) =>
    input !== undefined && runs[name]?.input === input ? runs[name] : undefined,
  );
  useEffect(() => {
    if (input !== undefined && useRuns.getState()[name]?.input !== input) start(name, input);
  }, [name, input]);
  return {
    status: run?.status ?? 'running',
    value: run?.value as JobOutput<AnalysisJobs, Which> | undefined,
    progress: run?.progress,
    error: run?.error,
    cancel: () => running.get(name)?.cancel(),
    retry: () => input !== undefined && start(name, input),
  };
}
