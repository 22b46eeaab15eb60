import { estimateOf } from '../../src/analysis/estimating';
import { pairDataOf } from '../../src/analysis/pairData';
import { analyse } from '../../src/analysis/studyAnalysis';
import { linkParams, readPlainLink } from '../../src/study/link';
import { readPackedLink } from '../../src/study/packedLink';
import { tableStudy } from '../../src/study/tableStudy';
import { selectOpen } from './ratings';
import { tableOf } from './tables';

/** A typed study. `table` is rows of counts, or text such as `20 10 / 5 165`. */
export function studyOf(table, { labels, kinds, ...settings } = {}, variable = {}) {
  const study = tableStudy(typeof table === 'string' ? tableOf(table) : table, labels);
  return {
    ...study,
    kinds,
    variables: [{ ...study.variables[0], ...variable }],
    settings: { ...study.settings, ...settings },
  };
}

export const SCREEN = { labels: ['Include', 'Exclude'] };

export const dataOf = (study) => pairDataOf(study, { variable: 0 }, [0, 1]);
export const detailsOf = (study) => analyse(selectOpen(study));

/** A coefficient of a typed table whose categories are in order. */
export const tableEstimate = (table, settings, id = 'cohen') =>
  estimateOf(selectOpen(studyOf(table, settings)), id);

export function readLink(fragment) {
  const params = linkParams(fragment);
  return params.has('data') ? readPackedLink(params) : readPlainLink(params);
}
