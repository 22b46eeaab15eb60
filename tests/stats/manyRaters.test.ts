import { describe, expect, test } from 'vitest';
import { estimateOf as estimate } from '../../src/analysis/estimating';
import { fleissNull } from '../../src/stats/fleissNull';
import { itemsWith } from '../../src/stats/patterns';
import { analysisFor, asManyRaters, byId, resultFor, selectionOf } from '../support/ratings';
import { expectClose, expectP, referenceCases } from '../support/reference';

const manyRaters = (rows, options) => asManyRaters(rows, { interval: 'wald', ...options });

describe.each(referenceCases('many-raters'))('many raters: $id', ({ input, expected }) => {
  const { ratings, categories } = input;
  const under = (weights, rows = ratings) => manyRaters(rows, { categories, weights });

  test('counts', () => {
    const { ratings: people } = under('unweighted');
    expect([0, 1, 2].map((least) => itemsWith(people, least))).toEqual([
      expected.items,
      expected.itemsRated,
      expected.itemsPairable,
    ]);
  });

  test.each(Object.keys(expected.weightings))('%s coefficients match irrCAC', (weights) => {
    const selection = under(weights);
    const { light, ...others } = expected.weightings[weights];
    expectClose(estimate(selection, 'light').value, light.value, 'light');
    expect(estimate(selection, 'light').pairs?.used ?? 0).toBe(light.pairsUsed);
    for (const [id, wanted] of Object.entries(others)) {
      const { value, se, pe, interval } = estimate(selection, id);
      expectClose(value, wanted?.value ?? null, id);
      if (value === null) continue;
      expectClose(se, wanted.se, `${id} se`);
      if (id !== 'percent') expectClose(pe, wanted.pe, `${id} pe`);
      if (!wanted.se) expect(interval).toBeNull();
      else {
        // irrCAC lets the lower limit run past the end of the range.
        const isCut = interval.cut && interval.lower > wanted.ciT[0] + 1e-9;
        if (!isCut) expectClose(interval.lower, wanted.ciT[0], `${id} lower`);
        expectClose(interval.upper, wanted.ciT[1], `${id} upper`);
      }
    }
  });

  test('alpha at each level matches the krippendorff package', () => {
    const levels = { nominal: 'unweighted', ordinal: 'krippendorff', interval: 'quadratic', ratio: 'ratio' };
    const cases = Object.entries(expected.krippendorff).map(([level, wanted]) => [levels[level], wanted]);
    if (input.ordered) cases.push(['ordinal', expected.alphaGwetOrdinalWeights]);
    for (const [weights, wanted] of cases) {
      const selections = [under(weights)];
      if (weights === 'quadratic' || weights === 'ratio') {
        selections.push(selectionOf(ratings, { categories, weights, measured: true }));
      }
      for (const { value, se } of selections.map((selection) => estimate(selection, 'alpha'))) {
        expectClose(value, wanted?.value ?? null, weights);
        expectClose(se, wanted?.se ?? null, `${weights} se`);
      }
    }
  });

  test('pairs, categories and the test of kappa = 0 match irr', () => {
    // A third rater who repeats the first leaves the pair alone; unnamed raters leave Fleiss' kappa alone.
    const rows = expected.raters > 2 ? ratings : ratings.map((row) => [...row, row[0]]);
    const { pairs } = analysisFor(rows, { categories, interval: 'wald' }).raters;
    expected.pairwise.kappa.forEach((kappas, second) =>
      kappas.slice(0, second).forEach((kappa, first) => {
        const found = pairs.find(({ pair }) => pair[0] === first && pair[1] === second);
        expectClose(found?.value, kappa, `pair ${first} ${second}`);
        expect(found?.scope.items ?? 0).toBe(expected.pairwise.n[first][second]);
      }),
    );
    const { categories: each, test: nullTest } = analysisFor(ratings, { categories, unnamedRaters: true });
    expected.perCategory.forEach((wanted, category) => {
      expectClose(each[category].kappa.value, wanted?.value ?? null, 'category');
      expectClose(each[category].kappa.se, wanted?.se ?? null, 'category se');
    });
    const wanted = expected.fleissNull;
    expectClose(nullTest?.nullSe, wanted?.se0 ?? null, 'se0');
    expectClose(nullTest?.z, wanted?.z ?? null, 'z');
    expectP(nullTest?.p, wanted?.p ?? null);
    if (nullTest) {
      const found = fleissNull(under('unweighted').ratings, categories.length);
      expect(found.ratingsPerItem).toBe(wanted.ratingsPerItem);
      expectClose(found.categorySe, wanted.perCategorySe0);
    }
  });

  test('the complete items alone give what irr prints', () => {
    const complete = ratings.filter((row) => !row.includes(null));
    if (!expected.completeCasesOnly) return expect(complete.length).toBeLessThan(2);
    expect(complete.length).toBe(expected.completeCasesOnly.n);
    for (const id of ['fleiss', 'conger', 'light']) {
      expectClose(estimate(under('unweighted', complete), id).value, expected.completeCasesOnly[id], id);
    }
  });
});

test.each(referenceCases('icc'))(
  'the six ICCs and their classical limits match psych on $id',
  ({ input, expected }) => {
    for (const id of ['icc1', 'icc2', 'icc3', 'icc1k', 'icc2k', 'icc3k']) {
      const { result, otherIntervals } = analysisFor(input.ratings, { measured: true, headline: id });
      const { value, interval, scope } = result.estimate;
      const { lower, upper } = otherIntervals.customary ?? interval;
      const wanted = expected[id.replace('icc', 'ICC')];
      expect([scope.items, scope.raters.length]).toEqual([expected.n, expected.k]);
      [wanted.value, ...wanted.ci].forEach((figure, at) =>
        expectClose([value, lower, upper][at], figure, id, 1e-7),
      );
    }
  },
);

describe.each(referenceCases('clustered'))('clusters: $id', ({ input, expected }) => {
  const rows = input.a.map((first, item) => [first, input.b[item]]);
  const ids = [...new Set(input.cluster)];
  const cluster = input.cluster.map((id) => ids.indexOf(id));

  test.each(Object.entries(expected.weightings))('%s kappa matches survey', (weights, wanted) => {
    const options = { categories: input.categories, weights };
    const details = analysisFor(rows, { ...options, cluster });
    expectClose(byId(details).cohen.value, wanted.kappa);
    expectClose(byId(details).cohen.se, wanted.seCluster);
    expectClose(details.clusters.ignoring.se, wanted.seNaive);
    expectClose(details.result.estimate.clusters.designEffect, (wanted.seCluster / wanted.seNaive) ** 2);
    expect(details.result.estimate.clusters.count).toBe(expected.clusters);

    const without = ids.map((_, left) => {
      const kept = rows.filter((_row, item) => cluster[item] !== left);
      return resultFor(kept, { ...options, interval: 'wald' }).estimate.value;
    });
    const mean = without.reduce((total, one) => total + one) / ids.length;
    const squares = without.reduce((total, one) => total + (one - mean) ** 2, 0);
    expectClose(Math.sqrt((squares * (ids.length - 1)) / ids.length), wanted.seJackknife);
  });
});
