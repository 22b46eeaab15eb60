import { describe, expect, test } from 'vitest';
import { pairCoefficient } from '../../src/analysis/pairCoefficient';
import { differenceLimits } from '../../src/stats/intervals/mover';
import { expectClose } from '../support/reference';
import { pairInput, tableOf } from '../support/tables';
import { byId, detailsOf, headlineOf, rowsOf } from './studies';

const kappaOf = (text) => pairCoefficient('cohen', pairInput(tableOf(text)));

/** Rows from several parts, with each row's part. */
function parts(...texts) {
  const rows = texts.map(rowsOf);
  return [rows.flat(), rows.flatMap((part, index) => part.map(() => index))];
}

describe('clusters', () => {
  test('sites that differ pass for agreement until chance is worked out within them', () => {
    // Within each site the raters are independent, at a prevalence of 0.9 or 0.1.
    const [rows, cluster] = parts('81*11 9*12 9*21 22', '11 9*12 9*21 81*22');
    const { clusters, findings } = detailsOf(rows, { cluster });
    expectClose(clusters.naive.value, 0.64);
    expectClose(clusters.within.value, 0);
    expect(findings[0]).toMatch(/falls from 0.64 to 0.00/);
  });

  test('sites that are alike raise no finding', () => {
    const [rows, cluster] = parts('20*11 3*12 2*21 20*22', '18*11 2*12 4*21 22*22');
    expect(detailsOf(rows, { cluster }).findings).toEqual([]);
  });

  test.each(['light', 'fleiss', 'conger', 'alpha'])(
    'copies of an item add nothing to the precision of %s',
    (id) => {
      const once = rowsOf('8*111 6*222 2*112 122 212 1_2');
      const cluster = once.flatMap((_, item) => [item, item, item]);
      const copied = detailsOf(
        cluster.map((item) => once[item]),
        { cluster, headline: id },
      );
      expectClose(byId(copied)[id].se, byId(detailsOf(once))[id].se);
      expectClose(copied.clusters.designEffect, (3 * 19) / 18);
      expect(byId(copied)[id].interval.lower).toBeLessThan(copied.clusters.naive.interval.lower - 0.05);
    },
  );

  test('the bootstrap resamples whole clusters', () => {
    const once = rowsOf('40*11 40*22 10*12 10*21');
    const cluster = once.flatMap((_, item) => [item, item, item, item]);
    const rows = cluster.map((item) => once[item]);
    const { interval } = headlineOf(rows, { cluster, interval: 'bootstrap' }).coefficient;
    // The standard error of the 100 distinct items is 0.08.
    expectClose(interval.upper - interval.lower, 2 * 1.96 * 0.08, 'width', 0.08);
  });

  test('a single cluster is treated as independent items, and says so', () => {
    const [rows, cluster] = parts('20*11 10*12 5*21 15*22');
    const { coefficient, notes } = headlineOf(rows, { cluster });
    expect(coefficient.interval).toEqual(kappaOf('20 10 / 5 15').interval);
    expect(notes[0]).toMatch(/single cluster/);
  });
});

describe('groups', () => {
  const [rows, group] = parts('20*11 10*12 10*21 20*22', '50*11 12 21 50*22', '9*11 12 9*22');

  test('each group has the kappa of its own table', () => {
    const { groups, findings } = detailsOf(rows, { group });
    expect(groups.groups[0]).toMatchObject({ items: 60, ...kappaOf('20 10 / 10 20') });
    expectClose(groups.difference.estimate.value, 1 / 3 - 49 / 51);
    expect(findings[0]).toMatch(/differs between the groups/);
  });

  test.each(['light', 'conger', 'alpha'])('%s in a group is what that group alone gives', (headline) => {
    const texts = ['9*111_ 4*222_ 121_', '5*1111 5*2222 1122 2212 1__2'];
    const [all, part] = parts(...texts);
    detailsOf(all, { group: part, headline }).groups.groups.forEach(({ value, se, interval }, index) => {
      const alone = headlineOf(rowsOf(texts[index]), { headline }).coefficient;
      expectClose(value, alone.value);
      expectClose(se, alone.se);
      expectClose(interval.lower, alone.interval.lower, 'lower', 1e-5);
    });
  });

  test('the chosen groups are compared', () => {
    const { groups, findings } = detailsOf(rows, { group, comparedGroups: [2, 1] });
    expect(groups.difference.estimate.name).toBe('Stage 3 minus Stage 2');
    expect(findings).toEqual([]);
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
  const marked = { rater: 2, role: 'model' };

  test('a model is set against the colleague, on the items all three rated', () => {
    const { paired } = detailsOf(rowsOf('20*111 20*222 5*112 5*221 121 212 9*12_'), { marked });
    expect(paired).toMatchObject({
      pairs: [
        [0, 2],
        [0, 1],
      ],
      items: 52,
      isRequested: true,
    });
    expectClose(paired.difference.value, 32 / 52 - 48 / 52);
  });

  test('in a large sample the interval is that of the paired differences', () => {
    // With even margins, kappa is 2·po − 1, and the pairs differ on 10% of the items each way.
    const { difference } = detailsOf(
      rowsOf('3000*111 3000*222 1000*122 1000*211 500*112 500*221 500*121 500*212'),
    ).paired;
    expectClose(difference.interval.upper, 1.959964 * 2 * Math.sqrt(0.2 / 10_000), 'upper', 0.01);
  });

  test('a model that copies the colleague still leaves an interval', () => {
    const { difference } = detailsOf(rowsOf('20*111 20*222 3*122 3*211'), { marked }).paired;
    expect(difference.value).toBe(0);
    expect(difference.interval.upper).toBeGreaterThan(0.05);
  });
});

describe('findings about raters and categories', () => {
  test('a rater who stands apart is named', () => {
    const { findings, raters } = detailsOf(rowsOf('20*1111 20*2222 15*1112 15*2221'));
    expectClose(raters.againstRest[3].value, 2 * (40 / 70) - 1);
    expect(findings[0]).toMatch(/^Rater D stands apart/);
  });

  test('one who is only a little lower is not', () => {
    expect(detailsOf(rowsOf('30*1111 30*2222 1112 2221 1121')).findings).toEqual([]);
  });

  test('a category that few agree on is named', () => {
    const clear = '40*111 40*222';
    expect(detailsOf(rowsOf(`${clear} 3*113 3*232 3*311`)).findings[0]).toMatch(/^“3” is the hardest/);
    expect(detailsOf(rowsOf(`${clear} 30*333 113 232`)).findings).toEqual([]);
  });
});

test('a model’s mean kappa with the people is set against their own', () => {
  // The people always agree. The model's table with each is 20 5 / 5 20, which gives kappa 0.6.
  const { markedMeans, findings } = detailsOf(rowsOf('20*1111 20*2222 5*1112 5*2221'), {
    marked: { rater: 3, role: 'model' },
  });
  expect(markedMeans.map(({ value }) => value.toFixed(9))).toEqual([
    '0.600000000',
    '1.000000000',
    '-0.400000000',
  ]);
  expect(markedMeans[2].interval.upper).toBeLessThan(0);
  expect(findings[0]).toMatch(/^Rater D agrees with the people less well/);
});
