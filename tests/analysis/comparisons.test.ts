import { describe, expect, test } from 'vitest';
import { overviewFindings } from '../../src/analysis/findings/overviewFindings';
import { differenceLimits } from '../../src/stats/intervals/mover';
import { expectClose } from '../support/reference';
import { analysisFor, byId, overviewFor, peopleAnd, resultFor, rowsOf, studyOf } from '../support/ratings';
import { tableEstimate } from '../support/studies';

const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);
const groupsOf = (rows, options) => overviewFor(studyOf(rows, options), 'group');

/** Rows from several parts, with each row's part. */
function parts(...texts) {
  const rows = texts.map(rowsOf);
  return [rows.flat(), rows.flatMap((part, index) => part.map(() => index))];
}

describe('clusters', () => {
  test('sites that differ pass for agreement until chance is worked out within them', () => {
    // Within each site the raters are independent, at a prevalence of 0.9 or 0.1.
    const [rows, cluster] = parts('81*11 9*12 9*21 22', '11 9*12 9*21 81*22');
    const { clusters, findings } = analysisFor(rows, { cluster });
    expectClose(clusters.ignoring.value, 0.64);
    expectClose(clusters.within.value, 0);
    expect(findings[0]).toMatchObject({ kind: 'clusterEffect', within: clusters.within });
  });

  test('sites that are alike raise no finding', () => {
    const [rows, cluster] = parts('20*11 3*12 2*21 20*22', '18*11 2*12 4*21 22*22');
    expect(kindsOf(analysisFor(rows, { cluster }))).not.toContain('clusterEffect');
  });

  test.each(['light', 'fleiss', 'conger', 'alpha'])(
    'copies of an item add nothing to the precision of %s',
    (id) => {
      const once = rowsOf('8*111 6*222 2*112 122 212 1_2');
      const cluster = once.flatMap((_, item) => [item, item, item]);
      const copied = analysisFor(
        cluster.map((item) => once[item]),
        { cluster, headline: id },
      );
      expectClose(byId(copied)[id].se, byId(analysisFor(once))[id].se);
      expectClose(copied.result.estimate.clusters.designEffect, (3 * 19) / 18);
      expect(byId(copied)[id].interval.lower).toBeLessThan(copied.clusters.ignoring.interval.lower - 0.05);
    },
  );

  test('the bootstrap resamples whole clusters', () => {
    const once = rowsOf('40*11 40*22 10*12 10*21');
    const cluster = once.flatMap((_, item) => [item, item, item, item]);
    const rows = cluster.map((item) => once[item]);
    const { interval } = resultFor(rows, { cluster, interval: 'bootstrap' }).estimate;
    // The standard error of the 100 distinct items is 0.08.
    expectClose(interval.upper - interval.lower, 2 * 1.96 * 0.08, 'width', 0.08);
  });

  test('a single cluster is treated as independent items, and says so', () => {
    const [rows, cluster] = parts('20*11 10*12 5*21 15*22');
    const { estimate, notes } = resultFor(rows, { cluster });
    expect(estimate.interval).toEqual(tableEstimate('20 10 / 5 15').interval);
    expect(notes).toEqual([{ kind: 'singleCluster' }]);
  });
});

