import type { Estimate } from '../analysis/estimate';
import type { Dimension } from '../analysis/overview/dimensions';
import type { Pool } from '../analysis/overview/overview';
import { variableName, type Study } from '../study/study';
import { listOf, whole } from './format';
import {
  groupHeading,
  groupName,
  labelNames,
  nameList,
  namesOrCount,
  sessionName,
  subjectName,
  variableNames,
  whoText,
  withNoun,
} from './scope';

/** "a, b, … and 5 more" */
export function firstOf(names: string[], most = 8): string {
  return names.length > most + 1
    ? listOf([...names.slice(0, most), `${whole(names.length - most)} more`])
    : nameList(names);
}

export function rowsHeading(study: Study, by: Dimension): string {
  return {
    variable: 'Variable',
    label: 'Label',
    model: 'Model',
    reference: 'Rater',
    session: 'Comparison',
    group: groupHeading(study),
  }[by];
}

export function rowName(study: Study, by: Dimension, { scope }: Estimate): string {
  const hasOneReference = study.kinds?.filter((kind) => kind === 'reference').length === 1;
  const names: Record<Dimension, () => string> = {
    variable: () => variableNames(study, scope)[0],
    label: () => withNoun('Label', labelNames(study, scope)[0]),
    model: () => subjectName(study, scope),
    reference: () =>
      hasOneReference
        ? study.raters[scope.raters.find((rater) => rater !== scope.subject) ?? 0]
        : whoText(study, scope),
    session: () =>
      scope.between === 'sessions'
        ? `Within ${subjectName(study, scope)}`
        : `Between raters, ${sessionName(study, scope)}`,
    group: () => groupName(study, scope),
  };
  return names[by]();
}

/** The name of `Overview.overall`. */
export function overallName(study: Study, by: Dimension, { scope }: Estimate): string {
  if (by === 'label') return 'Whole sets of labels';
  return by === 'group' ? groupName(study, scope) : 'The people with each other';
}

/** "Pooled", with its members or with those left out, whichever are fewer. */
export function poolName(study: Study, { pooled: { scope } }: Pool): string {
  const members = new Set(scope.variables);
  const others = study.variables.flatMap((_, at) => (members.has(at) ? [] : variableName(study, at)));
  if (scope.labels || others.length === 0) return 'Pooled';
  return others.length < members.size
    ? `Pooled without ${namesOrCount(others, 'variable')}`
    : `Pooled: ${namesOrCount(variableNames(study, scope), 'variable')}`;
}
