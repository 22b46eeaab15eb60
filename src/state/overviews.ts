import { DIMENSIONS, sharedPart, type Dimension } from '../analysis/overview/dimensions';
import type { Overview, Pool } from '../analysis/overview/overview';
import { openPart, type Part } from '../analysis/part';
import type { StudyAnalysis } from '../analysis/studyAnalysis';
import { settingsAffecting } from '../study/settings';
import { openVariable, type Study } from '../study/study';
import { lastOf, studyKeys, variableKeys, withOnly, withoutItems } from './jobInputs';
import { useJob, type Job } from './jobs';
import { useStudy } from './store';

/** The grid's pair is part of what is open, and moves no row. */
const withoutPair = (study: Study): Study => ({ ...study, settings: { ...study.settings, pair: undefined } });

const sharedOf = (study: Study, by: Dimension): Part | undefined => sharedPart(study, by, openPart(study));

function overviewInputOf(
  by: Dimension,
): (study: Study) => { study: Study; by: Dimension; shared: Part } | undefined {
  return lastOf(
    (study: Study) => [
      ...studyKeys(withoutPair(study)),
      JSON.stringify(sharedOf(study, by)),
      ...(by === 'variable' ? study.variables : [openVariable(study)]).flatMap(variableKeys),
    ],
    (study) => {
      const shared = sharedOf(study, by);
      return (
        shared && {
          study: withoutPair(by === 'variable' ? withoutItems(study) : withOnly(study, shared.variable)),
          by,
          shared,
        }
      );
    },
  );
}

const overviewInputs = Object.fromEntries(DIMENSIONS.map((by) => [by, overviewInputOf(by)]));

/** One of the overviews that go with the open part, or undefined if the study has no such. */
export function useOverview(by: Dimension): Job<Overview> | undefined {
  const input = overviewInputs[by](useStudy());
  const job = useJob('overview', input, { key: `overview by ${by}` });
  return input && job;
}

const poolsInput = lastOf(
  (study: Study) => [
    ...studyKeys(withoutPair(study)),
    JSON.stringify(sharedOf(study, 'variable')),
    study.variables,
  ],
  (study) => {
    const shared = sharedOf(study, 'variable');
    return shared && { study: withoutPair({ ...study, items: undefined }), shared };
  },
);

/** The pools of the ticked variables. Those of labels come with their overview. */
export function usePools(): Job<Pool[]> {
  return useJob('pools', poolsInput(useStudy()));
}

const studyInput = lastOf(
  (study: Study, which: 'open' | 'every') => [
    ...studyKeys(study),
    ...study.variables.flatMap((variable) => [...variableKeys(variable), variable.unticked]),
    which,
    ...(which === 'open' ? settingsAffecting('selection', study.settings) : []),
  ],
  (study, which) => ({ study: { ...study, items: undefined }, which }),
);

/** Every overview, and the analysis of the open part or of every part. */
export function useStudyAnalysis(which: 'open' | 'every'): Job<StudyAnalysis> {
  return useJob('study', studyInput(useStudy(), which));
}
