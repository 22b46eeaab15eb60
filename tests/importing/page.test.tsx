// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { useImport } from '../../src/state/importing';
import { changeData, currentStudy, useStore } from '../../src/state/store';
import { ImportControls } from '../../src/ui/import/ImportControls';
import { ImportStatus } from '../../src/ui/import/ImportStatus';
import { tallyIn } from './read';

const worker = vi.hoisted(() => ({ mood: 'works' as 'works' | 'crashes' | 'hangs' }));

vi.mock('../../src/worker/import.worker?worker&inline', async () => {
  const { importJobs } = await import('../../src/worker/importJobs');
  const { answer } = await import('../../src/worker/serve');
  return {
    default: class {
      onmessage?: (event: unknown) => void;
      onerror = (): void => {};
      terminate(): void {}
      postMessage(request: never): void {
        if (worker.mood === 'crashes') this.onerror();
        if (worker.mood === 'works') void answer(importJobs, request, (data) => this.onmessage?.({ data }));
      }
    },
  };
});

const SCREEN =
  'id,stage,Ann,Bo,final\n1,pilot,Yes,Yes,Yes\n2,pilot,No,Maybe,No\n3,full,No,No,No\n4,full,Maybe,Yes,Yes\n5,full,No,No,No';
const before = useStore.getState();

const click = async (name: string | RegExp): Promise<void> =>
  user.click(await screen.findByRole('button', { name }));
const choose = async (name: string | RegExp, option: string): Promise<void> =>
  user.selectOptions(await screen.findByRole('combobox', { name }), option);
const expectTally = (tally: Record<string, number>): Promise<void> =>
  waitFor(() => expect(tallyIn(currentStudy())).toEqual(tally));

async function paste(text: string): Promise<void> {
  await click('Paste ratings');
  fireEvent.change(screen.getByRole('textbox', { name: 'Ratings' }), { target: { value: text } });
}

beforeEach(() => {
  worker.mood = 'works';
  useStore.setState(before, true);
  useImport.setState({}, true);
  render(
    <>
      <ImportControls />
      <ImportStatus />
    </>,
  );
});
afterEach(cleanup);

describe('pasted ratings', () => {
  it('become the study in one Undo step, with a sentence on how they were read', async () => {
    await paste(SCREEN);
    expect(await screen.findByRole('status')).toHaveTextContent(
      /5 items read; all rated by both Ann and Bo; “final” left out/,
    );
    expect(useStore.getState().past).toEqual([before.document]);
    act(() => changeData((study) => study));
    expect(screen.getByRole('status')).toHaveTextContent('differs from the file');
  });

  it('stay in the box when they are refused, and leave the work alone', async () => {
    await paste('TY  - JOUR');
    expect(await screen.findByRole('alert')).toHaveTextContent('references');
    expect(screen.getByRole('textbox', { name: 'Ratings' })).toHaveValue('TY  - JOUR');
    expect(useStore.getState()).toMatchObject({ document: before.document, hold: undefined });
  });

  it('hold the result until their labels are matched', async () => {
    await paste('Ann,Bo\nYes,K\nNo,Z\nYes,Z\nNo,Z\nYes,K');
    await choose('“K” means', 'Yes');
    await choose('“Z” means', 'No');
    expect(useStore.getState().hold).toBeDefined();
    await click('Match the labels');
    await expectTally({ 'Yes|Yes': 2, 'No|No': 2, 'Yes|No': 1 });
    expect(useStore.getState().hold).toBeUndefined();
  });

  it('can be cancelled while they are read', async () => {
    worker.mood = 'hangs';
    await paste(SCREEN);
    await click('Cancel');
    expect(useStore.getState()).toMatchObject({ document: before.document, hold: undefined });
  });

  it('can be tried again after the worker crashes', async () => {
    worker.mood = 'crashes';
    await paste(SCREEN);
    await screen.findByRole('alert');
    worker.mood = 'works';
    await click('Try again');
    expect(await screen.findByRole('status')).toHaveTextContent('5 items read');
  });
});

describe('the review step', () => {
  beforeEach(async () => {
    await paste(SCREEN);
    await click(/how it was read/);
  });

  it('changes which columns are the raters', async () => {
    await choose('Use of final', 'Ratings');
    await waitFor(() => expect(currentStudy().raters).toHaveLength(3));
    await choose('Use of Bo', 'Not used');
    await expectTally({ 'Yes|Yes': 1, 'No|No': 3, 'Maybe|Yes': 1 });
  });

  it('filters rows', async () => {
    await choose('Keep only rows by', 'stage');
    await choose('With the value', 'full');
    await expectTally({ 'No|No': 2, 'Maybe|Yes': 1 });
  });

  it('marks a label as missing', async () => {
    await click('Missing codes and merged labels');
    await choose(/“Maybe”/, 'Missing');
    await expectTally({ 'Yes|Yes': 1, 'No|No': 2 });
  });

  it('reorders the categories', async () => {
    await click('Order and unused levels');
    await click('Move Maybe down');
    await waitFor(() =>
      expect(currentStudy().variables[0]).toMatchObject({
        categories: ['No', 'Yes', 'Maybe'],
        orderGiven: true,
      }),
    );
  });
});
