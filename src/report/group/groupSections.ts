import type { GroupDetails } from '../../analysis/group/groupDetails';
import type { Study, Variable } from '../../study/study';
import type { ReportSection } from '../model';
import { clusterSection, groupsSection, pairedSection } from './comparisonSections';
import { blandAltmanSection, iccSection } from './measurementSections';
import { alphaSection, categorySection, markedSection, pairwiseSection, restSection } from './raterSections';

/** The report's part for many raters, measurements, clusters and comparisons. The panels show the same sections. */
export function groupSections(study: Study, _variable: Variable, details: GroupDetails): ReportSection[] {
  return [
    markedSection(study, details),
    iccSection(details),
    blandAltmanSection(study, details),
    clusterSection(study, details),
    pairwiseSection(details),
    restSection(details),
    categorySection(details),
    alphaSection(details),
    groupsSection(study, details),
    details.paired?.isRequested ? pairedSection(details) : undefined,
  ].filter((section) => section !== undefined);
}
