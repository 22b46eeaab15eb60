import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { licences } from '../../src/tooling/licences';
import { singleFile } from '../../src/tooling/policy';
import { publicFiles } from '../../src/tooling/publicFiles';
import { temporaryProject } from './project';

const library = (name, dependencies = {}) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', dependencies }),
  [`node_modules/${name}/index.js`]: `console.log('${name}');`,
  [`node_modules/${name}/LICENSE`]: `Terms of ${name}.`,
});

const devDependencies = { eager: '1', '@made-up/lazy': '1', background: '1', linter: '1' };
const ICON = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const PROJECT = {
  'package.json': JSON.stringify({ devDependencies }),
  'index.html': `<meta charset="utf-8"><head><link rel="icon" href="/icon.svg"></head>
    <script type="module" src="/src/main.ts"></script>`,
  'public/icon.svg': ICON,
  'public/examples/scans.csv': 'scan,Zoë,Ana',
  'src/style.css': 'p { margin: 0 }',
  'src/main.ts': `import 'eager'; import './style.css'; import('@made-up/lazy');
    import('./job?worker&inline').then(console.log); import('virtual:examples').then(console.log);`,
  'src/job.ts': `import 'background';`,
  ...library('eager', { inner: '1' }),
  ...library('inner'),
  ...library('@made-up/lazy'),
  ...library('background'),
  ...library('linter'),
  ...library('undeclared'),
};

/** Builds a made-up project as one file, and gives what it wrote. */
async function built(changes = {}) {
  const root = temporaryProject({ ...PROJECT, ...changes });
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [licences(root), publicFiles(root), singleFile('page.html')],
    build: {
      copyPublicDir: false,
      cssCodeSplit: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const dist = join(root, 'dist');
  return Object.fromEntries(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name), 'utf8')]));
}

test('the licence list holds eager, lazy, indirect and workers’ libraries, and no development tool', async () => {
  const holders = (await built())['licences.txt'].match(/(?<=Terms of ).*(?=\.)/g);
  expect(holders.sort()).toEqual(['@made-up/lazy', 'background', 'eager', 'inner']);
});

test.each(['eager', '@made-up/lazy', 'background'])(
  'the build stops when %s brings in a library that is not listed',
  async (name) => {
    await expect(built({ [`node_modules/${name}/index.js`]: `import 'undeclared';` })).rejects.toThrow(
      'undeclared is bundled, but its licence is not listed.',
    );
  },
);

test('the single file holds the icon and the examples', async () => {
  const page = (await built())['page.html'];
  expect(page).toContain(`href="data:image/svg+xml;base64,${btoa(ICON)}"`);
  expect(page).toContain('scan,Zoë,Ana');
});
