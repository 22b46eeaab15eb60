import type { Column } from '../parse/column';
import { findColumn, frameOf } from '../frame';
import { planRaterRows } from '../layouts/plan';
import { guessWide } from '../layouts/wide';
import { guessLong, namedRaterColumn } from '../layouts/long';
import { namesOwnField } from '../vocabulary';
import type { Tool } from './tool';

/** Each respondent is a rater, and each question an item. */
export const redcapSurvey: Tool = {
  name: 'REDCap',
  plan([all, ...others], context) {
    if (others.length > 0 || findColumn(all, 'redcap_survey_identifier') < 0) return undefined;
    const answers = frameOf(
      all.name,
      all.columns
        .map((column, at): [string, Column] => [all.headers[at], column])
        .filter(([header]) => !namesOwnField(header)),
    );
    const rater = namedRaterColumn(answers);
    // A survey may also be filled in once for each item.
    if (guessWide(answers)?.explicit || (rater !== undefined && guessLong(answers, rater))) return undefined;
    context.reading.offers.push({ label: 'Read each column as a rater instead', change: { layout: 'wide' } });
    return planRaterRows(answers, context);
  },
};
