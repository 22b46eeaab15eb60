/** Rounds half away from zero, after shedding floating-point noise: 0.6000000000000001 is 0.6. */
export function roundTo(value: number, decimals: number): number {
  const scaled = Number((Math.abs(value) * 10 ** decimals).toFixed(8));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** decimals + 0;
}

/** Rounding leaves about 1e-16 where the algebra gives exactly 0, as when one rater is constant. */
export function withoutNoise(value: number): number {
  return Math.abs(value) < 1e-14 ? 0 : value;
}
