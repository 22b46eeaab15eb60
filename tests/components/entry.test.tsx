// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useObstacle } from '../../src/state/results';
import { changeSettings, currentStudy, replaceStudy, useStore } from '../../src/state/store';
import { useView } from '../../src/state/view';
import { withVariable } from '../../src/study/countEdits';
import { fromPatterns } from '../../src/study/patterns';
import { tableStudy } from '../../src/study/tableStudy';
import { TableView } from '../../src/ui/grid/TableView';
import { PositivePicker } from '../../src/ui/kit/PositivePicker';
import WeightsView from '../../src/ui/result/WeightsView';
import { ShareBar } from '../../src/ui/sharing/ShareBar';

const cell = (row, column) => screen.getByRole('textbox', { name: `Rater A ${row}, Rater B ${column}` });
const counts = () => screen.getAllByRole('textbox', { name: /^Rater . .*, Rater/ }).map(({ value }) => value);
const labels = () => currentStudy().variables[0].categories.join();
const button = (name) => screen.findByRole('button', { name });
const press = async (name) => userEvent.click(await button(name));
const type = async (keys) => {
  await userEvent.click(cell('Include', 'Include'));
  await userEvent.keyboard(`{Control>}a{/Control}${keys}`);
};
const openTable = (categories) =>
  act(() =>
    replaceStudy(
      tableStudy(
        [
          [9, 1],
          [2, 8],
        ],
        categories,
      ),
    ),
  );
const Obstacle = () => <output>{useObstacle()}</output>;

beforeEach(() => {
  useStore.setState(useStore.getInitialState(), true);
  render(
    <>
      <ShareBar />
      <TableView />
      <Obstacle />
    </>,
  );
});
afterEach(cleanup);

test('typing into the example starts an empty table, and one Undo brings it back', async () => {
  await type('30');
  expect(counts()).toEqual(['30', '', '', '']);
  expect(screen.queryByText('Example')).toBeNull();
  await press('Undo');
  expect(counts()).toEqual(['20', '10', '5', '165']);
  await press('Redo');
  expect(counts()).toEqual(['30', '', '', '']);
});

test('Enter and the arrows move between cells', async () => {
  await type('30{Enter}8{Enter}12{ArrowDown}50');
  expect(counts()).toEqual(['30', '12', '8', '50']);
});

test.each([
  ['-3', /cannot be negative/],
  ['2.5', /whole number/],
  ['1,5', /whole number/],
  ['ten', /not a number/],
  ['1000000000001', /limit is 10¹²/],
])('%s is kept and marked, and there is no result', async (text, reason) => {
  await type(`4{Enter}1{Enter}${text}{Enter}`);
  expect(cell('Include', 'Exclude')).toHaveValue(text);
  expect(cell('Include', 'Exclude')).toBeInvalid();
  expect(cell('Include', 'Exclude')).toHaveAccessibleDescription(reason);
  expect(document.querySelector('output')).toHaveTextContent('Correct the marked cell');
  expect(await button('Download JSON')).toBeDisabled();
});

test.each([
  ['1\t2\r\n3\t4\r\n', ['1', '2', '3', '4']],
  ['1\t2\t3\n3\t4\t7\n4\t6\t10', ['1', '2', '3', '4']],
  ['1\tx\n\t1,400', ['1', 'x', '', '1400']],
  ['20\t-3\n5\t165', ['20', '-3', '5', '165']],
  ['7\n8', ['7', '', '8', '']],
  ['#row=3-1&row=2-4&v=1', ['3', '1', '2', '4']],
])('the pasted text %j fills the grid', async (block, filled) => {
  await userEvent.click(cell('Include', 'Include'));
  await userEvent.paste(block);
  await waitFor(() => expect(counts()).toEqual(filled));
});

test('categories are added, renamed, moved, merged and removed without losing other counts', async () => {
  await type('20{Enter}5{Enter}10{Enter}165');
  await press('Add category');
  await userEvent.keyboard('Maybe');
  await userEvent.type(cell('Maybe', 'Exclude'), '7');
  await press('Edit categories');
  await press('Move Maybe up');
  expect(counts().join()).toBe('20,,10,,,7,5,,165');
  await userEvent.selectOptions(screen.getByLabelText('Merge Maybe into'), 'Include');
  expect(labels()).toBe('Include,Maybe,Exclude');
  await press('Merge');
  expect(counts().join()).toBe('20,17,5,165');
  expect(await button('Move Exclude up')).toHaveFocus();
  await press('Undo');
  await press('Remove Maybe');
  expect(counts().join()).toBe('20,10,5,165');
  await press('Swap raters');
  expect(counts().join()).toBe('20,5,10,165');
  await press('Clear');
  expect(counts().join()).toBe(',,,');
});

