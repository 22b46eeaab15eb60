import { expect, test } from '@playwright/test';
import { button, cell, openSamples, result } from './page';

test('a chunk that fails to load leaves the rest working, and can be tried again', async ({ page }) => {
  await page.route('**/assets/{PrevalenceChart,CartesianChart}*', (route) => route.abort());
  await page.goto('./');
  const chart = page.getByRole('region', { name: 'Prevalence' });
  await expect(chart.getByRole('alert')).toContainText('could not be loaded');
  await cell(page, 'Include', 'Include').click();
  await page.keyboard.type('4\n7\n8\n181');
  await expect(result(page)).toContainText('0.31');
  await page.unrouteAll();
  await button(chart, 'Try again').click();
  await expect(page.getByRole('slider').getByText('This table')).toBeVisible();
  await expect(cell(page, 'Exclude', 'Exclude')).toHaveValue('181');
});

test('a worker whose code fails to load can be tried again', async ({ page }) => {
  await page.route('**/assets/{analysis,import}.worker*', (route) => route.abort());
  await page.goto('./');
  await expect(result(page).getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(result(page), 'Try again').click();
  await expect(result(page)).toContainText('dominant category');
  await openSamples(page, 'two-columns.csv');
  await expect(result(page)).toContainText('0.72');
});

test('a crashed worker leaves the estimate, and the interval can be tried again', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(message) {
        if (window.isMended) super.postMessage(message);
        else this.dispatchEvent(new ErrorEvent('error'));
      }
    };
  });
  await page.goto('./#row=20-10&row=5-165&ci=bootstrap&v=1');
  await expect(result(page).getByRole('alert')).toContainText('crashed');
  await expect(result(page)).toContainText('0.68');
  await page.evaluate(() => (window.isMended = true));
  await button(result(page), 'Try again').click();
  await expect(result(page)).toContainText('95% CI');
});

test('a slow interval can be cancelled and started again', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(message) {
        if (window.isMended) super.postMessage(message);
      }
    };
  });
  await page.goto('./#row=20-10&row=5-165&ci=bootstrap&v=1');
  await button(result(page), 'Cancel').click();
  await page.evaluate(() => (window.isMended = true));
  await button(result(page), 'Start again').click();
  await expect(result(page)).toContainText('95% CI');
});

test('a refused clipboard offers the text to copy by hand', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.write = () => Promise.reject(new Error('Denied'))));
  await page.goto('./');
  await button(page, 'Copy link').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(/#row=20-10&row=5-165.*v=1$/);
});
