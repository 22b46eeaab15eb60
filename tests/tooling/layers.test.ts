import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryProject } from './project';

const config = readFileSync('.oxlintrc.json', 'utf8').replace(/"(\.\/src\/[^"]+)"/, (_, path) =>
  JSON.stringify(resolve(path)),
);

/** Lints made-up sources with the project's own configuration, and gives the rules that each one breaks. */
function brokenRules(sources) {
  const files = Object.entries(sources).map(([path, text]) => [`src/${path}`, text]);
  const cwd = temporaryProject({ '.oxlintrc.json': config, ...Object.fromEntries(files) });
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json', 'src'], { cwd, encoding: 'utf8' });
  const { diagnostics, number_of_files: linted } = JSON.parse(stdout);
  expect(linted).toBe(files.length);
  const broken = {};
  for (const { filename, code } of diagnostics)
    (broken[filename.slice('src/'.length)] ??= []).push(/\((.*)\)/.exec(code)[1]);
  return broken;
}

const using = (source) => `import { name } from '${source}'; name();`;
const usingType = (source) => `import type { Name } from '${source}'; export type Names = Name[];`;

function expectAllToBreak(rule, sources) {
  expect(brokenRules(sources)).toEqual(
    Object.fromEntries(Object.keys(sources).map((path) => [path, [rule]])),
  );
}

test('a layer imports itself and the layers below it, and no other', () => {
  const levels = {
    stats: 0,
    study: 1,
    importing: 2,
    analysis: 2,
    text: 3,
    report: 4,
    worker: 5,
    state: 6,
    ui: 7,
  };
  const [sources, expected] = [{}, {}];
  for (const from in levels) {
    for (const to in levels) {
      sources[`${from}/uses-${to}.ts`] = using(`../${to}/module`);
      if (from !== to && levels[to] >= levels[from]) expected[`${from}/uses-${to}.ts`] = ['order'];
    }
  }
  expect(brokenRules(sources)).toEqual(expected);
});

test('no form of import reaches a higher layer', () => {
  expectAllToBreak('order', {
    'stats/type.ts': usingType('../study/study'),
    'stats/inlineType.ts': `export type Studies = import('../study/study').Study[];`,
    'stats/dynamic.ts': `void import('../study/study');`,
    'stats/effect.ts': `import '../study/study';`,
    'stats/deep/down/nested.ts': using('../../../study/study'),
    'stats/roundabout.ts': using('./deep/../../../src/study/study.ts'),
    'stats/absolute.ts': using('/src/study/study'),
    'report/worker.ts': `void import('../worker/analysis.worker?worker&inline');`,
  });
});

test('an import cannot hide its target in an expression', () => {
  expectAllToBreak('no-dynamic-require', { 'stats/hidden.ts': `const to = '../ui/App'; void import(to);` });
});

test('code outside the layers neither imports nor is imported', () => {
  expectAllToBreak('order', {
    'helpers/loose.ts': using('../stats/sums'),
    'ui/tooling.ts': using('../tooling/policy'),
    'ui/tests.ts': using('../../tests/support/site'),
  });
});

test('a feature uses the kit and the charts, and only files directly in ui/ compose features', () => {
  expect(
    brokenRules({
      'ui/App.ts': using('./grid/Grid'),
      'ui/grid/kit.ts': using('../kit/fields'),
      'ui/grid/charts.ts': using('../charts/Figure'),
      'ui/grid/parts/own.ts': using('../Grid'),
      'ui/charts/kit.ts': using('../kit/fields'),
    }),
  ).toEqual({});
  expectAllToBreak('order', {
    'ui/grid/sibling.ts': using('../result/ResultCard'),
    'ui/grid/parent.ts': using('../App'),
    'ui/kit/feature.ts': using('../grid/Grid'),
    'ui/charts/feature.ts': using('../grid/Grid'),
  });
});

test('formats and messages are open to every layer above stats, and lead nowhere else', () => {
  expect(
    brokenRules({
      'study/format.ts': using('../text/format'),
      'importing/messages.ts': using('../text/messages/files'),
      'text/messages/format.ts': using('../format'),
      'text/messages/limits.ts': using('../../study/limits'),
      'text/messages/type.ts': usingType('../../importing/parse/sheet'),
    }),
  ).toEqual({});
  expectAllToBreak('order', {
    'stats/format.ts': using('../text/format'),
    'study/lookalike.ts': using('../text/formatting'),
    'text/format.ts': using('./names'),
    'text/messages/engine.ts': using('../../analysis/estimate'),
    'text/messages/higherType.ts': usingType('../../state/store'),
  });
});

test('no module passes on the names of another', () => {
  expectAllToBreak('no-reexport', {
    'study/named.ts': `export { name } from './other';`,
    'study/all.ts': `export * from './other';`,
    'study/type.ts': `export type { Name } from './other';`,
    'study/twoSteps.ts': `import { name } from './other'; export { name as renamed };`,
    'study/alias.ts': `import { name } from './other'; export const alias = name;`,
    'study/default.ts': `import { name } from './other'; export default name;`,
  });
});

test('cycles are caught, through types and dynamic imports too', () => {
  expectAllToBreak('no-cycle', {
    'study/a.ts': using('./b'),
    'study/b.ts': using('./a'),
    'study/typeA.ts': usingType('./typeB'),
    'study/typeB.ts': usingType('./typeA'),
  });
  expect(
    brokenRules({
      'state/lazy.ts': `void import('./middle');`,
      'state/middle.ts': usingType('./last'),
      'state/last.ts': using('./lazy'),
      'state/bystander.ts': `void import('./middle');`,
      'state/inlineType.ts': `export type Names = import('./typed').Names[];`,
      'state/typed.ts': usingType('./inlineType'),
    }),
  ).toEqual({ 'state/lazy.ts': ['no-dynamic-cycle'], 'state/inlineType.ts': ['no-dynamic-cycle'] });
});

test.each([
  ['no-restricted-imports', using('react')],
  ['no-restricted-globals', 'document.close();'],
  ['no-restricted-properties', 'Math.random();'],
])('the layers below the workers are free of the page and of chance: %s', (rule, source) => {
  const layers = ['stats', 'study', 'importing', 'analysis', 'text', 'report'];
  expectAllToBreak(rule, Object.fromEntries(layers.map((layer) => [`${layer}/module.ts`, source])));
});