describe('groups', () => {
  const [rows, group] = parts('20*11 10*12 10*21 20*22', '50*11 12 21 50*22', '9*11 12 9*22');

  test('each group has the kappa of its own table', () => {
    const overview = groupsOf(rows, { group });
    const { scope: _scope, ...alone } = tableEstimate('20 10 / 10 20');
    expect(overview.rows[0].estimate).toMatchObject({ scope: { items: 60, unrated: 0, group: 0 }, ...alone });
    expectClose(overview.difference.value, 1 / 3 - 49 / 51);
    expect(overviewFindings(overview).map(({ kind }) => kind)).toEqual(['needWork', 'groupsDiffer']);
  });

  test.each(['light', 'conger', 'alpha'])('%s in a group is what that group alone gives', (headline) => {
    const texts = ['9*111_ 4*222_ 121_', '5*1111 5*2222 1122 2212 1__2'];
    const [all, part] = parts(...texts);
    const found = groupsOf(all, { group: part, headline }).rows.map(({ estimate }) => estimate);
    texts.forEach((text, index) => {
      const { scope: _scope, ...alone } = resultFor(rowsOf(text), { headline }).estimate;
      expect(found[index]).toMatchObject(alone);
    });
  });

  test('the chosen groups are compared', () => {
    const overview = groupsOf(rows, { group, comparedGroups: [2, 1] });
    expect(overview.difference.sides.map(({ scope }) => scope.group)).toEqual([2, 1]);
    expect(overviewFindings(overview).map(({ kind }) => kind)).toEqual(['needWork']);
  });

  test('MOVER on Wilson limits gives Newcombe’s interval for 56/70 − 48/80', () => {
    const wilson = (hits, n, z = 1.959963984540054) => {
      const limit = (sign) =>
        (hits + z ** 2 / 2 + sign * z * Math.sqrt((hits * (n - hits)) / n + z ** 2 / 4)) / (n + z ** 2);
      return { value: hits / n, lower: limit(-1), upper: limit(1) };
    };
    const limits = differenceLimits(wilson(56, 70), wilson(48, 80), 0);
    expect(limits.map((limit) => limit.toFixed(4))).toEqual(['0.0524', '0.3339']);
  });
});

describe('two pairs on the same items', () => {
  const requested = {
    kinds: peopleAnd(3, 'model'),
    comparedPairs: [
      [0, 3],
      [0, 1],
    ],
  };

  test('a model is set against the colleague, on the items all three rated', () => {
    const { paired } = analysisFor(
      rowsOf('20*1111 20*2222 5*1112 5*2221 1221 2112 9*121_'),
      requested,
    ).raters;
    expect(paired).toMatchObject({
      pairs: [
        [0, 3],
        [0, 1],
      ],
      difference: { sides: [{ scope: { items: 52 } }, { scope: { items: 52 } }] },
      isRequested: true,
    });
    expectClose(paired.difference.value, 32 / 52 - 48 / 52);
  });

  test('in a large sample the interval is that of the paired differences', () => {
    // With even margins, kappa is 2·po − 1, and the pairs differ on 10% of the items each way.
    const { difference } = analysisFor(
      rowsOf('3000*111 3000*222 1000*122 1000*211 500*112 500*221 500*121 500*212'),
    ).raters.paired;
    expectClose(difference.interval.upper, 1.959964 * 2 * Math.sqrt(0.2 / 10_000), 'upper', 0.01);
  });

  test('a model that copies the colleague still leaves an interval', () => {
    const { difference } = analysisFor(rowsOf('20*1111 20*2222 3*1222 3*2111'), requested).raters.paired;
    expect(difference.value).toBe(0);
    expect(difference.interval.upper).toBeGreaterThan(0.05);
  });
});

describe('findings about raters and categories', () => {
  test('a rater who stands apart is named', () => {
    const { findings, raters } = analysisFor(rowsOf('20*1111 20*2222 15*1112 15*2221'));
    expectClose(raters.againstRest[3].value, 2 * (40 / 70) - 1);
    expect(findings[0]).toMatchObject({ kind: 'raterApart', apart: { scope: { subject: 3 } } });
  });

  test('one who is only a little lower is not', () => {
    expect(analysisFor(rowsOf('30*1111 30*2222 1112 2221 1121')).findings).toEqual([]);
  });

  test('a category that few agree on is named', () => {
    const clear = '40*111 40*222';
    const [first] = analysisFor(rowsOf(`${clear} 3*113 3*232 3*311`)).findings;
    expect(first).toMatchObject({ kind: 'weakCategory', weakest: { scope: { category: 2 } } });
    expect(analysisFor(rowsOf(`${clear} 30*333 113 232`)).findings).toEqual([]);
  });
});

