import { describe, expect, test } from 'vitest';
import { estimateOf } from '../../src/analysis/group/estimates';
import { scopeOf } from '../../src/analysis/group/scope';
import { fleissNull } from '../../src/stats/raters/fleissNull';
import { lightFit } from '../../src/stats/raters/light';
import { itemsWith } from '../../src/stats/patterns';
import { expectClose, expectP, referenceCases } from '../support/reference';
import { byId, detailsOf, headlineOf, studyOf } from './studies';

/** The many-rater formulas, also where two raters would be analysed from their table. */
function groupScope(rows, options) {
  const study = studyOf(rows, { interval: 'wald', ...options });
  return { ...scopeOf(study, study.variables[0]), isPair: false };
}
const estimate = (scope, id) => estimateOf(scope, { id, pair: [0, 1] });

describe.each(referenceCases('many-raters'))('many raters: $id', ({ input, expected }) => {
  const { ratings, categories } = input;
  const scopeUnder = (weights, rows = ratings) => groupScope(rows, { categories, weights });

  test('counts', () => {
    const { people } = scopeUnder('unweighted');
    expect([0, 1, 2].map((least) => itemsWith(people, least))).toEqual([
      expected.items,
      expected.itemsRated,
      expected.itemsPairable,
    ]);
  });

  test.each(Object.keys(expected.weightings))('%s coefficients match irrCAC', (weights) => {
    const scope = scopeUnder(weights);
    const { light, ...others } = expected.weightings[weights];
    expectClose(estimate(scope, 'light').value, light.value, 'light');
    expect(lightFit(scope.people, scope.metric)?.pairsUsed ?? 0).toBe(light.pairsUsed);
    for (const [id, wanted] of Object.entries(others)) {
      const { value, se, pe, interval } = estimate(scope, id);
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
      const scopes = [scopeUnder(weights)];
      if (weights === 'quadratic' || weights === 'ratio') {
        scopes.push(groupScope(ratings, { categories, weights, measured: true }));
      }
      for (const { value, se } of scopes.map((scope) => estimate(scope, 'alpha'))) {
        expectClose(value, wanted?.value ?? null, weights);
        expectClose(se, wanted?.se ?? null, `${weights} se`);
      }
    }
  });

  test('pairs, categories and the test of kappa = 0 match irr', () => {
    // A third rater who repeats the first leaves the pair alone; unnamed raters leave Fleiss' kappa alone.
    const rows = expected.raters > 2 ? ratings : ratings.map((row) => [...row, row[0]]);
    const { pairs } = detailsOf(rows, { categories, interval: 'wald' }).raters;
    expected.pairwise.kappa.forEach((kappas, second) =>
      kappas.slice(0, second).forEach((kappa, first) => {
        const found = pairs.find(({ pair }) => pair[0] === first && pair[1] === second);
        expectClose(found?.value, kappa, `pair ${first} ${second}`);
        expect(found?.items ?? 0).toBe(expected.pairwise.n[first][second]);
      }),
    );
    const { perCategory, nullTest } = detailsOf(ratings, { categories, unnamedRaters: true }).categories;
    expected.perCategory.forEach((wanted, category) => {
      expectClose(perCategory[category].value, wanted?.value ?? null, 'category');
      expectClose(perCategory[category].se, wanted?.se ?? null, 'category se');
    });
    const wanted = expected.fleissNull;
    expectClose(nullTest?.se, wanted?.se0 ?? null, 'se0');
    expectClose(nullTest?.z, wanted?.z ?? null, 'z');
    expectP(nullTest?.p, wanted?.p ?? null);
    if (nullTest) {
      const found = fleissNull(scopeUnder('unweighted').people, categories.length);
      expect(found.ratingsPerItem).toBe(wanted.ratingsPerItem);
      expectClose(found.categorySe, wanted.perCategorySe0);
    }
  });

  test('the complete items alone give what irr prints', () => {
    const complete = ratings.filter((row) => !row.includes(null));
    if (!expected.completeCasesOnly) return expect(complete.length).toBeLessThan(2);
    expect(complete.length).toBe(expected.completeCasesOnly.n);
    for (const id of ['fleiss', 'conger', 'light']) {
      expectClose(estimate(scopeUnder('unweighted', complete), id).value, expected.completeCasesOnly[id], id);
    }
  });
});

test.each(referenceCases('icc'))('the six ICCs match psych on $id', ({ input, expected }) => {
  const { layout, meanSquares, iccs } = detailsOf(input.ratings, { measured: true }).measurements;
  const close = (actual, wanted, what) => expectClose(actual, wanted, what, 1e-7);
  expect([layout.items, layout.ratingsPerItem, iccs.length]).toEqual([expected.n, expected.k, 6]);
  for (const [name, wanted] of Object.entries(expected.meanSquares)) close(meanSquares[name], wanted, name);
  for (const { id, value, interval, test: found } of iccs) {
    const wanted = expected[id.replace('icc', 'ICC')];
    close(value, wanted.value, id);
    close(found.f, wanted.F, `${id} F`);
    expect([found.df1, found.df2]).toEqual([wanted.df1, wanted.df2]);
    expectP(found.p, wanted.p);
    close(interval.lower, wanted.ci[0], `${id} lower`);
    close(interval.upper, wanted.ci[1], `${id} upper`);
  }
});

describe.each(referenceCases('clustered'))('clusters: $id', ({ input, expected }) => {
  const rows = input.a.map((first, item) => [first, input.b[item]]);
  const ids = [...new Set(input.cluster)];
  const cluster = input.cluster.map((id) => ids.indexOf(id));

  test.each(Object.entries(expected.weightings))('%s kappa matches survey', (weights, wanted) => {
    const options = { categories: input.categories, weights };
    const details = detailsOf(rows, { ...options, cluster });
    expectClose(byId(details).cohen.value, wanted.kappa);
    expectClose(byId(details).cohen.se, wanted.seCluster);
    expectClose(details.clusters.naive.se, wanted.seNaive);
    expectClose(details.clusters.designEffect, (wanted.seCluster / wanted.seNaive) ** 2);
    expect(details.clusters.clusters).toBe(expected.clusters);

    const without = ids.map((_, left) => {
      const kept = rows.filter((_row, item) => cluster[item] !== left);
      return headlineOf(kept, { ...options, interval: 'wald' }).coefficient.value;
    });
    const mean = without.reduce((total, one) => total + one) / ids.length;
    const squares = without.reduce((total, one) => total + (one - mean) ** 2, 0);
    expectClose(Math.sqrt((squares * (ids.length - 1)) / ids.length), wanted.seJackknife);
  });
});
