import type { Estimate } from '../analysis/coefficient';
import type { PairDetails, VariableDetails } from '../analysis/details';
import { fixed, listOf, percent, pText, range } from '../text/format';
import type { NamedEstimate } from '../analysis/headline';
import { coefficientName, WEIGHT_NAMES, weightsPhrase } from '../analysis/names';
import type { PairData } from '../analysis/pairHeadline';
import { totalsOf } from '../analysis/totals';
import type { CoefficientId } from '../study/settings';
import type { Study } from '../study/study';
import { countCell, estimateTable, numberCell } from './estimateTable';
import type { Cell, ReportSection, ReportTable } from './model';

export function countsTable({ table, categories, raters }: PairData): ReportTable {
  const { rows, columns, total } = totalsOf(table);
  return {
    caption: `Ratings by ${raters[0]} (rows) and ${raters[1]} (columns)`,
    head: ['', ...categories, 'Total'],
    rows: [
      ...table.map((counts, row) => [categories[row], ...[...counts, rows[row]].map(countCell)]),
      ['Total', ...[...columns, total].map(countCell)],
    ],
  };
}

/** Each coefficient's name, with whose ratings it is of wherever that could be mistaken. */
export function namedCoefficients(
  study: Study,
  { coefficients, headline, group }: VariableDetails,
): NamedEstimate[] {
  const qualifier = (id: CoefficientId): string | false | undefined => {
    if (group?.measurements && id === 'alpha') return group.weights === 'ratio' ? 'ratio' : 'interval';
    if (study.raters.length > 2 && id === 'cohen')
      return group && listOf(group.lead.pair.map((rater) => study.raters[rater]));
    return group?.marked && 'people only';
  };
  return coefficients.map((one) => {
    const extra = qualifier(one.id);
    return { ...one, name: coefficientName(one.id, headline.weights) + (extra ? ` (${extra})` : '') };
  });
}

export function coefficientsTable(study: Study, details: VariableDetails): ReportTable {
  const weights = details.uses.length > 0 ? ` (${weightsPhrase(details.headline.weights)})` : '';
  return estimateTable(`Agreement coefficients${weights}`, 'Coefficient', namedCoefficients(study, details));
}

/** Positive and negative agreement for two categories; otherwise the specific agreement on each. */
export function specificAgreements({ data, perCategory, twoByTwo }: PairDetails): NamedEstimate[] {
  const named = (code: number, kind: string): NamedEstimate => ({
    name: `${kind} agreement (${data.categories[code]})`,
    ...perCategory[code].specific,
  });
  return twoByTwo
    ? [named(twoByTwo.positive, 'Positive'), named(1 - twoByTwo.positive, 'Negative')]
    : perCategory.map((_, code) => named(code, 'Specific'));
}

export function categorySection(pair: PairDetails): ReportSection {
  const { categories, level } = pair.data;
  const table: ReportTable = pair.twoByTwo
    ? estimateTable('Positive and negative agreement', 'Measure', specificAgreements(pair))
    : {
        caption: `Each category against the rest, with ${level}% intervals`,
        head: ['Category', 'Specific agreement', 'Kappa'],
        rows: pair.perCategory.map(({ specific, kappa }, code) => [
          categories[code],
          withRange(specific),
          withRange(kappa),
        ]),
      };
  return {
    heading: 'Agreement on each category',
    paragraphs: [
      'When one rater chooses a category, how often does the other? Unlike kappa, this shows where they differ (Cicchetti and Feinstein 1990).',
    ],
    tables: [table],
  };
}

function withRange({ value, interval }: Estimate, decimals = 3, show = fixed): Cell {
  if (value === null) return 'undefined';
  return { value, text: show(value, decimals) + (interval ? ` (${range(interval, decimals, show)})` : '') };
}

