import type { TableDetails } from '../analysis/details/table';
import type { Scope } from '../analysis/estimate';
import type { Analysis } from '../analysis/studyAnalysis';
import { totalsOf } from '../analysis/totals';
import type { Study } from '../study/study';
import { biasText, cutsText, PURPOSES } from '../text/details';
import { listOf, quoted } from '../text/format';
import { methodsNote } from '../text/intervals';
import { categoriesIn, sidesIn } from '../text/scope';
import { countCell, numberCell, quantityCell, section, tableOf, withLevel } from './cells';
import type { ReportSection, ReportTable } from './model';

export function countsTable(study: Study, scope: Scope, { table, pair }: TableDetails): ReportTable {
  const { rows, columns, total } = totalsOf(table);
  const categories = categoriesIn(study, scope);
  const [first, second] = pair.map((side) => sidesIn(study, scope)[side]);
  return {
    caption: `Ratings ${scope.between === 'sessions' ? 'in' : 'by'} ${first} (rows) and ${second} (columns)`,
    head: ['', ...categories, 'Total'],
    rows: [
      ...table.map((counts, row) => [categories[row], ...[...counts, rows[row]].map(countCell)]),
      ['Total', ...[...columns, total].map(countCell)],
    ],
  };
}

/** What one pair's table shows. Among more raters they need not be those behind the estimate, so each names them. */
export function tableSections(study: Study, { table, result }: Analysis, decimals: number): ReportSection[] {
  if (!table) return [];
  const { twoByTwo, pabak, maximumKappa, bias, cuts = [], pair } = table;
  const { scope } = result.estimate;
  const categories = categoriesIn(study, scope);
  const who = listOf(pair.map((side) => sidesIn(study, scope)[side]));
  const maxima = Object.entries(maximumKappa);
  const forCategory = twoByTwo && `for ${quoted(categories[twoByTwo.category])}`;
  const figures = Object.entries({
    ...(twoByTwo && {
      [`Prevalence index ${forCategory}`]: twoByTwo.prevalenceIndex,
      [`Bias index ${forCategory}`]: twoByTwo.biasIndex,
    }),
    PABAK: pabak,
    ...Object.fromEntries(
      maxima.map(([scheme, value]) => [`Maximum kappa${maxima.length > 1 ? `, ${scheme}` : ''}`, value]),
    ),
  });
  const kappas = cuts.map(({ kappa }) => kappa);
  return [
    section(
      'margins',
      'Prevalence and bias',
      [twoByTwo ? `${PURPOSES.indices} ${PURPOSES.margins}` : PURPOSES.margins],
      tableOf(`What the totals of ${who} do to kappa`, figures, [
        ['Measure', ([name]) => name],
        ['Value', ([, value]) => (value === null ? 'undefined' : numberCell(value, decimals))],
      ]),
    ),
    bias && section('bias', 'Test of rater bias', [biasText(bias, who)]),
    cuts.length > 0 &&
      section(
        'cuts',
        'Kappa at each cut point',
        [cutsText(cuts, decimals)],
        tableOf(
          `Two-category kappas of ${who}`,
          cuts,
          [
            ['Cut', ({ below, above }) => `${categories[below]} | ${categories[above]}`],
            [withLevel('Kappa', kappas), ({ kappa }) => quantityCell(kappa, decimals)],
            ['Weight', ({ share }) => numberCell(share, decimals)],
          ],
          methodsNote(kappas),
        ),
      ),
  ].filter((one) => !!one);
}
