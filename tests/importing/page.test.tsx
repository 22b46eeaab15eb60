// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, configure, fireEvent, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { importText, useReadingOpen } from '../../src/state/importing';
import { useImport } from '../../src/state/importState';
import { changeData, changeSettings, currentStudy, useStore } from '../../src/state/store';
import { categoriesMerged } from '../../src/study/categoryEdits';
import { ImportControls } from '../../src/ui/import/ImportControls';
import { ImportStatus } from '../../src/ui/import/ImportStatus';
import { ReadingScreen } from '../../src/ui/import/ReadingScreen';
import { tallyIn } from './read';

configure({ asyncUtilTimeout: 10_000 });

const worker = vi.hoisted(() => ({ mood: 'works' }));

vi.mock('../../src/worker/analysis.worker?worker&inline', () => ({
  default: class {
    terminate() {}
    postMessage() {}
  },
}));

vi.mock('../../src/worker/import.worker?worker&inline', async () => {
  const { importJobs } = await import('../../src/worker/importJobs');
  const { answer } = await import('../../src/worker/serve');
  return {
    default: class {
      terminate() {}
      postMessage(request) {
        if (worker.mood === 'crashes') this.onerror();
        if (worker.mood === 'works') void answer(importJobs, request, (data) => this.onmessage({ data }));
      }
    },
  };
});

const SCREENING =
  'id,site,Ann,Bo,final\n1,north,Yes,Yes,Yes\n2,north,No,Maybe,No\n3,south,No,No,No\n4,South,Maybe,Yes,Yes\n5,south,No,No,No';
const before = useStore.getState();

const click = async (name, role = 'button') => user.click(await screen.findByRole(role, { name }));
const choose = async (name, option) =>
  user.selectOptions(await screen.findByRole('combobox', { name }), option);
const expectTally = (tally) => waitFor(() => expect(tallyIn(currentStudy())).toEqual(tally));
const settled = () => waitFor(() => expect(useImport.getState().progress).toBeUndefined());

async function accept() {
  await click('Use this reading');
  await screen.findByRole('button', { name: 'Change the reading' });
}

async function paste(text) {
  await click('Paste ratings');
  fireEvent.change(await screen.findByRole('textbox', { name: 'Ratings' }), { target: { value: text } });
}

async function open(name, text) {
  await user.upload(screen.getByLabelText('Open files'), new File([text], name));
  await settled();
}

function Page() {
  return (
    <>
      {useReadingOpen() && <ReadingScreen />}
      <ImportControls />
      <ImportStatus />
    </>
  );
}

beforeEach(() => {
  worker.mood = 'works';
  useImport.setState({}, true);
  useStore.setState(before, true);
  render(<Page />);
});
afterEach(cleanup);

describe('pasted ratings', () => {
  const PLAIN = 'Ann,Bo\nYes,Yes\nNo,No\nYes,No\nNo,No';

  it('become the study in one Undo step, with a sentence on how they were read', async () => {
    await paste(PLAIN);
    expect(await screen.findByRole('status')).toHaveTextContent('4 items read; raters Ann and Bo');
    expect(useStore.getState().past).toEqual([before.document]);
    act(() => changeData((study) => study));
    expect(screen.getByRole('status')).toHaveTextContent('differs from the file');
  });

  it.each([
    ['TY  - JOUR', 'references'],
    [
      'We asked two nurses to read each of the notes, and they mostly agreed.\nAfterwards a third settled whatever was left over.',
      'sentences',
    ],
    ['{"version": 3}', 'no list of records'],
  ])('stay in the box when they are refused, and leave the work alone: %s', async (text, cause) => {
    await paste(text);
    expect(await screen.findByRole('alert')).toHaveTextContent(cause);
    expect(screen.getByRole('textbox', { name: 'Ratings' })).toHaveValue(text);
    await click('Dismiss');
    expect(useStore.getState()).toMatchObject({ document: before.document, hold: undefined });
  });

  it('hold the result until their labels are matched', async () => {
    await paste('Ann,Bo\nYes,K\nNo,Z\nYes,Z\nNo,Z\nYes,K');
    await click('Missing and merged labels');
    await choose('K', 'Count as Yes');
    await choose('Z', 'Count as No');
    expect(useStore.getState().hold).toBeDefined();
    await accept();
    await expectTally({ 'Yes|Yes': 2, 'No|No': 2, 'Yes|No': 1 });
    expect(useStore.getState().hold).toBeUndefined();
  });

  it('can be read with an open quotation mark as text', async () => {
    await paste('title,Ann,Bo\nOne,y,y\n"Two,n,n\nThree,y,n\nFour,n,n');
    await click('Read quotation marks as ordinary text');
    await expectTally({ 'y|y': 1, 'n|n': 2, 'y|n': 1 });
  });

  it.each([
    ['y,y\nn,n\ny,y\nn,n', 'Agreement is perfect'],
    ['y,n\nn,y\ny,y\nn,n', 'near chance'],
  ])('suggest checking the reading when the result is suspect: %#', async (rows, hint) => {
    await paste(`Ann,Bo\n${rows}`);
    expect(await screen.findByText(/Check the reading/)).toHaveTextContent(hint);
  });

  it('can be cancelled while they are read', async () => {
    worker.mood = 'hangs';
    await paste(PLAIN);
    await click('Cancel');
    expect(useStore.getState()).toMatchObject({ document: before.document, hold: undefined });
  });

  it('can be tried again after the worker crashes', async () => {
    worker.mood = 'crashes';
    await paste(PLAIN);
    await screen.findByRole('alert');
    worker.mood = 'works';
    await click('Try again');
    expect(await screen.findByRole('status')).toHaveTextContent('4 items read');
  });
});

