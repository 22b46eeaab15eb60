import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { replaceStudy, useStore } from '../../src/state/store';
import { App } from '../../src/ui/App';

vi.mock('../../src/worker/jobWorker', async (original) => {
  const { JobWorker, ...rest } = await original();
  const { analysisJobs } = await import('../../src/worker/analysisJobs');
  const { answer } = await import('../../src/worker/serve');
  class SameThread {
    terminate() {}
    postMessage(request) {
      setTimeout(() => void answer(analysisJobs, request, (data) => this.onmessage({ data })));
    }
  }
  return {
    ...rest,
    JobWorker: class extends JobWorker {
      constructor() {
        super(async () => ({ default: SameThread }));
      }
    },
  };
});

/** Renders the whole page for each test, with its jobs run in the same thread. */
export function withPage() {
  beforeEach(() => {
    useStore.setState(useStore.getInitialState(), true);
    render(<App />);
  });
  afterEach(cleanup);
}

// The first test to need a part of the page also waits for it to be compiled.
const PATIENT = { timeout: 15_000 };

export const open = (study) => act(() => replaceStudy(study));
export const region = (name) => screen.getByRole('region', { name });
export const find = (role, name) => screen.findByRole(role, { name }, PATIENT);
export const press = async (name, role = 'button') => userEvent.click(await find(role, name));
export const choose = async (name, option) => userEvent.selectOptions(await find('combobox', name), option);
export const expectText = (name, text) =>
  waitFor(() => expect(region(name)).toHaveTextContent(text), PATIENT);
