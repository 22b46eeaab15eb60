// @vitest-environment happy-dom
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { choose, expectText, find, open, press, region, withPage } from './page';
import { currentStudy } from '../../src/state/store';
import { lazyPanel } from '../../src/ui/kit/lazyPanel';
import { SCREEN, studyOf } from '../support/studies';

withPage();

test('the page opens on an example with one interval, and the others are a click away', async () => {
  expect(screen.getByText('Example')).toBeVisible();
  expect(region('Result')).toHaveTextContent(
    /0\.68 95% CI 0\.52 to 0\.81.*Substantial.*185 of 200 \(92\.5%\)/,
  );
  expect(region('Result')).toHaveTextContent('No difference with two categories');
  expect(screen.getAllByRole('combobox', { name: /Weights|Interval|Level|Scale|Coefficient/ })).toHaveLength(
    1,
  );
  expect(screen.queryByRole('region', { name: 'Overview' })).toBeNull();
  await press('More');
  // 0.6842 ± 1.96 × √(0.925 × 0.075 / 200) / 0.2375
  await expectText('Result', /simple formula0\.531 to 0\.838/);
});

test('a finding goes with the edit that outdates it, and opens to its reasons', async () => {
  open(studyOf('4 8 / 7 181', SCREEN));
  await press(/dominant|rare/i);
  expect(region('Result')).toHaveTextContent('“Exclude” makes up 94%');
  open(studyOf('45 5 / 5 45', SCREEN));
  expect(region('Result')).not.toHaveTextContent('makes up');
  await expectText('Result', 'Nothing stands out');
});

test('weights show their order, and the unweighted kappa stays in view', async () => {
  await press('Examples');
  await press('Include, maybe or exclude');
  await choose('Weights', 'Quadratic');
  await expectText('Result', 'Exclude < Maybe < Include');
  // po = 123/150, pe = (25·23 + 21·21 + 104·106)/150²
  await expectText('Result', /Unweighted.*0\.61/);
  await choose('Weights', 'Custom');
  expect(await find('textbox', 'Weight of Include against Maybe')).toHaveValue('0.75');
});

test('the arrow keys move between the tabs, which is no step to undo', async () => {
  await press('Report', 'tab');
  await userEvent.keyboard('{ArrowLeft}');
  expect(screen.getByRole('tab', { name: 'Working', selected: true })).toHaveFocus();
  await expectText('In depth', '0.9250−0.76251−0.7625=0.684');
  expect(currentStudy().settings.tab).toBe('working');
  expect(screen.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a typed table’s rater is marked as the reference, and the positive category is beside the accuracy', async () => {
  open(studyOf('170 10 / 8 12', { labels: ['Benign', 'Malignant'], tab: 'details' }));
  await press(/a reference standard\?/);
  await choose('Rater A is', 'A reference standard');
  await expectText('In depth', /reference/);
  await find('combobox', 'Positive category');
  expect(region('In depth')).not.toHaveTextContent('Sensitivity');
  await choose('Positive category', 'Malignant');
  // 12 of 20, and 170 of 180
  await expectText('In depth', /Sensitivity.{0,30}60\.0%.*Specificity.{0,30}94\.4%/);
});

test('the other pages leave the study as it was', async () => {
  open(studyOf('30 12 / 8 50'));
  await press('Check a paper');
  await find('region', 'Check a paper');
  expect(screen.queryByRole('region', { name: 'Result' })).toBeNull();
  await press('Calculate');
  expect(region('Result')).toHaveTextContent('0.58');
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
  expect(region('Result')).toHaveTextContent('0.68');
  isBroken = false;
  await press('Try again');
  expect(screen.getByText('Mended')).toBeVisible();
});
