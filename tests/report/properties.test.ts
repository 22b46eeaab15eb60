import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { estimateOf } from '../../src/analysis/estimating';
import { select } from '../../src/analysis/fitter';
import { overviewFindings } from '../../src/analysis/findings/overviewFindings';
import { analyseStudy } from '../../src/analysis/studyAnalysis';
import { ofPair, underWeights } from '../../src/analysis/selection';
import { estimatesCsv } from '../../src/report/estimatesCsv';
import { toText } from '../../src/report/formats';
import { cellText } from '../../src/report/model';
import { reportOf } from '../../src/report/report';
import { COEFFICIENT_IDS } from '../../src/stats/coefficients';
import { agreementLine } from '../../src/text/card';
import { findingText, overviewFindingText } from '../../src/text/findings';
import { namingOf } from '../../src/text/names';
import { intervalLine, leadText, noteText } from '../../src/text/notes';
import { REFERENCES } from '../../src/text/references';
import { SEEDED } from '../support/tables';
import { DESIGNS } from './designs';

const anyStudy = (design) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: 1e6 }),
      fc.record({
        items: fc.constantFrom(40, 2, 9),
        gaps: fc.constantFrom(0, 0.25),
        accuracy: fc.constantFrom(0.75, 0.3, 1),
        levels: fc.constantFrom(3, 2),
      }),
      fc.record({
        weights: fc.constantFrom('unweighted', 'linear', 'quadratic'),
        level: fc.constantFrom(95, 90),
        interval: fc.constantFrom('recommended', 'wald'),
        headline: fc.constantFrom(undefined, undefined, 'gwet', 'alpha', 'cohen', 'icc3'),
        decimals: fc.constantFrom(undefined, 4),
        poolStages: fc.boolean(),
      }),
    )
    .map((args) => DESIGNS[design](...args));

const forEachStudy = (name, check) =>
  test.each(Object.keys(DESIGNS))(`%s: ${name}`, (design) =>
    fc.assert(
      fc.property(anyStudy(design), (study) => check(study, analyseStudy(study, 'every'))),
      { seed: SEEDED.seed + Object.keys(DESIGNS).indexOf(design), numRuns: 6, endOnFailure: true },
    ),
  );

