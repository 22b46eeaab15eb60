import { markedAgainstPeople } from '../../analysis/group/findings';
import { fixed, plural, pText, range, whole } from '../../text/format';
import type { GroupDetails } from '../../analysis/group/groupDetails';
import { weightedName } from '../../analysis/names';
import type { Study } from '../../study/study';
import { estimateTable } from '../estimateTable';
import type { ReportSection } from '../model';
import { countedTable } from './countedTable';

export function markedSection(study: Study, details: GroupDetails): ReportSection | undefined {
  const { marked } = study.settings;
  if (!marked || !details.marked) return undefined;
  const name = study.raters[marked.rater];
  const role = marked.role === 'model' ? 'model' : 'reference standard';
  const coefficient = weightedName(details.measurements ? 'icc2' : 'cohen', details.weights);
  const verdict = markedAgainstPeople(details, study);
  return {
    heading: `The ${role} and the people`,
    paragraphs: [
      `${name} (the ${role}) was compared with each person, and left out of every figure for the raters as a group.`,
      ...(verdict ? [verdict] : []),
    ],
    tables: [
      estimateTable(`${coefficient} with ${name}, and among the people`, 'Raters', [
        ...details.marked,
        ...(details.markedMeans ?? []),
      ]),
    ],
  };
}

export function pairwiseSection({ raters, weights }: GroupDetails): ReportSection | undefined {
  if (!raters) return undefined;
  const pairs = raters.pairs.filter(({ items }) => items > 0);
  const values = pairs.flatMap(({ value }) => value ?? []);
  const [lower, upper] = [Math.min(...values), Math.max(...values)];
  const among =
    raters.shown.length < raters.total
      ? `Among the ${whole(raters.shown.length)} busiest of ${plural(raters.total, 'rater')}, pairwise`
      : 'Pairwise';
  const spread = upper - lower > 0.005 ? `ranged from ${range({ lower, upper })}` : `was ${fixed(lower)}`;
  const name = weightedName('cohen', weights);
  return {
    heading: 'Pairs of raters',
    paragraphs: [
      values.length > 0
        ? `${among} ${name} ${spread}, each on the items that both raters rated.`
        : `${among} ${name} was undefined for every pair.`,
    ],
    tables: pairs.length > 0 ? [countedTable(`${name} for each pair`, 'Pair', pairs)] : [],
  };
}

export function restSection({ raters, weights }: GroupDetails): ReportSection | undefined {
  if (!raters?.againstRest.length) return undefined;
  return {
    heading: 'Each rater against the rest',
    paragraphs: [
      'Each rater’s ratings were tabulated against the other ratings of the same items, with every item counting once.',
    ],
    tables: [countedTable(`${weightedName('cohen', weights)} against the rest`, 'Rater', raters.againstRest)],
  };
}

export function categorySection({ categories }: GroupDetails): ReportSection | undefined {
  if (!categories) return undefined;
  const { perCategory, categoriesLeftOut, nullTest } = categories;
  const test = nullTest
    ? [
        `For the test of unweighted Fleiss’ kappa against 0, z = ${fixed(nullTest.z)}, ${pText(nullTest.p)} (null standard error ${fixed(nullTest.se, 3)}, used for this test only; Fleiss, Nee and Landis 1979).`,
      ]
    : [];
  // With two categories, each one's kappa is the overall kappa.
  if (perCategory.length < 3) {
    return nullTest && { heading: 'Agreement beyond chance', paragraphs: test, tables: [] };
  }
  const which =
    categoriesLeftOut > 0 ? `Each of the ${perCategory.length} commonest categories` : 'Each category';
  return {
    heading: 'Each category',
    paragraphs: [`${which} was set against all the others together (Fleiss 1971).`, ...test],
    tables: [estimateTable('Fleiss’ kappa for each category', 'Category', perCategory)],
  };
}

export function alphaSection({ alphaLevels, measurements }: GroupDetails): ReportSection | undefined {
  if (alphaLevels.length < (measurements ? 1 : 2)) return undefined;
  return {
    heading: 'Krippendorff’s alpha',
    paragraphs: [
      'Alpha uses every item rated twice or more, and measures disagreement to suit the level of measurement (Krippendorff 2011).',
    ],
    tables: [estimateTable('Krippendorff’s alpha at each level', 'Level', alphaLevels)],
  };
}