describe('the screen', () => {
  beforeEach(() => paste(SCREENING));

  it('changes which columns are the raters', async () => {
    await choose('Role of final', 'Ratings');
    await choose('Role of Bo', 'Left out');
    await accept();
    await expectTally({ 'Yes|Yes': 1, 'No|No': 3, 'Maybe|Yes': 1 });
  });

  it('filters rows, whatever their case', async () => {
    await click('Rows: all');
    await choose('Keep rows by their value in', 'site');
    await click('north', 'checkbox');
    await accept();
    await expectTally({ 'No|No': 2, 'Maybe|Yes': 1 });
  });

  it('marks a label as missing', async () => {
    await click('Missing and merged labels');
    await choose('Maybe', 'Missing');
    await accept();
    await expectTally({ 'Yes|Yes': 1, 'No|No': 2 });
  });

  it('marks a model, and takes stages from a column', async () => {
    await click('2 people');
    await choose('Bo', 'A model');
    await click('Stages: none');
    await user.click(screen.getAllByRole('checkbox', { name: 'site' })[0]);
    await accept();
    expect(currentStudy()).toMatchObject({
      kinds: ['person', 'model'],
      groups: { labels: ['north', 'south'], areStages: true },
    });
  });

  it('keeps merges, weights and its own changes through a second change and an edit of the paste', async () => {
    await choose('Role of site', 'Cluster');
    await accept();
    const code = (label) => currentStudy().variables[0].categories.indexOf(label);
    act(() => changeData((study) => categoriesMerged(study, code('Maybe'), code('Yes'))));
    act(() => changeSettings({ weights: 'linear' }));
    await click('Change the reading');
    await choose('Role of final', 'Item’s title');
    await accept();
    act(() => importText(`${SCREENING}\n6,east,Maybe,No,No`, true));
    await expectTally({ 'Yes|Yes': 2, 'No|No': 2, 'No|Yes': 1, 'Yes|No': 1 });
    expect(currentStudy()).toMatchObject({ clusterName: 'site', settings: { weights: 'linear' } });
  });
});

describe('files opened one at a time', () => {
  const votes = (labels) =>
    `id,vote\n${labels
      .repeat(3)
      .split('')
      .map((label, at) => `record-${101 + 7 * at},${String(label)}`)
      .join('\n')}`;
  const pair = (rows) => `id,Ann,Bo\n${rows.map((row, at) => `record-${101 + 7 * at},${row}`).join('\n')}`;

  it('are put together, past a broken file and a copy', async () => {
    await open('ann.csv', votes('yynn'));
    await open('scan.pdf', '%PDF-');
    await screen.findByText(/is a PDF/);
    await open('ann.csv', votes('yynn'));
    await screen.findByText(/open already/);
    await open('bo.csv', votes('ynnn'));
    await expectTally({ 'y|y': 3, 'y|n': 3, 'n|n': 6 });
    await open('cy.csv', votes('nnny'));
    await accept();
    expect(currentStudy().raters).toEqual(['ann', 'bo', 'cy']);
  });

  it('may each hold several variables', async () => {
    const answers = (rows) => pair(rows).replace('Ann,Bo', 'clear,fair,kind');
    await open('ann.csv', answers(['y,y,n', 'n,y,n', 'y,n,y', 'n,n,n']));
    await open('bo.csv', answers(['y,y,n', 'n,n,n', 'y,n,y', 'y,n,n']));
    await accept();
    expect([currentStudy().raters, currentStudy().variables.length]).toEqual([['ann', 'bo'], 3]);
  });

  it('ask what a file with the same headers is', async () => {
    await open('pilot.csv', pair(['y,y', 'n,n', 'y,n', 'n,n']));
    await open('main.csv', pair(['y,y', 'y,y', 'n,y', 'n,n']));
    expect(await screen.findByRole('radio', { name: /new study/ })).toBeChecked();
    await click(/Another stage/, 'radio');
    await accept();
    expect(currentStudy().groups).toMatchObject({ labels: ['pilot', 'main'], areStages: true });
  });
});
