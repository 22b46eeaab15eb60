/** Why the page shows no result while an import is unsettled. */
export const HOLDS = {
  reading: 'Reading the ratings…',
  proposed: 'The result appears once you have checked how the ratings are read.',
  waiting: 'Waiting for the second rater.',
  refused: 'The new ratings could not be read. Dismiss the message to go back to your earlier result.',
};

export const READER_NOT_LOADED = 'The part of the page that reads ratings could not be loaded.';
