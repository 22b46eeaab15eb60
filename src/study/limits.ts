export const LIMITS = {
  categories: 500,
  editableCategories: 30,
  totalCount: 1e12,
  fileBytes: 500e6,
  rows: 10e6,
  columns: 2000,
  unpackedBytes: 500e6,
  raters: 5000,
  /** `Ratings.session` holds a byte. */
  sessions: 255,
  linkWritten: 8000,
  linkRead: 100_000,
  linkUnpackedBytes: 5e6,
} as const;

/** Input that cannot be used. The message is for the user, and names the cause and the place. */
export class InputError extends Error {
  override name = 'InputError';
}
