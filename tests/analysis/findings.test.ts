import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detailsOf, SCREEN, studyOf } from '../support/studies';
import { anyTable, SEEDED } from '../support/tables';

const findings = (...args) => detailsOf(studyOf(...args)).findings;
const kinds = (table) => findings(table).map(({ kind }) => kind);

test.each([
  ['undefined', '40 0 / 0 0', '39 0 / 0 1'],
  ['constant', '40 4 / 0 0', '40 4 / 0 1'],
  ['swapped', '5 45 / 45 5', '20 30 / 30 20'],
  ['swapped', '0 2 30 / 2 20 2 / 30 2 0', '10 12 14 / 12 10 12 / 14 12 10'],
  ['prevalence', '20 10 / 5 165', '40 10 / 5 145'],
  ['low', '79 21 / 21 79', '80 20 / 20 80'],
  ['bias', '90 15 / 3 92', '90 12 / 6 92'],
  ['confusion', '60 6 1 / 6 60 2 / 1 2 60', '60 3 1 / 3 60 2 / 1 2 60'],
  ['imprecise', '12 3 / 3 12', '120 30 / 30 120'],
])('%s is raised by %s and not by %s', (kind, raises, near) => {
  expect(kinds(raises)).toContain(kind);
  expect(kinds(near)).not.toContain(kind);
});

test('a low kappa with few shared includes is called a real warning', () => {
  expect(findings('4 8 / 7 181', SCREEN)[0]).toMatchObject({
    rare: { flagged: 19, agreed: 4 },
    isWarning: true,
  });
  for (const table of ['20 10 / 5 165', '9 5 / 5 981']) {
    expect(findings(table, SCREEN)[0]).toMatchObject({ kind: 'prevalence', isWarning: false });
  }
});

test.each(['gwet', 'bp', 'percent'])('leading with %s does not hide a low kappa', (headline) => {
  const { findings: found, result } = detailsOf(studyOf('4 8 / 7 181', { headline }));
  expect(found[0]).toMatchObject({ estimate: { id: 'cohen' }, isWarning: true });
  expect(result.needsWork).toBe(true);
});

test('an alpha under Krippendorff’s 0.667 is low, where the same kappa is not', () => {
  expect(findings('82 18 / 18 82', { headline: 'alpha' })[0]).toMatchObject({ kind: 'low', enough: 0.667 });
  expect(findings('82 18 / 18 82')).toEqual([]);
});

test('the rater who includes more is named', () => {
  expect(findings('90 3 / 15 92', SCREEN)[0]).toMatchObject({
    raters: [1, 0],
    category: 0,
    counts: [105, 93],
  });
});

test('there are at most three, and none holds NaN', () =>
  fc.assert(
    fc.property(anyTable(4), (table) => {
      const found = findings(table);
      expect(found.length).toBeLessThanOrEqual(3);
      expect(JSON.stringify(found, (_, value) => (Number.isNaN(value) ? 'NaN' : value))).not.toMatch(/NaN/);
    }),
    SEEDED,
  ));

test('weights are suggested for a scale, and not for unordered labels', () => {
  const first = (labels) => findings('20 10 0 / 10 20 10 / 0 10 20', { labels })[0].kind;
  expect([first(['1', '2', '3']), first(['cat', 'dog', 'bird'])]).toEqual(['ordered', 'low']);
});
