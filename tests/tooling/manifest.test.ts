import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('installing the command brings only the packages that it imports', () => {
  const command = readFileSync('src/tooling/serve.ts', 'utf8');
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(dependencies)).toEqual(command.match(/(?<=from ')(?!node:)[^']+/g).sort());
});

test('the lockfile names no registry, so it installs from any', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
