// @vitest-environment happy-dom
import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { expectText, find, open, press, region, withPage } from './page';
import { overviewForest } from '../../src/report/overviewForest';
import { ForestPlot } from '../../src/ui/charts/ForestPlot';
import { DataTable } from '../../src/ui/kit/DataTable';
import { overviewFor, rowsOf, studyOf, variablesStudy } from '../support/ratings';

withPage();

/** Two raters who use two categories equally, so that kappa is 2po − 1. */
const agreeingOn = (items) =>
  rowsOf(`${items / 2}*11 ${items / 2}*22 ${50 - items / 2}*12 ${50 - items / 2}*21`);

function named(study, ...names) {
  return { ...study, variables: study.variables.map((variable, at) => ({ ...variable, name: names[at] })) };
}

const DOMAINS = named(
  variablesStudy([90, 64, 96, 70].map(agreeingOn)),
  'Selection',
  'Blinding',
  'Attrition',
  'Overall',
);

const rowNames = () =>
  within(region('Overview'))
    .getAllByRole('rowheader')
    .map(({ textContent }) => textContent);

test('a heading sorts the rows up, down and back, and the pooled row stays last', async () => {
  open(DOMAINS);
  await find('rowheader', 'Pooled');
  for (const order of [
    'Blinding Overall Selection Attrition',
    'Attrition Selection Overall Blinding',
    'Selection Blinding Attrition Overall',
  ]) {
    await press(/^Cohen’s kappa.*CI/);
    expect(rowNames().join(' ')).toBe(`${order} Pooled`);
  }
});

test('a row opens below, and a weak variable is named while a sound one is open', async () => {
  open(DOMAINS);
  await press('Attrition');
  await expectText('Result', /Attrition 0\.92/);
  expect(screen.getByRole('row', { current: true })).toHaveTextContent(/^Attrition/);
  expect(region('Overview')).toHaveTextContent(/2 of 4 variables need work.*Blinding \(0\.28\)/);
});

test('the offer to leave out “Overall” unticks it, and the pool follows', async () => {
  open(DOMAINS);
  await expectText('Overview', /Pooled[^(]*0\.60 \(/);
  await press('Leave it out of the pool');
  expect(screen.getByRole('checkbox', { name: 'Pool Overall' })).not.toBeChecked();
  await expectText('Overview', /Pooled[^(]*0\.67 \(/);
  expect(screen.queryByRole('button', { name: 'Leave it out of the pool' })).toBeNull();
});

test('a marked cell blanks the overview', async () => {
  open(DOMAINS);
  await find('rowheader', 'Pooled');
  await userEvent.type(screen.getByRole('textbox', { name: 'Rater A 1, Rater B 2' }), 'x');
  expect(region('Overview')).toHaveAttribute('data-blank', 'true');
});

test('stages are pooled and compared only on request, and a second overview is a click away', async () => {
  const rows = [...agreeingOn(70), ...agreeingOn(90)];
  const group = rows.map((_, item) => Math.floor(item / 100));
  open(variablesStudy([rows, rows], { group, areStages: true }));
  await press('By stage');
  await find('rowheader', 'Stage 2');
  expect(rowNames()).toEqual(['Stage 1', 'Stage 2']);
  expect(region('Overview')).not.toHaveTextContent('minus');
  await press('Pool the stages', 'checkbox');
  expect((await find('rowheader', 'All stages')).parentElement).toHaveTextContent('0.60 (');
  await press('Compare two stages', 'checkbox');
  await expectText('Overview', 'Stage 1 minus Stage 2, was −0.40');
});

test('a long table shows its first rows, and the rest on a click', async () => {
  const rows = Array.from({ length: 150 }, (_, row) => [`Code ${row + 1}`, '0.50 (0.30 to 0.70)']);
  render(<DataTable table={{ caption: 'Codes', head: ['Code', 'Kappa'], rows }} />);
  expect(screen.queryByText('Code 101')).toBeNull();
  await press('Show all 150 rows');
  expect(screen.getByText('Code 150').parentElement).toHaveTextContent('0.50 (0.30 to 0.70)');
});

test('a saved figure holds whole names, and names the coefficient of each row where they differ', () => {
  const name = 'Trust in clinicians, and in the wider health system as a whole, after a missed diagnosis';
  const [measured] = studyOf(rowsOf('11 23 33 54 77 89'), { measured: true }).variables;
  const study = named({ ...DOMAINS, variables: [DOMAINS.variables[0], measured] }, name, 'Length');
  const { container } = render(<ForestPlot {...overviewForest(study, [overviewFor(study, 'variable')])} />);
  expect(container).toHaveTextContent(`${name}: Cohen’s kappa0.80 (`);
  expect(container).toHaveTextContent('Length: ICC(2,1)');
});
