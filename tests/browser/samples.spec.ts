import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, downloadJson, result } from './page';

const casesIn = (folder) =>
  JSON.parse(readFileSync(`tests/fixtures/${folder}/expected.json`, 'utf8')).map((one) => ({
    ...one,
    folder,
  }));

/** The plain files, which must need no click. */
const AT_ONCE = [
  'two-columns.csv',
  'no-header.tsv',
  'excel-unicode.txt',
  'untidy-labels.csv',
  'from-pandas.csv',
  'ordered-words.csv',
  'ten-point.csv',
  'unused-levels.csv',
  'count-table.tsv',
  'awkward-labels.csv',
  'screening_north.csv',
  'customizations_log.csv',
  'covidence.csv',
  'label-studio.json',
];

/** What must be on the page in place of a number. */
const ASKED = {
  'repeat-1.csv': /item “3” more than once/,
  'different-codes.csv': /Do some of these mean the same/,
  'open-quote.csv': /line 16 /,
  'pressure-in-fives.sav': /SPSS data file/,
};

const near = (value) => (value === null ? null : expect.closeTo(value, 9));

function expectVariables(json, variables) {
  for (const { name, items, labels, order, quadratic: _quadratic, ...values } of variables) {
    const found = variables.length > 1 ? json.variables.find((one) => one.name === name) : json.variables[0];
    const coefficients = Object.fromEntries(
      Object.entries(values).map(([id, value]) => [id, { value: near(value) }]),
    );
    expect(found, name).toMatchObject({ items, coefficients });
    if (labels) expect(found.categories.toSorted()).toEqual(labels.toSorted());
    if (order) expect([order, order.toReversed()]).toContainEqual(found.categories);
  }
}

/** The figures of a design in Download JSON, in the order of the case's `values`. */
const FIGURES = {
  stages: (json) => json.variables.map(({ coefficients }) => coefficients.cohen.value),
  labels: (json) => [json.labelSets[0].coefficients.alpha.value],
  sessions({ overviews: [{ rows }] }) {
    const values = rows.map(({ estimate }) => estimate.value);
    // The readers' names are not shared, and their rows follow the file.
    return [...values.slice(0, 4).sort((a, b) => a - b), ...values.slice(4)];
  },
  models({ overviews: [{ rows }] }) {
    const figures = rows.map(({ estimate, model: { difference, test } }) =>
      test
        ? [estimate.value, difference.value, test.advantageProbability, test.winningRate]
        : [difference.value],
    );
    return [rows[0].model.difference.sides[1].value, ...figures.flat()];
  },
};

for (const { folder, files, kind, variables, values, notShared = [] } of [
  'inputs',
  'studies',
  'exports',
].flatMap(casesIn)) {
  const [first] = files;
  test(`${folder}: ${files.join(' + ')}`, async ({ page }) => {
    await page.goto('.');
    await page
      .getByLabel('Open files')
      .setInputFiles(files.map((name) => `tests/fixtures/${folder}/${name}`));
    if (first in ASKED) {
      await expect(page.getByText(ASKED[first]).first()).toBeVisible();
      await expect(result(page)).not.toContainText(/\d\.\d\d/);
      return;
    }
    const [accept, reopen] = [button(page, 'Use this reading'), button(page, 'Change the reading')];
    await expect(AT_ONCE.includes(first) ? reopen : accept.or(reopen)).toBeVisible();
    if (await accept.isVisible()) {
      await expect(page.locator('main')).not.toContainText(/95% CI/);
      await accept.click();
    }
    await expect(reopen).toBeVisible();
    const json = await downloadJson(page);
    if (variables) expectVariables(json, variables);
    if (values) expect(FIGURES[kind](json)).toEqual(Object.values(values).map(near));
    for (const name of notShared) expect(JSON.stringify(json)).not.toContain(JSON.stringify(name));
    if (variables?.[0].quadratic === undefined) return;
    await page.getByRole('combobox', { name: 'Weights', exact: true }).selectOption('quadratic');
    expectVariables(
      await downloadJson(page),
      variables.map(({ name, items, quadratic }) => ({ name, items, cohen: quadratic })),
    );
  });
}
