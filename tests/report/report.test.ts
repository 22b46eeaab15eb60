import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { analyseStudy } from '../../src/analysis/studyAnalysis';
import { estimatesCsv } from '../../src/report/estimatesCsv';
import { cellText } from '../../src/report/model';
import { reportOf } from '../../src/report/report';
import { categoriesMerged } from '../../src/study/categoryEdits';
import { openFacts } from '../../src/text/facts';
import { peopleAnd, rowsOf, studyOf as ofRows, variablesStudy } from '../support/ratings';
import { SCREEN, studyOf } from '../support/studies';
import { DESIGNS, madeUp, paragraphsOf, reportFor, textOf } from './designs';

const methodsOf = (study) => paragraphsOf(study, 'methods');
const resultsOf = (study) => paragraphsOf(study, 'results');
const withFacts = (facts) => studyOf('20 10 / 5 165', { facts });
const csvOf = (study) =>
  Papa.parse(estimatesCsv(study, analyseStudy(study, 'every')), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
const tableOf = (study) => reportFor(study).sections[1].tables[0];

test('the textbook example is reported as in the textbook', () => {
  const study = studyOf('30 10 / 6 354', { ...SCREEN, interval: 'simple', facts: { itemKind: 'records' } });
  expect(resultsOf(study)).toContain(
    'Of 400 records, the raters agreed on 384 (96.0%). Cohen’s kappa was 0.77 (95% CI 0.66 to 0.88), in the “substantial” band of Landis and Koch',
  );
  expect(methodsOf(study)).toContain('simple-formula method (McHugh 2012)');
});

test.each(Object.keys(DESIGNS))(
  '%s: by default there are Methods, Results, one table, one figure and the references',
  (design) => {
    const { sections, figure } = reportFor(DESIGNS[design](1));
    expect(sections.map(({ heading }) => heading)).toEqual(['Methods', 'Results', 'References']);
    expect(sections.flatMap(({ tables }) => tables)).toHaveLength(1);
    expect(figure.caption).toMatch(/\.$/);
  },
);

test('other coefficients come only when ticked, and bring their references', () => {
  const study = studyOf('20 10 / 5 165');
  expect(textOf(study)).not.toMatch(/AC1|Byrt/);
  expect(textOf(study, ['coefficients', 'margins'])).toMatch(/AC1[^]*Byrt T, Bishop J/);
});

test.each([
  ['20 10 / 5 165', 40 / 55, 330 / 345],
  ['4 8 / 7 181', 8 / 23, 362 / 377],
])('%s has its positive and negative agreement in the CSV', (table, positive, negative) => {
  expect(csvOf(studyOf(table, SCREEN)).slice(-2)).toMatchObject([
    { measure: 'Positive agreement (Include)', value: expect.closeTo(positive, 12) },
    { measure: 'Negative agreement (Exclude)', value: expect.closeTo(negative, 12) },
  ]);
});

test('the text assumes nothing that the user has not said', () => {
  expect(textOf(studyOf('20 10 / 5 165', SCREEN))).not.toMatch(
    /independent|pilot|abstract|records|screened|resolved|human|AI|retest/,
  );
  expect(
    methodsOf(
      withFacts({
        independent: true,
        stage: 'abstract',
        itemKind: 'records',
        raterKind: 'reviewers',
        resolution: 'discussion',
      }),
    ),
  ).toMatch(
    /^Two reviewers independently screened the records at the title and abstract stage\..*resolved by discussion\./,
  );
  expect(methodsOf(withFacts({ retest: true }))).toMatch(
    /One rater rated the items twice \(test–retest\)\. Test–retest agreement/,
  );
  expect(methodsOf(withFacts({ ai: true }))).toMatch(
    /One human rater and an AI model.*between model and human/,
  );
  expect(textOf(withFacts({ proxy: true }))).toMatch(
    /between self and proxy reports[^]*the self and proxy reports agreed/,
  );
  expect(resultsOf(withFacts({ pilotItems: 50, pilotKappa: 0.4 }))).toContain(
    'An earlier pilot of 50 items gave κ = 0.40.',
  );
});

test('a fact that does not fit the design is neither asked nor printed', () => {
  const facts = { ai: true, stage: 'abstract', pilotKappa: 0.4, resolution: 'discussion' };
  const study = DESIGNS.measurements(1, {}, { facts });
  expect(openFacts(study)).toMatchObject({ ai: false, stage: false, pilotKappa: false, resolution: false });
  expect(textOf(study)).not.toMatch(/AI|abstract|pilot|discussion/);
  expect(openFacts(DESIGNS.stages(1))).toMatchObject({ stage: false, pilotItems: false, resolution: true });
});

test('the report says how Maybe was handled, and the order behind weights', () => {
  const study = studyOf('9 1 0 / 1 4 1 / 0 1 20', {
    labels: ['Include', 'Maybe', 'Exclude'],
    weights: 'linear',
  });
  expect(methodsOf(study)).toMatch(
    /“Maybe” was kept.*linear weights on the order Exclude < Maybe < Include, in equal steps/,
  );
  expect(methodsOf(categoriesMerged(study, 1, 0))).toContain('“Maybe” was counted as “Include”.');
});

test('a merge and the weights are stated only of the variables that have them', () => {
  const study = variablesStudy([rowsOf('9*11 9*22 12'), rowsOf('6*11 6*22 6*33 12')], { weights: 'linear' });
  study.variables[0].merges = [{ from: '3', into: '2' }];
  expect(methodsOf(study)).toContain('“3” was counted as “2” in V1.');
  expect(methodsOf(study)).toContain(
    'Agreement for V1 was measured with Cohen’s kappa (Cohen 1960). Agreement for V2 was measured with Cohen’s kappa (Cohen 1968), using linear weights',
  );
  expect(textOf(studyOf('20 10 / 5 165', { weights: 'linear' }))).not.toMatch(/weights/);
});

test('custom weights are printed', () => {
  const customWeights = [
    [1, 0.25],
    [0.5, 1],
  ];
  const [methods] = reportFor(
    studyOf('20 10 / 5 165', { ...SCREEN, weights: 'custom' }, { customWeights }),
  ).sections;
  expect(methods.paragraphs[0]).toContain('custom weights');
  expect(methods.tables[0].rows).toEqual([
    ['Include', '1', '0.25'],
    ['Exclude', '0.5', '1'],
  ]);
});

test('the raters who rated are counted, and the ratings an item', () => {
  const study = ofRows(rowsOf('9*11_____ 9*__22___ 9*____11_ 12_____'));
  expect(methodsOf(study)).toMatch(/^Six raters rated.*had 2 ratings each/);
});

test('with gaps, the text’s agreement is the table’s, and each estimate has its own n', () => {
  // The items' shares of agreeing pairs add up to 20 + 10/3 + 10, over 45 items.
  const study = ofRows(rowsOf('20*111 10*122 10*22_ 5*1_2 3*1__'));
  expect(resultsOf(study)).toContain(
    'On 45 items, with 2 to 3 ratings each from 3 raters, pairs of ratings agreed 74.1%',
  );
  expect(textOf(study, ['coefficients'])).toContain('Percent agreement\t45\t0.741');
  expect(csvOf(study).find(({ measure }) => measure === 'Cohen’s kappa')).toMatchObject({
    items: 40,
    raters: 'Rater A and Rater B',
  });
});

test('a pair in the grid is not reported as the pair behind the headline', () => {
  const study = ofRows(rowsOf('50*11_ 40*22_ 10*12_ 3*1_2'), { pair: [0, 2] });
  expect(resultsOf(study)).toContain('Of 100 items, Rater A and Rater B agreed on 90 (90.0%)');
});

test('accuracy is given for every rater, whichever pair is in the grid', () => {
  const rows = rowsOf('6*111 2*121 2*221 9*222 212').map((row) =>
    row.map((code) => (code === '1' ? 'Yes' : 'No')),
  );
  const study = ofRows(rows, { categories: ['Yes', 'No'], kinds: peopleAnd(2, 'reference'), pair: [0, 1] });
  expect(resultsOf(study)).toMatch(
    /Rater A and .*sensitivity for “Yes” was 80\.0%.*Rater B and .*sensitivity for “Yes” was 60\.0%/,
  );
  expect(methodsOf(study)).toContain('taking “Yes” as positive');
  expect(csvOf(study).filter(({ measure }) => measure === 'Sensitivity for “Yes”')).toMatchObject([
    { raters: 'Rater A against Rater C', value: 0.8, items: 10 },
    { raters: 'Rater B against Rater C', value: 0.6 },
  ]);
});

test('sensitivity and positive agreement wait for a positive category', () => {
  const scan = (variable, kinds?) =>
    textOf(studyOf('170 10 / 8 12', { labels: ['Benign', 'Malignant'], kinds }, variable));
  const kinds = ['reference', 'person'];
  expect(scan({}) + scan({}, kinds)).not.toMatch(/sensitiv|specificity|positive/i);
  expect(scan({}, kinds)).toMatch(/detection of “Benign” was 94\.4%.*detection of “Malignant” was 60\.0%/);
  expect(scan({ positive: 1 }, kinds)).toContain('sensitivity for “Malignant” was 60.0%');
  expect(scan({ positive: 1 })).toContain('Positive agreement, on “Malignant”, was 0.57');
});

test('each coefficient and interval cites its own source', () => {
  const methods = (settings) => methodsOf(studyOf('9 1 0 / 1 4 1 / 0 1 20', settings));
  expect(methods({ headline: 'gwet' })).toContain('Gwet’s AC1 (Gwet 2008)');
  expect(methods({ headline: 'gwet', weights: 'linear' })).toContain('Gwet’s AC2 (Gwet 2014)');
  expect(methods({ interval: 'wald' })).toContain('Wald method (Fleiss, Cohen and Everitt 1969)');
  expect(methods({ interval: 'wald', headline: 'bp' })).toContain('Wald method (Gwet 2014)');
});

test('a band, a numbered category and a single item read as English', () => {
  expect(resultsOf(studyOf('11 9 / 9 11', { scale: 'mchugh' }))).toContain('was 0.10 (95% CI');
  expect(resultsOf(studyOf('11 9 / 9 11', { scale: 'mchugh' }))).toContain('in the “none” band of McHugh');
  expect(resultsOf(DESIGNS.pair(1))).toMatch(/0\.\d\d for category “1”, 0\.\d\d for category “2”/);
  expect(resultsOf(studyOf('0 1 / 0 0', { facts: { itemKind: 'records' } }))).toContain('Of 1 item,');
});

test('decimals can be set', () => {
  // (0.925 − 0.7625)/(1 − 0.7625)
  expect(resultsOf(studyOf('20 10 / 5 165', { decimals: 4 }))).toContain('kappa was 0.6842 (');
});

test('the summary gives exact agreement under weights', () => {
  const study = variablesStudy([rowsOf('11 23'), rowsOf('12 32')], {
    weights: 'quadratic',
    categories: ['1', '2', '3'],
  });
  const { head, rows } = tableOf(study);
  expect(rows.slice(0, 2).map((row) => cellText(row[head.indexOf('Agreement')]))).toEqual(['50.0%', '0.0%']);
});

test('each stage has its own raters and sentence, and a difference only when asked for', () => {
  const rows = rowsOf('8*11_ 8*22_ 4*12_ 9*1_1 9*2_2 2*1_2');
  const staged = (settings?) =>
    ofRows(rows, { ...settings, areStages: true, group: rows.map((_, item) => Number(item >= 20)) });
  expect(resultsOf(staged())).toMatch(
    /Of 20 items in Stage 1, Rater A and Rater B agreed on 16 \(80\.0%\), leaving 4 conflicts.*Of 20 items in Stage 2, Rater A and Rater C agreed on 18/,
  );
  expect(textOf(staged())).not.toMatch(/difference|all stages/i);
  const asked = staged({ comparedGroups: [1, 0] });
  expect(resultsOf(asked)).toContain('The difference in Cohen’s kappa, Stage 2 minus Stage 1, was 0.19');
  expect(resultsOf(asked)).not.toContain('recur');
  expect(resultsOf({ ...asked, groups: { ...asked.groups, recurringUnknown: true } })).toContain(
    'treats the two as independent',
  );
});

test('models are not counted as people, and a test that is not passed is “not shown”', () => {
  const study = ofRows(rowsOf('30*11111 30*22221 4*12111 4*21222'), {
    kinds: peopleAnd(3, 'model', 'model'),
  });
  expect(methodsOf(study)).toMatch(
    /^Three human raters and two AI models.*among the human raters was measured with Light’s kappa/,
  );
  expect(resultsOf(study)).toMatch(
    /Rater D was as good as the people.*Rater E was worse than the people, by more than a margin of 0\.10/,
  );
  expect(textOf(study)).toContain('not shown (0 of 3)');
  expect(textOf(study)).not.toMatch(/fail/);
});

test('a model by group is told without repeating its overall result', () => {
  const rows = madeUp(1, { raters: 4 });
  const text = resultsOf(
    ofRows(rows, { group: rows.map((_, item) => item % 2), kinds: peopleAnd(3, 'model') }),
  );
  expect(text).toContain('Across 2 groups (Rater D against 3 people)');
  expect(text.match(/between Rater D and the people/g)).toHaveLength(1);
});

test('Methods name the coefficient that stands in for Light’s kappa in a pool', () => {
  expect(methodsOf(DESIGNS.variables(1, { raters: 3 }))).toContain(
    'The coefficient pooled was Fleiss’ kappa (Fleiss 1971)',
  );
});

test('labels, sessions and a plain test–retest are each worded as such', () => {
  expect(textOf(DESIGNS.labels(1))).toMatch(
    /MASI distance \(Passonneau 2006\)[^]*Pooled over 3 labels[^]*Applied\tPositive agreement/,
  );
  expect(textOf(DESIGNS.sessions(1))).toMatch(/Intra-rater.*inter-rater[^]*Within raters.*Between raters/);
  expect(methodsOf(DESIGNS.retest(1))).toMatch(
    /^One rater rated the items twice \(test–retest\).*holds for this rater/,
  );
});

test('Methods and Results name the clusters, the gaps and whom the interval holds for', () => {
  const study = { ...DESIGNS.clusters(1), clusterName: 'site' };
  for (const text of [methodsOf(study), resultsOf(study)])
    expect(text).toContain('allows for clustering by site and holds for these raters');
  expect(resultsOf(study)).toContain('40 items from 8 clusters');
  expect(methodsOf(DESIGNS.measurements(1, { gaps: 0.3 }))).toMatch(
    /Not every rater rated every item.*Henderson 1953/,
  );
  expect(resultsOf(DESIGNS.many(1))).toContain('For other raters like these');
});

test('several variables in stages have one table and one figure, with every stage in both', () => {
  const group = madeUp(1).map((_, item) => item % 2);
  const study = variablesStudy([madeUp(1), madeUp(2)], { group, areStages: true });
  const { sections, figure } = reportFor(study);
  const names = study.groups.labels.flatMap((stage) =>
    ['V1', 'V2', 'Pooled'].map((row) => `${stage} · ${row}`),
  );
  expect(sections[1].tables.map(({ rows }) => rows.map(([name]) => name))).toEqual([names]);
  expect(figure.forest.rows.map(({ name }) => name)).toEqual(names);
});

test('with models and several variables, the table and the figure are of the models', () => {
  const study = variablesStudy(
    [1, 2].map((seed) => madeUp(seed, { raters: 4 })),
    { kinds: peopleAnd(3, 'model') },
  );
  expect(tableOf(study).head).toContain('Difference (95% CI)');
  expect(reportFor(study).figure.forest.rows.map(({ name }) => name)).toEqual([
    'V1 · Rater D',
    'V2 · Rater D',
  ]);
  expect(reportFor(study).figure.caption).toContain('Marks are differences');
  expect(resultsOf(study)).toContain('scored by exact agreement');
});

test('a figure of another coefficient than its column’s is named in its own cell, and on the axis', () => {
  const study = DESIGNS.labels(1);
  const { head, rows } = tableOf(study);
  expect(head.at(-1)).toBe('Cohen’s kappa (95% CI)');
  expect(cellText(rows.at(-1).at(-1))).toMatch(/^Krippendorff’s alpha \(MASI distance\): 0\.\d\d /);
  expect(reportFor(study).figure.forest.axisTitle).toContain('unless a row names another');
});

test('a value gets the decimals that keep it in its band', () => {
  // 217 ratings, 110 and 107 of each category, and 11 items that differ: alpha = 1 − 216 × 11 / (110 × 107) = 0.798.
  const study = ofRows(rowsOf('48*11_1 6*1_21 5*2_12 48*_222 1111'), { kinds: peopleAnd(3, 'model') });
  expect(resultsOf(study)).toMatch(/alpha was 0\.798 \([^)]*\), in the “tentative” band/);
});

