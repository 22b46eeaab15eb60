import fc from 'fast-check';

/** `20 10 / 5 165` as rows of numbers. */
export const tableOf = (text) => text.split('/').map((row) => row.trim().split(/\s+/).map(Number));

export const anyTable = (largest = 5) =>
  fc.integer({ min: 2, max: largest }).chain((k) => {
    const count = fc.oneof(fc.constant(0), fc.nat(6), fc.nat(200));
    const size = { minLength: k, maxLength: k };
    return fc.array(fc.array(count, size), size);
  });

export const SEEDED = { seed: 1960, numRuns: 150 };
