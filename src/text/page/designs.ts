export interface Design {
  /** Of the example. */
  title: string;
  /** In public/examples. All its ratings are made up. */
  file: string;
  layout: string;
  gives: string;
}

/** Each kind of study that the page reads, with an example. */
export const DESIGNS: Design[] = [
  {
    title: 'Two raters’ decisions',
    file: 'made-up-decisions.csv',
    layout: 'A row an item, a column a rater',
    gives: 'Cohen’s kappa, and the items to talk through',
  },
  {
    title: 'Several domains',
    file: 'made-up-domains.csv',
    layout: 'A column for each domain and rater',
    gives: 'A kappa for each domain, and pooled',
  },
  {
    title: 'Five coders with gaps',
    file: 'made-up-coders.csv',
    layout: 'A column a coder, blank where not rated',
    gives: 'Krippendorff’s alpha, each pair, and who stands apart',
  },
  {
    title: 'Measurements',
    file: 'made-up-measurements.csv',
    layout: 'A column of numbers for each rater',
    gives: 'The ICC, measurement error and a Bland–Altman plot',
  },
  {
    title: 'Screening in stages',
    file: 'made-up-stages.csv',
    layout: 'A column, sheet or file names the stage',
    gives: 'A kappa for each stage, with its own raters',
  },
  {
    title: 'Several labels an item',
    file: 'made-up-labels.csv',
    layout: 'Cells such as “Cost; Trust”',
    gives: 'A kappa for each label, pooled kappa and MASI alpha',
  },
  {
    title: 'Models against people',
    file: 'made-up-models.csv',
    layout: 'A column for each person and model',
    gives: 'Which models agree as well as the people do',
  },
  {
    title: 'Two readings a reader',
    file: 'made-up-sessions.csv',
    layout: 'Columns such as KT_time1, KT_time2',
    gives: 'Agreement within and between readers',
  },
];
