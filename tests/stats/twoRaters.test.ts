import { describe, expect, test } from 'vitest';
import { CRITICAL_Z, symmetricLimits } from '../../src/analysis/coefficient';
import { pairCoefficient, pairEstimate } from '../../src/analysis/pairCoefficient';
import { kappaTest } from '../../src/analysis/kappaTest';
import { weightMatrix } from '../../src/stats/weights';
import { expectClose, expectP, referenceCases, referenceFile } from '../support/reference';
import { dataOf, detailsOf, studyOf } from '../support/studies';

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
    const data = dataOf(studyFor(input, name));
    const cohen = pairEstimate('cohen', data);
    const tested = kappaTest(data);
    close(cohen.value, wanted.kappa, 'kappa');
    close(cohen.se, wanted.se, 'se');
    close(cohen.po ?? 1, wanted.po, 'po');
    close(cohen.pe ?? 1, wanted.pe, 'pe');
    close(tested?.nullSe, wanted.se0, 'se0');
    close(tested?.z, wanted.z, 'z');
    expectP(tested?.p, wanted.p);
    closeLimits(cohen.value, cohen.se, wanted.ci, 'ci');
    if (cohen.se > 0) {
      close(
        pairCoefficient('cohen', { ...data, interval: 'wald' }).interval.upper,
        Math.min(1, wanted.ci[1]),
        'Wald',
      );
    }
    for (const other of ['scott', 'gwet', 'bp', 'alpha'].filter((key) => key in wanted)) {
      const estimate = pairEstimate(other, data);
      close(estimate.value, wanted[other].value, other);
      close(estimate.se, wanted[other].se, `${other} se`);
      close(estimate.pe ?? 1, wanted[other].pe, `${other} pe`);
    }
  });

  test('diagnostics', () => {
    const { headline, pair } = detailsOf(studyOf(input.table));
    expect(headline.items).toBe(expected.n);
    close(pair.test?.simpleSe, expected.seSimple, 'simple SE');
    closeLimits(headline.coefficient.value, pair.test?.simpleSe, expected.ciSimple, 'simple limits');
    close(pair.maximumKappa.unweighted, expected.kappaMax, 'maximum');
    close(
      pairEstimate('alpha', dataOf(studyOf(input.table, { weights: 'krippendorff' }))).value,
      expected.alphaOrdinal,
      'ordinal alpha',
    );
    expected.perCategory.forEach((wanted, code) => {
      close(pair.perCategory[code].kappa.value, wanted.kappa, 'category kappa');
      close(pair.perCategory[code].kappa.se, wanted.se, 'category SE');
      close(pair.perCategory[code].specific.value, wanted.specificAgreement, 'specific agreement');
    });
    const { twoByTwo, stuartMaxwell } = expected;
    const bias = twoByTwo ? twoByTwo.mcnemar : stuartMaxwell;
    close(pair.bias?.statistic, bias?.statistic ?? null, 'bias statistic');
    expectP(pair.bias?.p, (twoByTwo ? bias?.p : bias?.pEffective) ?? null);
    if (!twoByTwo) return expect(pair.bias?.df ?? 0).toBe(bias?.dfEffective ?? 0);
    close(pair.twoByTwo.prevalenceIndex, twoByTwo.prevalenceIndex, 'prevalence index');
    close(pair.twoByTwo.biasIndex, twoByTwo.biasIndex, 'bias index');
    close(pair.pabak, twoByTwo.pabak, 'PABAK');
    close(pair.perCategory[pair.twoByTwo.positive].specific.value, twoByTwo.positiveAgreement, 'positive');
    close(pair.bias?.corrected.statistic, twoByTwo.mcnemarCorrected?.statistic ?? null, 'corrected');
    expectP(pair.bias?.corrected.p, twoByTwo.mcnemarCorrected?.p ?? null);
    expectP(pair.bias?.exactP ?? 1, twoByTwo.mcnemarExactP ?? 1);
  });
});
