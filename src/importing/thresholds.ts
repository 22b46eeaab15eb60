// Every cut-off that the importer uses. They decide what is proposed or asked, and never change a chosen reading.

/** How much is looked at, to keep a million rows quick. */
export const SAMPLE = {
  /** The header is looked for this far down, and notes and totals this far up. */
  edgeRows: 40,
  /** Cells of a column with many values. */
  cells: 400,
  /** Rows, in whole items, on which a key is tried. */
  keyRows: 20_000,
  /** Columns tried as the rater, and as the first of a key. */
  candidates: 4,
  /** Columns tried in a key. */
  keyCandidates: 12,
  /** Sets of raters tried on the headers. */
  grids: 12,
  /** A larger sheet is not searched for tables of counts. */
  countRows: 600,
};

/** Shares, for "a few", "most" and "all but slips". */
export const SHARE = { few: 0.1, some: 0.25, half: 0.5, most: 0.75, nearlyAll: 0.9, allButSlips: 0.97 };

export const SIZE = {
  /** With fewer rows, every column looks like a list of IDs. */
  enoughRows: 12,
  /** More distinct values than this are no longer a short scale. */
  shortScale: 12,
  /** More distinct numbers than this are measurements. */
  longScale: 21,
  /** Cells that are longer on average, and seldom repeat, are free text. */
  labelLength: 40,
  keyColumns: 4,
  /** In a rater's name within a header. */
  nameWords: 4,
  /** With more raters, one who has labels of their own, or sides with the rest, is no surprise. */
  comparedRaters: 20,
  /** Fewer coincidences than this may be chance. */
  evidence: 5,
  /** A number is far out when the gap before it is this many times the range of the others. */
  farGap: 3,
};

/** How many of each the screen gets. */
export const SHOWN = { rows: 12, lines: 5, values: 60, ratings: 12, ratedOnce: 1000, others: 6 };

/** Points by which proposals are ranked. Structure gives the base, and header words add to it or take from it. */
export const POINTS = {
  /** A tool's export, or a table of counts. */
  recognised: 12,
  tallies: 8,
  raterRows: 6,
  joined: 6.5,
  grid: 6,
  wide: 4,
  long: 3,
  unnamedRaters: 2,
  strong: 3,
  fair: 2,
  slight: 1,
  hint: 0.5,
};
