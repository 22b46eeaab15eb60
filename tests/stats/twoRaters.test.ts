import { describe, expect, test } from 'vitest';
import { kappaTestOf } from '../../src/analysis/details/categories';
import { estimateOf, valueOf } from '../../src/analysis/estimating';
import { CRITICAL_Z } from '../../src/analysis/intervals';
import { symmetricLimits } from '../../src/stats/intervals/fitLimits';
import { kappaErrors } from '../../src/stats/tables/kappaErrors';
import { weightMatrix } from '../../src/stats/weights';
import { expectClose, expectP, referenceCases, referenceFile } from '../support/reference';
import { selectOpen } from '../support/ratings';
import { dataOf, detailsOf, studyOf, tableEstimate } from '../support/studies';

function studyFor(input, name) {
  const customWeights = name === 'custom' ? input.customWeights : input.asymmetricWeights;
  if (name === 'custom' || name === 'asymmetric')
    return studyOf(input.table, { weights: 'custom' }, { customWeights });
  if (!name.startsWith('scores')) return studyOf(input.table, { weights: name });
  return studyOf(input.table, { weights: name.slice(6).toLowerCase() }, { scores: input.scores });
}

test('weight matrices match irrCAC', () => {
  for (const [k, matrices] of Object.entries(referenceFile('two-raters').weightMatrices)) {
    for (const [scheme, expected] of Object.entries(matrices)) {
      const matrix = weightMatrix(
        scheme,
        Array.from({ length: +k }, (_, index) => index + 1),
      );
      expected.flat().forEach((weight, cell) => expectClose(matrix.flat()[cell], weight, scheme));
    }
  }
});

describe.each(referenceCases('two-raters'))('$id', ({ id, input, expected }) => {
  const close = (actual, wanted, what) =>
    expectClose(actual, wanted, what, id === 'edge-rare-category-n1e9' ? 1e-6 : 1e-9);
  const closeLimits = (value, se, wanted, what) => {
    if (value === null) return expect(wanted ?? null).toBeNull();
    symmetricLimits(value, se, CRITICAL_Z[95]).forEach((limit, side) => close(limit, wanted[side], what));
  };

  test.each(Object.entries(expected.weightings))('coefficients under %s weights', (name, wanted) => {
    const study = studyFor(input, name);
    const selection = selectOpen({ ...study, settings: { ...study.settings, interval: 'wald' } });
    const cohen = valueOf(selection, 'cohen');
    const tested = kappaTestOf(selection);
    close(cohen.value, wanted.kappa, 'kappa');
    close(cohen.se, wanted.se, 'se');
    close(cohen.po ?? 1, wanted.po, 'po');
    close(cohen.pe ?? 1, wanted.pe, 'pe');
    close(tested?.nullSe, wanted.se0, 'se0');
    close(tested?.z, wanted.z, 'z');
    expectP(tested?.p, wanted.p);
    closeLimits(cohen.value, cohen.se, wanted.ci, 'ci');
    if (cohen.se > 0) {
      close(estimateOf(selection, 'cohen').interval.upper, Math.min(1, wanted.ci[1]), 'Wald');
    }
    for (const other of ['scott', 'gwet', 'bp', 'alpha'].filter((key) => key in wanted)) {
      const estimate = valueOf(selection, other);
      close(estimate.value, wanted[other].value, other);
      close(estimate.se, wanted[other].se, `${other} se`);
      close(estimate.pe ?? 1, wanted[other].pe, `${other} pe`);
    }
  });

  test('diagnostics', () => {
    const { result, table: pair, categories, test: tested } = detailsOf(studyOf(input.table));
    const simpleSe =
      tested && kappaErrors(input.table, dataOf(studyOf(input.table)).weighting.matrix).simpleSe;
    expect(result.estimate.scope.items).toBe(expected.n);
    close(simpleSe, expected.seSimple, 'simple SE');
    closeLimits(result.estimate.value, simpleSe, expected.ciSimple, 'simple limits');
    close(pair.maximumKappa.unweighted, expected.kappaMax, 'maximum');
    close(
      tableEstimate(input.table, { weights: 'krippendorff', interval: 'wald' }, 'alpha').value,
      expected.alphaOrdinal,
      'ordinal alpha',
    );
    expected.perCategory.forEach((wanted, code) => {
      close(categories[code].kappa.value, wanted.kappa, 'category kappa');
      close(categories[code].kappa.se, wanted.se, 'category SE');
      close(categories[code].specific.value, wanted.specificAgreement, 'specific agreement');
    });
    const { twoByTwo, stuartMaxwell } = expected;
    const bias = twoByTwo ? twoByTwo.mcnemar : stuartMaxwell;
    close(pair.bias?.statistic, bias?.statistic ?? null, 'bias statistic');
    expectP(pair.bias?.p, (twoByTwo ? bias?.p : bias?.pEffective) ?? null);
    if (!twoByTwo) return expect(pair.bias?.df ?? 0).toBe(bias?.dfEffective ?? 0);
    close(pair.twoByTwo.prevalenceIndex, twoByTwo.prevalenceIndex, 'prevalence index');
    close(pair.twoByTwo.biasIndex, twoByTwo.biasIndex, 'bias index');
    close(pair.pabak, twoByTwo.pabak, 'PABAK');
    close(categories[pair.twoByTwo.category].specific.value, twoByTwo.positiveAgreement, 'positive');
    close(pair.bias?.corrected.statistic, twoByTwo.mcnemarCorrected?.statistic ?? null, 'corrected');
    expectP(pair.bias?.corrected.p, twoByTwo.mcnemarCorrected?.p ?? null);
    expectP(pair.bias?.exactP ?? 1, twoByTwo.mcnemarExactP ?? 1);
  });
});