const csvRows = (study, analysis) =>
  Papa.parse(estimatesCsv(study, analysis), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

const idOf = ({ measure, weights }) => COEFFICIENT_IDS.find((id) => namingOf(id, weights).name === measure);

/** The estimate that a row of the CSV names, worked out afresh from its words alone. */
function estimateNamed(study, row) {
  const at = (names, name) => (names?.includes(name) ? names.indexOf(name) : undefined);
  const variable =
    at(
      study.variables.map(({ name }) => name),
      row.variable,
    ) ?? 0;
  const named = (row.raters.match(/Rater [A-E]/g) ?? []).map((name) => study.raters.indexOf(name));
  const isWithin = row.session?.includes(' + ');
  const rater = isWithin ? named[0] : named.find((one) => (study.kinds?.[one] ?? 'person') !== 'person');
  let selection = select(study, {
    variable,
    label: at(study.variables[variable].categories, row.code),
    group: at(study.groups?.labels, row.group),
    session: at(study.sessions, row.session),
    rater,
    pair: study.kinds?.[rater] === 'reference' ? named : undefined,
  });
  if (row.raters.includes('on the same items')) selection = { ...selection, between: 'modelPeers' };
  else if (selection.design === 'named' && named.length === 2) selection = ofPair(selection, named);
  return estimateOf(selection.weighting ? underWeights(selection, row.weights) : selection, idOf(row));
}

const NUMBER = String.raw`(−?\d+\.\d+%?)`;

function printsAs(text, value) {
  const decimals = text.split('.')[1].replace('%', '').length;
  const shown = parseFloat(text.replace('−', '-'));
  return (
    value !== null && Math.abs(shown - value * (text.endsWith('%') ? 100 : 1)) <= 0.5001 / 10 ** decimals
  );
}

const withFigures = (rows, [value, lower, upper]) =>
  rows.filter(
    (row) => printsAs(value, row.value) && printsAs(lower, row.lower) && printsAs(upper, row.upper),
  );
const placeOf = ({ variable, code, group, session, raters, measure }) =>
  [variable, code, group, session, raters, measure].join('|');

forEachStudy(
  'every figure in the CSV, the text and the table is the estimate that it names',
  (study, analysis) => {
    const rows = csvRows(study, analysis);
    const coefficients = rows.filter((row) => idOf(row) && !/the people’s/.test(row.raters));
    expect(coefficients).not.toEqual([]);
    for (const row of coefficients) {
      const { value, interval, scope } = estimateNamed(study, row);
      const close = (number) => (typeof number === 'number' ? expect.closeTo(number, 9) : null);
      expect(row).toMatchObject({
        items: scope.items,
        value: close(value),
        lower: close(interval?.lower),
        upper: close(interval?.upper),
      });
    }

    const { paragraphs, tables } = reportOf(study, analysis).sections.find(({ id }) => id === 'results');
    for (const sentence of paragraphs.join(' ').split(/(?<=\.) (?=[A-Z])/)) {
      const stated = new RegExp(
        `${NUMBER} \\(\\d\\d% CI ${NUMBER} to ${NUMBER}\\)(?: for (V\\d|Rater .|S\\w+ \\d|Cost|Trust|Access))?`,
        'g',
      );
      for (const [, value, lower, upper, name = ''] of sentence.matchAll(stated)) {
        const matches = withFigures(rows, [value, lower, upper]).filter(
          (row) => placeOf(row).includes(name) && (!idOf(row) || sentence.includes(row.measure)),
        );
        expect(matches, sentence).not.toEqual([]);
      }
      const [, items, agreed, share] = /^Of (\d+) .* agreed .*?(\d+) \((\d+\.\d+%)\)/.exec(sentence) ?? [];
      const exact = rows.filter((row) => row.measure === 'Exact agreement' && row.items === Number(items));
      const addsUp =
        !items || (printsAs(share, agreed / items) && exact.some((row) => printsAs(share, row.value)));
      expect(addsUp, sentence).toBe(true);
    }

    for (const { head, rows: lines } of tables.filter((table) => table.head.includes('Items'))) {
      for (const cells of lines.map((line) => line.map(cellText))) {
        const names = cells[0].match(/V\d|Rater .|S\w+ \d|Cost|Trust|Access/g) ?? [];
        const items = Number(cells[head.indexOf('Items')]);
        for (const [, ...figures] of cells
          .join('|')
          .matchAll(new RegExp(`${NUMBER} \\(${NUMBER} to ${NUMBER}\\)`, 'g'))) {
          const matches = withFigures(rows, figures).filter(
            (row) =>
              (!idOf(row) || row.items === items) && names.every((name) => placeOf(row).includes(name)),
          );
          expect(matches, cells.join(' | ')).not.toEqual([]);
        }
      }
    }
  },
);

const CITATION = /[A-Z][\p{L}]+(?: et al\.)? \(?(?:19|20)\d\d\b/gu;

forEachStudy(
  'no heading stands empty, no sentence is broken, and every work cited is listed',
  (study, analysis) => {
    const { sections } = reportOf(
      study,
      analysis,
      reportOf(study, analysis).offered.map(({ id }) => id),
    );
    for (const { heading, paragraphs, tables } of sections) {
      expect(paragraphs.length + tables.length, heading).toBeGreaterThan(0);
      for (const text of paragraphs) expect(text).toMatch(/^\S.*\.$/);
      for (const { head, rows } of tables)
        expect(new Set(rows.map(({ length }) => length))).toEqual(new Set([head.length]));
    }
    const onCards = analysis.parts.flatMap(({ result, findings }) => [
      agreementLine(study, result),
      leadText(study, result),
      intervalLine(study, result.estimate),
      ...result.notes.map((note) => noteText(study, result, note)),
      ...findings.flatMap((finding) => Object.values(findingText(study, result, finding))),
    ]);
    const onOverviews = analysis.overviews.flatMap((overview) =>
      overviewFindings(overview).flatMap((finding) =>
        Object.values(overviewFindingText(study, overview.by, finding)),
      ),
    );
    const body = toText(sections.filter(({ id }) => id !== 'references'));
    const broken =
      /NaN|Infinity|null(?! standard)|false(?! discovery)|“undefined|(for|by|and|of|\.) undefined|(?<![\d.,]|to )1 (items|raters|people|clusters|pairs)|  |\.\.|\(\)| [.,]\s/;
    const sentences = [body, ...onCards, ...onOverviews].join('\n').split(/\n|(?<=\w\.) (?=[A-Z])/);
    expect(sentences.filter((text) => broken.test(text))).toEqual([]);
    const listed = sections.find(({ id }) => id === 'references')?.paragraphs ?? [];
    const keys = Object.keys(REFERENCES).filter((key) => listed.includes(REFERENCES[key]));
    for (const [cited] of body.matchAll(CITATION)) {
      expect(
        keys.some((key) => key.endsWith(cited.replace('(', ''))),
        cited,
      ).toBe(true);
    }
  },
);
