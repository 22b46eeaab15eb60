import { quoted } from '../format';

/** Why what was typed into a field cannot be used. */
export const PROBLEMS = {
  notCount: 'This is not a number',
  negativeCount: 'A count cannot be negative',
  brokenCount: 'A count must be a whole number',
  fullStop: 'Write the count without a full stop',
  strayComma: 'A comma in a count must be followed by three digits',
  tooManyItems: 'The limit is 10¹² items in a table',
  notNumber: 'Enter a number',
  notWhole: 'Enter a whole number',
  unclearComma: 'Use a full stop for decimals, and no comma for thousands',
  below: (least: number): string => `The least is ${least}`,
  above: (most: number): string => `The most is ${most}`,
  noName: 'Enter a name',
  nameTaken: 'That name is taken',
  equalScores: 'The scores must differ',
};

export const PASTE_NOT_LOADED =
  'The part of the page that reads a paste could not be loaded. Please try again.';

export const LINK_NOT_LOADED =
  'The part of the page that handles links could not be loaded. Please try again.';

export const cellProblem = (problem: string, text: string, cell: string): string =>
  `${problem}: ${quoted(text)} at ${cell}.`;