export function marginsSection({ twoByTwo, pabak, maximumKappa, data }: PairDetails): ReportSection {
  const schemes = (['unweighted', 'linear', 'quadratic'] as const).filter((scheme) => scheme in maximumKappa);
  const rows: Cell[][] = [
    ...(twoByTwo
      ? [
          [`Prevalence index (${data.categories[twoByTwo.positive]})`, numberCell(twoByTwo.prevalenceIndex)],
          ['Bias index', numberCell(twoByTwo.biasIndex)],
        ]
      : []),
    ['PABAK', numberCell(pabak)],
    ...schemes.map((scheme) => [
      `Maximum kappa${schemes.length > 1 ? `, ${WEIGHT_NAMES[scheme].toLowerCase()}` : ''}`,
      numberCell(maximumKappa[scheme]),
    ]),
  ];
  return {
    heading: 'Prevalence and bias',
    paragraphs: [
      `${twoByTwo ? 'An index of 0 means equally common categories, or equally strict raters. ' : ''}PABAK is the kappa that this agreement would give with even, unbiased totals (Byrt, Bishop and Carlin 1993). Maximum kappa is the most that these totals allow.`,
    ],
    tables: [{ caption: 'What the totals do to kappa', head: ['Measure', 'Value'], rows }],
  };
}

export function biasSection({ bias, twoByTwo }: PairDetails): ReportSection {
  const paragraphs = ['With no disagreements there is no bias to test.'];
  if (bias) {
    const name = twoByTwo ? 'McNemar’s test' : 'The Stuart–Maxwell test';
    const small =
      bias.corrected && bias.exactP !== undefined
        ? ` Exact ${pText(bias.exactP)}; with continuity correction χ² = ${fixed(bias.corrected.statistic)}, ${pText(bias.corrected.p)}.`
        : '';
    const verdict =
      (bias.exactP ?? bias.p) < 0.05
        ? 'The raters use the categories at different rates.'
        : 'There is no clear sign that the raters use the categories at different rates.';
    paragraphs[0] = `${name}: χ²(${bias.df}) = ${fixed(bias.statistic)}, ${pText(bias.p)}.${small} ${verdict}`;
  }
  return { heading: 'Test of rater bias', paragraphs, tables: [] };
}

export function cutSection({ cuts, data }: PairDetails): ReportSection | undefined {
  if (!cuts) return undefined;
  const linear = cuts.reduce((mean, { share, kappa }) => mean + share * (kappa.value ?? 0), 0);
  return {
    heading: 'Kappa at each cut point',
    paragraphs: [
      `Each row splits the scale in two. Linear kappa (${cuts.some(({ share }) => share > 0) ? fixed(linear, 3) : 'undefined'}) is the mean of these kappas, each weighted by its 1 − pe times the gap in scores (Vanbelle and Albert 2009). Quadratic kappa is a form of intraclass correlation (Fleiss and Cohen 1973).`,
    ],
    tables: [
      {
        caption: `Two-category kappas, with ${data.level}% intervals`,
        head: ['Cut', 'Kappa', 'Weight'],
        rows: cuts.map(({ below, above, share, kappa }) => [
          `${data.categories[below]} | ${data.categories[above]}`,
          withRange(kappa),
          numberCell(share),
        ]),
      },
    ],
  };
}

export function accuracySection(
  { accuracy, data }: PairDetails,
  standard: string,
): ReportSection | undefined {
  if (!accuracy) return undefined;
  const measures = [
    ['Sensitivity', 'sensitivity'],
    ['Specificity', 'specificity'],
    ['Positive predictive value', 'positivePredictive'],
    ['Negative predictive value', 'negativePredictive'],
  ] as const;
  return {
    heading: 'Accuracy against the reference standard',
    paragraphs: [
      `This answers a different question from agreement: it takes ${standard} as the truth, and asks how often the other rater is right.`,
    ],
    tables: [
      {
        caption: `Accuracy, with ${data.level}% Wilson intervals`,
        head: ['Measure', ...accuracy.map(({ category }) => data.categories[category])],
        rows: measures.map(([name, key]) => [
          name,
          ...accuracy.map((one) => withRange(one[key], 1, percent)),
        ]),
      },
    ],
  };
}
