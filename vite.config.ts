import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { componentStyles, withoutPreloading } from './src/tooling/componentStyles.ts';
import { licences, manifestIn } from './src/tooling/licences.ts';
import { hostedPolicy, singleFile, withoutEval } from './src/tooling/policy.ts';
import { publicFiles } from './src/tooling/publicFiles.ts';

const root = import.meta.dirname;

const command: ViteUserConfig = { build: { ssr: 'src/tooling/serve.ts', outDir: 'build' }, publicDir: false };

/** Tests that need programs other than Node, such as R and browsers. `--mode external` runs them. */
const EXTERNAL_TESTS = 'tests/**/*.external.test.ts';

function page(mode: string): ViteUserConfig {
  const isOffline = mode === 'offline';
  return {
    base: './',
    define: { 'import.meta.env.VERSION': JSON.stringify(manifestIn(root).version) },
    plugins: [
      react(),
      licences(root),
      publicFiles(root),
      componentStyles(),
      withoutPreloading(),
      withoutEval(),
      isOffline ? singleFile('kappa-calculator.html') : hostedPolicy(),
    ],
    // Otherwise the development server finds the workers' libraries late, and reloads the page in mid-import.
    optimizeDeps: { entries: ['index.html', 'src/worker/*.worker.ts'] },
    worker: { plugins: () => [withoutEval()] },
    build: {
      emptyOutDir: !isOffline,
      cssCodeSplit: false,
      // A failed preload could not be tried again.
      modulePreload: false,
      chunkSizeWarningLimit: 2500,
      rolldownOptions: { output: { codeSplitting: !isOffline } },
    },
    // The caps on time and memory are part of the tests of the limits.
    test: {
      include: mode === 'external' ? [EXTERNAL_TESTS] : ['tests/**/*.test.{ts,tsx}', `!${EXTERNAL_TESTS}`],
      testTimeout: 60_000,
      // Browsers and R are heavy enough to slow each other down.
      fileParallelism: mode !== 'external',
      execArgv: ['--max-old-space-size=1024'],
    },
  };
}

export default defineConfig(({ mode }) => (mode === 'command' ? command : page(mode)));
