import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { forOtherPrograms } from '../../src/analysis/otherPrograms';
import { snippetsOf } from '../../src/report/snippets/snippets';
import { studyOf } from '../support/studies';
import { DESIGNS } from './designs';

const COMMANDS = { R: 'Rscript', Python: 'python' };
const gaps = { gaps: 0.2 };
const lopsided = {
  customWeights: [
    [1, 0.5, 0],
    [0.2, 1, 0.7],
    [0, 0.1, 1],
  ],
};

const STUDIES = {
  'Cohen’s kappa': studyOf('20 10 / 5 165'),
  'weighted kappa': DESIGNS.pair(1, gaps, { weights: 'quadratic' }),
  'asymmetric weights': studyOf('9 2 1 / 1 9 3 / 0 1 9', { weights: 'custom' }, lopsided),
  'AC1 of two raters with gaps': DESIGNS.pair(1, gaps, { headline: 'gwet' }),
  'Scott’s pi': DESIGNS.pair(1, {}, { headline: 'scott' }),
  ...Object.fromEntries(
    ['light', 'fleiss', 'conger', 'alpha', 'gwet', 'bp', 'percent'].map((headline) => [
      `${headline} of five raters with gaps and weights`,
      DESIGNS.many(2, { gaps: 0.4 }, { headline, weights: 'linear' }),
    ]),
  ),
  'unnamed raters': DESIGNS.unnamed(1),
  'a later stage': DESIGNS.stages(1, {}, { openGroup: 1 }),
  'MASI alpha': DESIGNS.labels(1, gaps),
  'Jaccard alpha': DESIGNS.labels(1, {}, { setDistance: 'jaccard' }),
  'interval alpha': DESIGNS.measurements(1, gaps, { headline: 'alpha' }),
  'ratio alpha': DESIGNS.measurements(1, gaps, { headline: 'alpha', weights: 'ratio' }),
  ...Object.fromEntries(
    ['icc1', 'icc2', 'icc3', 'icc2k'].map((headline) => [
      headline,
      DESIGNS.measurements(1, {}, { headline }),
    ]),
  ),
  'a reader’s ICC on logarithms': DESIGNS.measuredSessions(1, {}, { openRater: 1, logarithms: true }),
};

/** R prints a line of names over a line of numbers, and Python each name before its number. */
const printedValue = (output) => Number(/\b(?:value|kappa)\b[a-z\s]*?(-?\d+(?:\.\d+)?)/.exec(output)[1]);

test.each(Object.keys(STUDIES).flatMap((name) => Object.keys(COMMANDS).map((language) => [language, name])))(
  'the %s code gives the leading figure for %s',
  (language, name) => {
    const programs = forOtherPrograms(STUDIES[name]);
    const { code } = snippetsOf(STUDIES[name], programs).find((one) => one.language === language);
    const output = execFileSync(COMMANDS[language], ['-'], { input: code, encoding: 'utf8', stdio: 'pipe' });
    expect(printedValue(output)).toBeCloseTo(programs.leading.value, 5);
  },
);
