const QUOTED = /^["'“”‘’«»](.*)["'“”‘’«»]$/s;
const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** The value of a label that is a number, with a decimal point or comma. */
export function numberIn(label: string): number | undefined {
  const text = label.trim().replace('−', '-');
  const value = NUMBER.test(text) ? Number(text.replace(',', '.')) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Labels with the same key are one: they differ in case, spacing, Unicode form, quotes, a full stop or 1/1.0. */
export function labelKey(label: string): string {
  const text = label
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  const bare = text
    .replace(QUOTED, '$1')
    .trim()
    .replace(/(?<=[^.])\.$/, '');
  return String(numberIn(bare) ?? bare.toLowerCase());
}
