import type { Printed, Span } from './printed';

/** The values that each figure can take, given those that were printed. Positives are counts. */
export interface Implied {
  agreement: Span;
  chance: Span;
  /** Absent when chance agreement is 100%. */
  kappa?: Span;
  positivesA?: Span;
  positivesB?: Span;
  /** The rarer of two categories' share of all the ratings. */
  prevalence?: Span;
}

/** Floating-point noise must not lose a value that lies exactly on an edge. */
const slack = (value: number): number => 1e-9 + 1e-14 * Math.abs(value);

export const wholeSpan = ([least, most]: Span): Span => [
  Math.ceil(least - slack(least)),
  Math.floor(most + slack(most)),
];

export const overlap = (...spans: Span[]): Span => [
  Math.max(...spans.map(([least]) => least)),
  Math.min(...spans.map(([, most]) => most)),
];

export const scaled = ([least, most]: Span, factor: number): Span => [least * factor, most * factor];

export const complement = ([least, most]: Span): Span => [1 - most, 1 - least];

export const widened = (span: Span | undefined, value: number): Span =>
  span ? [Math.min(span[0], value), Math.max(span[1], value)] : [value, value];

/** The disagreement that was seen, the disagreement due by chance, and their ratio, which is 1 − kappa. */
export interface Disagreements {
  observed: Span;
  expected: Span;
  ratio?: Span;
}

/** Narrows each kind of disagreement by what the other and kappa say of it. */
export function disagreementsOf({ agreement, chance, kappa }: Printed): Disagreements {
  const observed = complement(agreement?.span ?? [0, 1]);
  const expected = complement(chance?.span ?? [0, 1]);
  if (!kappa) return { observed, expected };
  const ratio = complement(kappa.span);
  return {
    observed: overlap(observed, [ratio[0] * expected[0], ratio[1] * expected[1]]),
    expected: overlap(expected, [observed[0] / ratio[1], ratio[0] > 0 ? observed[1] / ratio[0] : 1]),
    ratio,
  };
}
