import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

const read = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));

export const referenceFile = (name) => read('tests/fixtures/reference', name);

/** The made-up cases, and those of the folder named by PUBLISHED_REFERENCE, which must then hold the file. */
export function referenceCases(name) {
  const folder = process.env.PUBLISHED_REFERENCE;
  const hasPublished = folder && ['two-raters', 'many-raters', 'icc'].includes(name);
  return [...referenceFile(name).cases, ...(hasPublished ? read(folder, name).cases : [])];
}

/** `null` in a reference file means undefined. */
export function expectClose(actual, expected, what = '', relative = 1e-9, absolute = 1e-12) {
  if (expected === null) return expect(actual ?? null, what).toBeNull();
  expect(actual, what).toBeTypeOf('number');
  expect(Math.abs(actual - expected), `${what}: ${actual} against ${expected}`).toBeLessThanOrEqual(
    relative * Math.abs(expected) + absolute,
  );
}

export const expectP = (actual, expected, what = 'p') => expectClose(actual, expected, what, 1e-6, 1e-300);
