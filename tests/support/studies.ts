import { variableDetails } from '../../src/analysis/details';
import { pairData } from '../../src/analysis/pairHeadline';
import { linkParams, readPlainLink } from '../../src/study/link';
import { readPackedLink } from '../../src/study/packedLink';
import { tableStudy } from '../../src/study/tableStudy';
import { tableOf } from './tables';

/** A typed study. `table` is rows of counts, or text such as `20 10 / 5 165`. */
export function studyOf(table, { labels, ...settings } = {}, variable = {}) {
  const study = tableStudy(typeof table === 'string' ? tableOf(table) : table, labels);
  return {
    ...study,
    variables: [{ ...study.variables[0], ...variable }],
    settings: { ...study.settings, ...settings },
  };
}

export const SCREEN = { labels: ['Include', 'Exclude'] };

export const dataOf = (study) => pairData(study, study.variables[0], [0, 1]);
export const detailsOf = (study) => variableDetails(study, study.variables[0]);

export function readLink(fragment) {
  const params = linkParams(fragment);
  return params.has('data') ? readPackedLink(params) : readPlainLink(params);
}
