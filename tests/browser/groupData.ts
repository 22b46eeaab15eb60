import { copiedRatings, randomSource } from '../coverage/simulate';

const csv = (rows) => rows.map((row) => row.join(',')).join('\n');

/** One character a rater and `_` for a gap, as in `111 1_2`, under the names Ann, Bo, Cy and Di. */
export const ratingsCsv = (rows) => csv([['Ann', 'Bo', 'Cy', 'Di'].slice(0, rows[0].length), ...rows]);

/** Made-up screening decisions in two stages at twelve sites, by raters who copy the truth this reliably. */
export function screeningCsv(copies) {
  const random = randomSource(1);
  const rows = Array.from({ length: 180 }, (_, item) => [
    `r${item}`,
    `Site ${item % 12}`,
    item < 60 ? 'Pilot' : 'Main',
    ...copiedRatings(random, 0.3, copies).map((yes) => (yes ? 'Include' : 'Exclude')),
  ]);
  return csv([['id', 'site', 'stage', ...copies.map((_, rater) => `Rater ${rater + 1}`)], ...rows]);
}

/** Made-up lengths, which the second rater measures 1.5 higher. */
export function lengthsCsv(items) {
  const { normal } = randomSource(2);
  const rows = Array.from({ length: items }, () => {
    const length = 50 + 10 * normal();
    return [0, 1.5].map((bias) => (length + bias + 2 * normal()).toFixed(2));
  });
  return csv([['Rater 1', 'Rater 2'], ...rows]);
}