describe('stages', () => {
  const [rows, group] = parts('20*11_ 10*12_ 10*21_ 20*22_', '50*1_1 1_2 2_1 50*2_2', '9*11_ 12_ 9*_22 _21');
  const staged = { group, areStages: true };

  test('each has its own raters and coefficient, and none is pooled or compared unasked', () => {
    const overview = groupsOf(rows, staged);
    expect(overview.rows.map(({ estimate: { id, scope } }) => [id, scope.raters, scope.items])).toEqual([
      ['cohen', [0, 1], 60],
      ['cohen', [0, 2], 102],
      ['fleiss', [0, 1, 2], 20],
    ]);
    expect(overview.rows[2].pairs.map(({ scope }) => [scope.raters, scope.items])).toEqual([
      [[0, 1], 10],
      [[1, 2], 10],
    ]);
    expect(overview).toMatchObject({ overall: undefined, difference: undefined });
    expect(resultFor(rows, staged).estimate).toEqual(overview.rows[0].estimate);
    expect(resultFor(rows, { ...staged, poolStages: true }).estimate.scope.items).toBe(182);
  });

  // Both stages hold the same 1,000 items, rated alike but for 20 on which the raters came to agree.
  const [twice, stage] = parts(
    '400*11 400*22 90*12 90*21 10*12 10*21',
    '400*11 400*22 90*12 90*21 10*11 10*22',
  );
  const recurring = twice.map((_, row) => 1 + (row % 1000));

  test('a difference between stages that share their items is that of the paired changes', () => {
    const { difference } = groupsOf(twice, {
      group: stage,
      areStages: true,
      recurring,
      comparedGroups: [1, 0],
    });
    // With even margins, kappa is 2·po − 1, and 2% of the items gain agreement.
    expectClose(difference.value, 0.04);
    const width = difference.interval.upper - difference.interval.lower;
    expectClose(width, 2 * 1.959964 * 2 * Math.sqrt((0.02 * 0.98) / 1000), 'width', 0.1);
  });

  test('pooled stages do not count a recurring item as two', () => {
    const { clusters } = resultFor(twice, {
      group: stage,
      areStages: true,
      recurring,
      poolStages: true,
    }).estimate;
    expect(clusters).toEqual({ of: 'items', count: 1000, designEffect: expect.closeTo(1.94, 1) });
  });
});

test('with clusters, copies of an item add nothing to the precision of a sensitivity', () => {
  const once = rowsOf('400*11 100*12 50*21 450*22');
  const cluster = once.flatMap((_, item) => [item, item, item]);
  const sensitivity = (rows, options) =>
    analysisFor(rows, { kinds: ['reference', 'person'], ...options }).accuracy[0].sensitivity;
  const copied = sensitivity(
    cluster.map((item) => once[item]),
    { cluster },
  );
  expectClose(copied.value, 0.8);
  expectClose(copied.interval.lower, sensitivity(once).interval.lower, 'lower', 0, 3e-4);
});

describe('the interval for raters like these', () => {
  const rows = rowsOf('20*11111 20*22222 6*11112 6*22221 3*11211 3*21222');

  test('adds the delete-one-rater jackknife variance to each side', () => {
    const { result, otherIntervals } = analysisFor(rows, { headline: 'fleiss' });
    const { value, interval } = result.estimate;
    const without = rows[0].map(
      (_, left) =>
        resultFor(
          rows.map((row) => row.toSpliced(left, 1)),
          { headline: 'fleiss' },
        ).estimate.value,
    );
    const mean = without.reduce((total, one) => total + one) / 5;
    const variance = (4 / 5) * without.reduce((total, one) => total + (one - mean) ** 2, 0);
    // R: qt(0.975, 4)
    const reach = Math.hypot(value - interval.lower, 2.776445105197793 * Math.sqrt(variance));
    expectClose(otherIntervals.similarRaters.lower, value - reach);
  });

  test('needs five raters whom the data tell apart', () => {
    expect(analysisFor(rows.map((row) => row.slice(1))).otherIntervals.similarRaters).toBeUndefined();
    expect(analysisFor(rows, { unnamedRaters: true }).otherIntervals.similarRaters).toBeUndefined();
  });
});