test('more than 200 rows have a table and no figure', () => {
  const study = variablesStudy(Array(201).fill(madeUp(1, { items: 6 })));
  const { sections, figure } = reportOf(study, analyseStudy(study, 'open'));
  expect([sections[1].tables[0].rows.length, figure]).toEqual([202, undefined]);
});

test('beside a measurement, each coefficient names its variable, and no exact agreement is claimed for all', () => {
  const study = variablesStudy([madeUp(1), madeUp(2)]);
  study.variables[1] = { ...ofRows(madeUp(2, { levels: 30 }), { measured: true }).variables[0], name: 'V2' };
  expect(methodsOf(study)).toMatch(/for V1 was measured with Cohen’s kappa.* for V2 was measured with ICC/);
  expect(resultsOf(study)).not.toContain('exact agreement');
});

test('sessions with plain words for names are called sessions', () => {
  const study = { ...DESIGNS.sessions(1), sessions: ['first', 'Day 8'] };
  expect(resultsOf(study)).toMatch(/for session “first” and .* for Day 8\./);
});

test('the coefficient of most rows heads the column, and the pool says what it leaves out', () => {
  const study = variablesStudy([1, 2, 3].map((seed) => madeUp(seed)));
  study.variables[2] = { ...ofRows(madeUp(3, { levels: 30 }), { measured: true }).variables[0], name: 'V3' };
  const { head, rows } = tableOf(study);
  expect(head.at(-1)).toBe('Cohen’s kappa (95% CI)');
  expect(rows.map((cells) => [cells[0], cells.at(-1).name])).toEqual([
    ['V1', undefined],
    ['V2', undefined],
    ['V3', 'ICC(2,1)'],
    ['Pooled without V3', undefined],
  ]);
});

test('self and proxy have no interval for other raters, and their items keep the user’s word', () => {
  const study = (facts) => ofRows(madeUp(1, { levels: 30 }), { measured: true, facts });
  expect(textOf(study({}))).toContain('other raters like these');
  expect(textOf(study({ proxy: true, itemKind: 'patients' }))).not.toMatch(/raters like these|\d items/);
});
