import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { siteAddress } from '../support/site';

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  globalSetup: './serve.ts',
  outputDir: `../../test-results/${port}`,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  use: {
    baseURL: siteAddress(port),
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    actionTimeout: 20_000,
    launchOptions,
  },
});
