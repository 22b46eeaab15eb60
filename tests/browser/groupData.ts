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
