import {
  afterImport,
  choosing,
  EMPTY_TABLE,
  exporting,
  following,
  importing,
  INTERVAL,
  onPage,
  OVERVIEW,
  pasting,
  PLOT,
  showing,
  tableLink,
  typing,
} from './actions';
import * as files from './importData';
import * as studies from './studyData';

const { SEED } = studies;
const wide = (rows) => files.wideCsv(rows, SEED);

// Each of these gives a function from a size to a trial.
const onTable = (action, settings) => (k) => onPage(tableLink(k, settings), action);
const file =
  (make, end, name = 'ratings.csv') =>
  (size) =>
    importing(name, make(size), end);
const onStudy = (make, action) => (size) => afterImport(make(size), action);
const link = (make, end) => (size) => onPage(EMPTY_TABLE, following(make(size), end));

const interval = (method, pattern) => choosing('Interval', method, ['.result', pattern]);
/** An interval narrows with the root of the items, and a width of 0.2 takes about 200 here. */
const plan = (kind) =>
  link(
    (items) =>
      `${EMPTY_TABLE}&mode=plan&${kind}&planexpect=0.7&planwidth=${(0.2 * Math.sqrt(200 / items)).toFixed(3)}`,
    ['main', 'simulated studies[^]*SVG'],
  );

/** `[what, usual size, unit, from a size to a trial]`. A table's size is its side. */
// prettier-ignore
export const FEATURES = [
  ['Typing a digit', 3, 'categories', onTable(typing, 'weights=linear&')],
  ['Opening a link', 3, 'categories', link(tableLink, INTERVAL)],
  ['Likelihood interval', 3, 'categories', onTable(interval('likelihood', 'likelihood interval'), 'weights=quadratic&ci=wald&')],
  ['Bootstrap interval', 3, 'categories', onTable(interval('bootstrap', 'ootstrap.*interval'))],
  ['Prevalence chart, new focus', 3, 'categories', onTable(choosing('Focus category', '1', [PLOT[0], 'of “Category 2”']))],
  ['Chart as PNG', 3, 'categories', onTable(exporting('prevalence as PNG'))],
  ...['Report', 'Details', 'Working'].map((tab) => [`${tab} tab`, 3, 'categories', onTable(showing(tab))]),

  ['Planning, yes or no', 200, 'items', plan('plan=binary&planyes=50')],
  ['Planning, four raters on ordered levels', 200, 'items', plan('plan=ordered&planraters=4')],
  ['Planning, measurements', 200, 'items', plan('plan=measured')],
  ['Checking a paper', 200, 'items', link((items) => `${EMPTY_TABLE}&mode=check&checkn=${items}&checkkappa=0.68&checkpo=92.5`, ['main', 'tables? '])],

  ['Paste', 10_000, 'rows', (rows) => onPage(EMPTY_TABLE, pasting(wide(rows)))],
  ['Long CSV, 2,000 raters', 100_000, 'rows', file((rows) => files.longCsv(rows, 2000, SEED))],
  ['One file a rater', 10_000, 'rows', file((rows) => files.raterCsvs(rows, SEED))],
  ['Raters in rows', 150, 'items', file(studies.raterRowsCsv)],
  ['Counts of raters by category', 10_000, 'rows', file(studies.categoryCountsCsv)],
  ['Workbook', 10_000, 'rows', file((rows) => files.wideWorkbook(rows, SEED), INTERVAL, 'book.xlsx')],
  ['Rayyan zip', 10_000, 'articles', file((rows) => files.rayyanZip(rows, SEED), INTERVAL, 'rayyan.zip')],
  ['JSON Lines', 10_000, 'rows', file((rows) => files.jsonLines(rows, SEED), INTERVAL, 'lines.jsonl')],

  ['Five raters', 10_000, 'items', file(studies.gradesCsv)],
  ['Many categories', 50, 'categories', file(studies.codesCsv)],
  ['Five variables, to the overview', 10_000, 'items', file((rows) => files.domainsCsv(rows, SEED), OVERVIEW)],
  ['Five stages, to the overview', 10_000, 'items', file(studies.stagesCsv, OVERVIEW)],
  ['Four readers in two sessions, to the overview', 1000, 'items', file(studies.sessionsCsv, OVERVIEW)],
  ['Clustered measurements, to the plot', 100_000, 'values', file(studies.clusteredCsv, PLOT)],
  ['Measurements by 5,000 raters', 90_000, 'values', file(studies.crowdMeasurementsCsv)],

  ['New weights, five raters', 10_000, 'items', onStudy(studies.gradesCsv, choosing('Weights', 'quadratic', ['.result', 'quadratic weights.*% CI']))],
  ['Bootstrap, five raters', 1000, 'items', onStudy(studies.gradesCsv, interval('bootstrap', 'ootstrap.*interval'))],
  ['Disagreements tab', 10_000, 'items', onStudy(wide, showing('Disagreements'))],
  ['Disagreements as CSV', 10_000, 'items', onStudy(wide, exporting('Download CSV', 'Disagreements'))],
  ['Copy link, five raters', 1000, 'items', onStudy(studies.gradesCsv, exporting('Copy link'))],
  ['Download JSON', 20, 'variables', onStudy(studies.variablesCsv, exporting('Download JSON'))],
  ['Report tab', 20, 'variables', onStudy(studies.variablesCsv, showing('Report'))],
  ...['Copy for Word', 'Download .docx', 'Results as CSV'].map((name) => [name, 20, 'variables', onStudy(studies.variablesCsv, exporting(name, 'Report'))]),
];
