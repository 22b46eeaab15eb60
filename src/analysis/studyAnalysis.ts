import type { OnProgress } from '../stats/intervals/bootstrap';
import { kindOf, type Study } from '../study/study';
import { detailsOf, type Details } from './details/details';
import type { Finding } from './findings/finding';
import { findingsOf } from './findings/findings';
import { select } from './fitter';
import { measurementDetails, type MeasurementDetails } from './measurements/measurementDetails';
import { DIMENSIONS, sharedPart, type Dimension } from './overview/dimensions';
import type { Overview } from './overview/overview';
import { overviewOf } from './overview/overviews';
import { poolsOfVariables } from './overview/pools';
import { groupsInUse, openPart, withDefaults, type Part } from './part';
import type { Selection } from './selection';

export interface Analysis extends Details {
  findings: Finding[];
  measurements?: MeasurementDetails;
}

export function analyse(selection: Selection, onProgress?: OnProgress): Analysis {
  const details = detailsOf(selection, onProgress);
  return {
    ...details,
    findings: findingsOf(selection, details),
    measurements: measurementDetails(selection, details.result),
  };
}

/** All that the report and the JSON draw on. */
export interface StudyAnalysis {
  /** That of the variables, in each stage, and then each variable's own. Empty for a study with one result. */
  overviews: Overview[];
  /** The open part alone, or else each variable, label and stage. */
  parts: Analysis[];
}

/** A result for each stage, and one for all together if that was asked for. */
function inEachStage(study: Study, part: Part): Part[] {
  if (!study.groups?.areStages) return [withDefaults(study, part)];
  const stages = groupsInUse(study.variables[part.variable].ratings);
  return [...stages, ...(study.settings.poolStages ? [undefined] : [])].map((group) =>
    withDefaults(study, { ...part, group }),
  );
}

function everyPart(study: Study): Part[] {
  return study.variables.flatMap(({ sets, categories }, variable) => {
    const labels = [undefined, ...(sets ? categories.keys() : [])];
    return labels.flatMap((label) => inEachStage(study, { variable, label, pair: study.settings.pair }));
  });
}

/** The parts of a variable that each have an overview of this kind. */
function partsWithOverview(study: Study, by: Dimension, variable: number): Part[] {
  const stages = inEachStage(study, { variable });
  if (by !== 'group') return by === 'variable' && variable > 0 ? [] : stages;
  const [whole] = stages;
  if (!study.kinds || !study.groups || study.groups.areStages) return stages.slice(0, 1);
  // With a single person, the whole is already the first model's result.
  const { subject } = select(study, whole);
  const models = Array.from(study.raters.keys()).filter(
    (one) => kindOf(study, one) === 'model' && one !== subject,
  );
  return [whole, ...models.map((rater) => ({ ...whole, rater }))];
}

/** Which part is open changes no overview here, so a report does not depend on where the user last clicked. */
function everyOverview(study: Study): (() => Overview)[] {
  return study.variables.flatMap((_, variable) =>
    DIMENSIONS.flatMap((by) =>
      partsWithOverview(study, by, variable).flatMap((part) => {
        const shared = sharedPart(study, by, part);
        if (!shared) return [];
        return () => ({
          ...overviewOf(study, by, shared),
          ...(by === 'variable' && { pools: poolsOfVariables(study, shared) }),
        });
      }),
    ),
  );
}

export function analyseStudy(study: Study, which: 'open' | 'every', onProgress?: OnProgress): StudyAnalysis {
  const [overviews, parts] = [everyOverview(study), which === 'open' ? [openPart(study)] : everyPart(study)];
  let done = 0;
  const counted = <Value>(value: Value): Value => {
    onProgress?.(++done / (overviews.length + parts.length));
    return value;
  };
  return {
    overviews: overviews.map((build) => counted(build())),
    parts: parts.map((part) => counted(analyse(select(study, part)))),
  };
}
