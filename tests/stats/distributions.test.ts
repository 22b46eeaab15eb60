import { expect, test } from 'vitest';
import { fairBinomialLowerTail } from '../../src/stats/distributions';

// R's pbinom(successes, trials, 0.5).
test.each([
  [40, 101, 0.0230220334646714],
  [499_000, 1_000_001, 0.0227501589436816],
  [4_996_838, 10_000_000, 0.0227766969848419],
  [4_996_838, 10_000_001, 0.0227596175441583],
  [499_999_999, 1e9, 0.499987384337393],
  [499_968_377, 1e9, 0.022751076446308],
  [500_020_000, 1e9, 0.897054063114545],
  [499_999_000_000, 1e12, 0.0227501859391727],
])('the chance of at most %d heads in %d tosses is right to six digits', (successes, trials, expected) => {
  expect(fairBinomialLowerTail(successes, trials) / expected).toBeCloseTo(1, 6);
});

test('the far tail keeps its size, down to where a double ends', () => {
  expect(fairBinomialLowerTail(4_952_566, 10_000_001) / 4.88921448024718e-198).toBeCloseTo(1, 4);
  expect(fairBinomialLowerTail(0, 1e12)).toBe(0);
});

test.each([1e2, 1e8, 1e9, 1e12])('by symmetry, half of %d + 1 tosses has a tail of one half', (even) => {
  expect(fairBinomialLowerTail(even / 2, even + 1)).toBeCloseTo(0.5, 12);
});
