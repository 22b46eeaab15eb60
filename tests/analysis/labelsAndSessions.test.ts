import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/analysis/result';
import { setMetric } from '../../src/stats/setMetrics';
import { overviewFor, resultFor, selectOpen, sessionStudy, setStudy } from '../support/ratings';
import { expectClose } from '../support/reference';
import { sampleStudy } from '../support/sampleStudies';
import { SEEDED } from '../support/tables';

describe('several labels', () => {
  const { rows, variables, values } = sampleStudy('codes-in-a-cell.csv');
  const labels = variables.map(({ name }) => name);
  const sets = rows.map((row) =>
    row.slice(1).map((cell) => (cell?.split('; ') ?? []).map((one) => labels.indexOf(one))),
  );

  test('each label’s kappa and the MASI alpha match the reference', () => {
    const overview = overviewFor(setStudy(sets, labels), 'label');
    variables.forEach(({ cohen, items }, label) => {
      expectClose(overview.rows[label].estimate.value, cohen);
      expect(overview.rows[label].estimate.scope).toMatchObject({ items, labels: [label] });
    });
    expectClose(overview.overall.estimate.value, values['alpha, MASI']);
  });

  test('a label’s frequency and positive agreement are those of its yes/no table', () => {
    const [row] = overviewFor(setStudy(sets, labels), 'label').rows;
    const uses = sets.flat().filter((set) => set.includes(0)).length;
    const both = sets.filter((pair) => pair.every((set) => set.includes(0))).length;
    expectClose(row.shares[0], uses / 160);
    expectClose(row.positive.agreement, (2 * both) / uses);
  });

  test('the distances are Passonneau’s and Jaccard’s', () => {
    const some = [[0, 1], [0, 1, 2], [1, 3], [4], []];
    const from = (distance, x) => some.map((_, y) => setMetric(some, distance).between(x, y).toFixed(4));
    expect(from('masi', 0)).toEqual(['0.0000', '0.5556', '0.8889', '1.0000', '1.0000']);
    expect(from('jaccard', 0)).toEqual(['0.0000', '0.3333', '0.6667', '1.0000', '1.0000']);
    expect(from('masi', 4)).toEqual(['1.0000', '1.0000', '1.0000', '1.0000', '0.0000']);
  });

  test('the quick sums equal those over every pair of sets', () =>
    fc.assert(
      fc.property(fc.array(fc.subarray([0, 1, 2, 3, 4]), { minLength: 1 }), (some) => {
        const metric = setMetric(some, 'masi');
        const amounts = Float64Array.from(some, (_, at) => 1 + at);
        metric.sums(amounts).forEach((found, x) =>
          expectClose(
            found,
            amounts.reduce((all, amount, y) => all + amount * metric.between(x, y), 0),
          ),
        );
      }),
      SEEDED,
    ));

  test('sets of one label give the ordinary alpha, and pool to the ordinary kappa', () => {
    const anyRows = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 2, maxLength: 30 });
    fc.assert(
      fc.property(anyRows, (plain) => {
        const { overall, pools } = overviewFor(
          setStudy(
            plain.map((row) => row.map((one) => [one])),
            ['a', 'b', 'c'],
          ),
          'label',
        );
        const ordinary = (headline) => resultFor(plain, { categories: [0, 1, 2], headline }).estimate.value;
        expectClose(overall.estimate.value, ordinary('alpha'));
        expectClose(pools[0].pooled.value, ordinary('cohen'));
      }),
      SEEDED,
    );
  });
});

describe('sessions', () => {
  const { rows, values } = sampleStudy('sessions-wide.csv');
  const ratings = rows.map((row) => row.slice(1));

  test('each reader with themselves, and the readers in each session, match the reference', () => {
    const study = sessionStudy(ratings, 2);
    const found = overviewFor(study, 'session').rows.map(({ estimate }) => estimate);
    Object.values(values).forEach((value, row) => expectClose(found[row].value, value));
    expect(found[1].scope).toMatchObject({ between: 'sessions', raters: [1], sessions: [0, 1] });
    expect(resultOf(selectOpen(study)).estimate).toEqual(found[4]);
  });

  test('one rater twice is a test and retest', () => {
    const { estimate } = resultOf(
      selectOpen(
        sessionStudy(
          ratings.map((row) => row.slice(0, 2)),
          2,
        ),
      ),
    );
    expectClose(estimate.value, values['within KT']);
    expect(estimate.scope.between).toBe('sessions');
  });

  test('a session gives what the same ratings give with no sessions', () => {
    const anyRow = fc.array(fc.constantFrom(1, 2, 3, null), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(anyRow, { minLength: 1, maxLength: 15 }), fc.nat(1), (all, openSession) => {
        const options = { categories: [1, 2, 3], cluster: all.map((_, item) => item % 4) };
        const plain = resultFor(
          all.map((row) => row.filter((_, at) => at % 2 === openSession)),
          options,
        ).estimate;
        const { estimate } = resultOf(selectOpen(sessionStudy(all, 2, { ...options, openSession })));
        expect(estimate).toEqual({ ...plain, scope: { ...plain.scope, sessions: [openSession] } });
      }),
      SEEDED,
    );
  });
});