test('Enter keeps a name and Escape drops it, and both go on to the counts', async () => {
  await userEvent.tripleClick(screen.getByLabelText('Name of category 2'));
  await userEvent.keyboard('Out{Enter}');
  expect(cell('Out', 'Include')).toHaveFocus();
  await userEvent.keyboard('{ArrowLeft}Gone{Escape}');
  expect(screen.getByLabelText('Name of category 2')).toHaveValue('Out');
  expect(cell('Out', 'Include')).toHaveFocus();
});

test('Ctrl+Z takes back a new category’s name, and then the category', async () => {
  await press('Add category');
  await userEvent.keyboard('Maybe{Control>}z{/Control}');
  expect(screen.getByLabelText('Name of category 3')).toHaveValue('Category 3');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(labels()).toBe('Include,Exclude');
  expect(await button('Add category')).toHaveFocus();
});

test('only choosing a cell filters the disagreements', async () => {
  act(() => cell('Include', 'Include').focus());
  await userEvent.keyboard('{Tab}{Tab}{Tab}');
  expect(useView.getState().cell).toBeUndefined();
  await userEvent.click(cell('Exclude', 'Include'));
  expect(useView.getState().cell).toEqual({ row: 1, column: 0 });
});

test('an unknown order is asked about, and a skipped level is offered', async () => {
  openTable(['Cat', 'Dog', 'Owl']);
  act(() => changeSettings({ weights: 'linear' }));
  render(<WeightsView />);
  await press('Move Owl earlier');
  await press('Use this order');
  expect(screen.getByText(/Cat < Owl < Dog/)).toBeVisible();

  openTable(['None', 'Mild', 'Severe']);
  act(() => changeSettings({ weights: 'linear' }));
  expect(screen.getByText(/Did the scale also offer “Moderate”/)).toBeVisible();
  await press('Add this level');
  expect(labels()).toBe('None,Mild,Moderate,Severe');
});

test('the positive category starts as a label that means yes, or else unchosen', async () => {
  render(<PositivePicker />);
  const picker = screen.getByLabelText('Positive category');
  expect(picker).toHaveDisplayValue('Include');
  openTable(['Benign', 'Malignant']);
  expect(picker).toHaveDisplayValue('Not chosen');
  await userEvent.selectOptions(picker, 'Malignant');
  expect(currentStudy().variables[0].positive).toBe(1);
});

test('the table of one label cannot be typed into, until it is made a study of its own', async () => {
  const ratings = fromPatterns([
    { raters: [0, 1], codes: [0, 1], count: 5 },
    { raters: [0, 1], codes: [1, 1], count: 3 },
  ]);
  const study = withVariable(tableStudy([], ['cost', 'trust']), { ratings, sets: [[0], [0, 1]] });
  act(() => replaceStudy({ ...study, settings: { ...study.settings, openLabel: 1 } }));
  await userEvent.type(cell('No', 'Yes'), '7');
  expect(counts().join()).toBe('3,,5,');
  expect(await screen.findByText(/for the label “trust”/)).toBeVisible();
  await press('Edit this table alone');
  await userEvent.type(cell('No', 'No'), '7');
  expect(counts().join()).toBe('3,,5,7');
  await press('Undo');
  await press('Undo');
  expect(currentStudy().variables).toBe(study.variables);
});

test('a link offered for copying by hand goes at the next edit', async () => {
  vi.spyOn(navigator.clipboard, 'write').mockRejectedValue(new Error('Refused'));
  await press('Copy link');
  expect((await screen.findByLabelText('Text to copy')).value).toContain('row=20-10');
  await type('3');
  expect(screen.queryByLabelText('Text to copy')).toBeNull();
});

test('a plan has a link even while the table is empty', async () => {
  await press('Clear');
  expect(await button('Copy link')).toBeDisabled();
  act(() => changeSettings({ mode: 'plan' }));
  expect(await button('Copy link')).toBeEnabled();
});
