import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium';

const port = Number(process.env.PORT ?? 4173);
const dist = process.env.DIST ?? 'dist';

export default defineConfig({
  outputDir: `../../test-results/${port}`,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  use: {
    // A sub-path, since the built page must work from any.
    baseURL: `http://127.0.0.1:${port}/tools/kappa/`,
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions,
  },
  webServer: {
    command: `npx vite preview --outDir ${dist} --base /tools/kappa/ --host 127.0.0.1 --port ${port} --strictPort`,
    cwd: '../..',
    port,
  },
});
