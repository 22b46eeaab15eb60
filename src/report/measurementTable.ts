import type { Analysis } from '../analysis/studyAnalysis';
import type { Study } from '../study/study';
import { sessionOf } from '../text/measurements/paper';
import { pairNote } from '../text/measurements/plot';
import { unitsOf } from '../text/measurements/units';
import { estimateName } from '../text/scope';
import { namedRows } from './measurementRows';
import { figureTable } from './measurementSections';
import type { ReportTable } from './model';

/** The paper's one table for a variable of measurements. */
export function measurementTable(
  study: Study,
  { measurements }: Analysis,
  decimals = 2,
): ReportTable | undefined {
  if (!measurements) return undefined;
  const { estimate } = measurements;
  const name = [estimateName(estimate), sessionOf(study, measurements)].filter(Boolean).join(', ');
  const lead = { name, figure: estimate, isCorrelation: true };
  const rows = [lead, ...namedRows(study, measurements, 'leading')];
  const caption = 'Reliability and agreement of the measurements';
  return {
    ...figureTable(caption, rows, unitsOf(study, measurements), decimals),
    note: pairNote(study, measurements),
  };
}
