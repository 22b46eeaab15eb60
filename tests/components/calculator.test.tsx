// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useStore } from '../../src/state/store';
import WorkingPanel from '../../src/ui/explain/WorkingPanel';
import { TableView } from '../../src/ui/grid/TableView';
import { lazyPanel } from '../../src/ui/kit/lazyPanel';
import { ResultCard } from '../../src/ui/result/ResultCard';
import { ShareBar } from '../../src/ui/sharing/ShareBar';

const cell = (row, column) => screen.getByRole('textbox', { name: `Rater A ${row}, Rater B ${column}` });
const counts = () => screen.getAllByRole('textbox', { name: /^Rater . .*, Rater/ }).map(({ value }) => value);
const result = () => screen.getByRole('region', { name: 'Result' });
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const type = async (keys) => {
  await userEvent.click(cell('Include', 'Include'));
  await userEvent.keyboard(`{Control>}a{/Control}${keys}`);
};

beforeEach(() => {
  useStore.setState(useStore.getInitialState(), true);
  render(
    <>
      <ShareBar />
      <TableView />
      <section aria-label="Result">
        <ResultCard />
      </section>
    </>,
  );
});
afterEach(cleanup);

test('the page opens on an example, with the textbook interval too', () => {
  expect(screen.getByText('Example')).toBeVisible();
  expect(result()).toHaveTextContent(
    /0\.68 95% CI 0\.52 to 0\.81.*Substantial.*185 of 200 \(92\.5%\).*simple formula: 0\.53 to 0\.84/,
  );
});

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
  expect(result()).toHaveTextContent('0.58');
});

test.each([
  ['-3', /cannot be negative/],
  ['2.5', /whole number/],
  ['1,5', /whole number/],
  ['ten', /not a number/],
  ['1000000000001', /limit is 10¹²/],
])('%s is kept and marked, and no result shows', async (text, reason) => {
  await type(`4{Enter}1{Enter}${text}{Enter}`);
  expect(cell('Include', 'Exclude')).toHaveValue(text);
  expect(cell('Include', 'Exclude')).toBeInvalid();
  expect(cell('Include', 'Exclude')).toHaveAccessibleDescription(reason);
  expect(result()).not.toHaveTextContent(/\d\.\d/);
  expect(screen.getByRole('button', { name: 'Download JSON' })).toBeDisabled();
});

test.each([
  ['1\t2\r\n3\t4\r\n', ['1', '2', '3', '4']],
  ['1\t2\t3\n3\t4\t7\n4\t6\t10', ['1', '2', '3', '4']],
  ['1\tx\n\t1,400', ['1', 'x', '', '1400']],
  ['7\n8', ['7', '', '8', '']],
])('the pasted block %j fills the grid', async (block, filled) => {
  await userEvent.click(cell('Include', 'Include'));
  await userEvent.paste(block);
  expect(counts()).toEqual(filled);
});

test('categories are added, renamed, moved, merged and removed without losing other counts', async () => {
  await type('20{Enter}5{Enter}10{Enter}165');
  await press('Add category');
  await userEvent.tripleClick(screen.getByLabelText('Name of category 3'));
  await userEvent.keyboard('Maybe');
  await userEvent.type(cell('Maybe', 'Exclude'), '7');
  await press('Edit categories');
  await press('Move Maybe up');
  expect(counts().join()).toBe('20,,10,,,7,5,,165');
  await userEvent.selectOptions(screen.getByLabelText('Merge Maybe into'), 'Include');
  expect(counts().join()).toBe('20,17,5,165');
  await press('Undo');
  await press('Remove Maybe');
  expect(counts().join()).toBe('20,10,5,165');
  expect(result()).not.toHaveTextContent('Left out');
  await press('Swap raters');
  expect(counts().join()).toBe('20,5,10,165');
  await press('Clear');
  expect(result()).toHaveTextContent('The table is empty');
});

test('weights show their order, and the unweighted kappa stays in view', async () => {
  await press('Examples');
  await press('Include, maybe or exclude');
  await userEvent.selectOptions(screen.getByLabelText('Weights'), 'Quadratic');
  expect(await screen.findByText(/Order: Exclude < Maybe < Include/)).toBeVisible();
  // po = 123/150, pe = (25·23 + 21·21 + 104·106)/150²
  expect(result()).toHaveTextContent('Unweighted kappa: 0.61');
  await userEvent.selectOptions(screen.getByLabelText('Weights'), 'Custom');
  expect(await screen.findByLabelText('Weight of Include against Maybe')).toHaveValue('0.75');
});

test('an unknown order is asked about before any weighting', async () => {
  await press('Add category');
  await userEvent.selectOptions(screen.getByLabelText('Weights'), 'Linear');
  expect(result()).not.toHaveTextContent('linear weights');
  await press('Use this order');
  expect(result()).toHaveTextContent('linear weights');
});

test('the working has the user’s numbers, and the box takes po and pe', async () => {
  const { container } = render(<WorkingPanel />);
  expect(container).toHaveTextContent('0.9250−0.76251−0.7625=0.684');
  expect(container).toHaveTextContent('κ = 0.750');
  await userEvent.type(screen.getByLabelText('Chance agreement, pe'), '7', {
    initialSelectionStart: 0,
    initialSelectionEnd: 3,
  });
  expect(container).not.toHaveTextContent('κ = 0.750');
});

test('a panel that throws leaves the rest working, and can be tried again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  let isBroken = true;
  const Fragile = () => {
    if (isBroken) throw new Error('Broken');
    return 'Mended';
  };
  const Panel = lazyPanel(async () => ({ default: Fragile }));
  render(<Panel />);
  expect(await screen.findByRole('alert')).toHaveTextContent('Your data are intact');
  expect(result()).toHaveTextContent('0.68');
  isBroken = false;
  await press('Try again');
  expect(screen.getByText('Mended')).toBeVisible();
});
