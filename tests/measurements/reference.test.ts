import { describe, expect, test } from 'vitest';
import { concordance } from '../../src/stats/measurements/concordance';
import { limitsOfAgreement } from '../../src/stats/measurements/limitsOfAgreement';
import { modelLimits } from '../../src/stats/measurements/normalTheory';
import { pairsOf } from '../../src/stats/measurements/pairs';
import { measurementModel, ratersAveraged, reliability } from '../../src/stats/measurements/reliability';
import { STATISTICS } from '../../src/stats/measurements/statistics';
import { meanSquares } from '../../src/stats/measurements/varianceComponents';
import { expectClose, expectP, referenceCases, referenceFile } from '../support/reference';
import { fromLongRows, measured } from './data';

const SQUARES = { S: 'items', R: 'raters', E: 'residual', P: 'repeats' };

/** The product's figure under each of the reference file's names, leaving out the intermediate steps. */
function figuresOf({ ratings, values }) {
  const { fit, units } = measurementModel(ratings, values);
  const { sums, cells } = fit;
  const figures = {
    'counts.items': sums.items,
    'counts.raters': sums.raters,
    'counts.cells': sums.cells,
    'counts.linkedGroups': sums.teams,
    'jackknife.df': units().df,
    K: ratersAveraged(sums),
  };
  for (const [letter, source] of Object.entries(SQUARES)) {
    figures[`meanSquare.${letter}`] = meanSquares(sums)[source] * cells.unit ** 2;
  }
  for (const id of [
    ...Object.keys(STATISTICS),
    'icc1k',
    'icc2k',
    'icc3k',
    'repeatability',
    'reproducibility',
  ]) {
    const found = reliability(ratings, values, id);
    figures[`${id}.estimate`] = found?.value;
    figures[`${id}.recommended`] = found?.limits(0.95);
    figures[`${id}.recommendedRandom`] = found?.similarRaterLimits(0.95);
    figures[`${id}.classicalLimits`] = found?.classicalLimits(0.95);
    for (const rule of found && id in STATISTICS ? ['fixed', 'random'] : []) {
      const limits = modelLimits(STATISTICS[id], sums, rule, 0.95);
      figures[`${id}.${rule}Limits`] = limits.map((limit) => limit * (STATISTICS[id].icc ? 1 : cells.unit));
    }
  }
  const pairs = pairsOf(ratings, values, 0, 1);
  const [lin, agreement] = [concordance(pairs, 0.95), limitsOfAgreement(pairs, 0.95)];
  figures['concordance.estimate'] = lin?.value;
  figures['concordance.recommended'] = lin?.limits;
  figures['blandAltman.sd'] = agreement?.sd;
  for (const line of ['bias', 'lower', 'upper']) {
    figures[`blandAltman.${line}`] = agreement?.[line].value;
    figures[`blandAltman.${line}Limits`] = agreement?.[line].limits;
  }
  return figures;
}

describe.each(referenceFile('measurements').datasets)('$id', ({ rows, expected }) => {
  const figures = figuresOf(fromLongRows(rows));
  const names = Object.keys(expected).filter(
    (name) => name in figures || /estimate|recommended|blandAltman/.test(name),
  );

  test.each(names)('%s matches the reference', (name) => {
    const found = [figures[name]].flat();
    [expected[name].value].flat().forEach((wanted, index) => {
      if (wanted === null) expect(found[index]).toBe(-Infinity);
      else expectClose(found[index], wanted, name, 1e-7, 1e-7);
    });
  });
});

test.each(referenceCases('icc'))('the six classical ICCs match psych on $id', ({ input, expected }) => {
  const { ratings, values } = measured(input.ratings);
  const close = (actual, wanted, what) => expectClose(actual, wanted, what, 1e-7);
  const { sums, cells } = measurementModel(ratings, values).fit;
  const names = { rows: 'items', columns: 'raters', error: 'residual', within: 'within' };
  for (const [name, source] of Object.entries(names)) {
    close(meanSquares(sums)[source] * cells.unit ** 2, expected.meanSquares[name], name);
  }
  for (const id of ['icc1', 'icc2', 'icc3', 'icc1k', 'icc2k', 'icc3k']) {
    const [found, wanted] = [reliability(ratings, values, id), expected[id.replace('icc', 'ICC')]];
    close(found.value, wanted.value, id);
    const { f, df1, df2, p } = found.test();
    close(f, wanted.F, `${id} F`);
    expect([df1, df2]).toEqual([wanted.df1, wanted.df2]);
    expectP(p, wanted.p);
    found.classicalLimits(0.95).forEach((limit, side) => close(limit, wanted.ci[side], `${id} limit`));
  }
});
