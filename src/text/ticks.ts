/** A round number on an axis, without the noise of its binary form. */
export function tickText(tick: number): string {
  const round = Number(tick.toPrecision(12));
  const isPlain = round === 0 || (Math.abs(round) >= 1e-5 && Math.abs(round) < 1e9);
  return (isPlain ? String(round) : round.toExponential()).replaceAll('-', '−').replace('+', '');
}
