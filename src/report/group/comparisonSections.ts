import type { Estimate } from '../../analysis/coefficient';
import { estimateText, fixed, plural } from '../../text/format';
import { excludesZero } from '../../analysis/group/findings';
import type { GroupDetails } from '../../analysis/group/groupDetails';
import { weightedName } from '../../analysis/names';
import type { Study } from '../../study/study';
import { estimateTable } from '../estimateTable';
import type { ReportSection } from '../model';
import { countedTable } from './countedTable';

export function clusterSection(study: Study, details: GroupDetails): ReportSection | undefined {
  const { clusters: results, coefficients, weights } = details;
  const robust = coefficients.find(({ id }) => id === results?.target.id);
  if (!results || !robust) return undefined;
  const { clusters, designEffect, naive, within } = results;
  const name = weightedName(robust.id, weights);
  const column = study.clusterName ? ` (${study.clusterName})` : '';
  const effect =
    designEffect === null ? 'could not be estimated, and was taken as 1' : `was ${fixed(designEffect)}`;
  const paragraphs = [
    `The items lay in ${plural(clusters, 'cluster')}${column}. The standard error of ${name} is cluster-robust (Yang and Zhou 2014), and its interval allows for the clusters. The design effect ${effect}.`,
  ];
  const rows = [
    { name: 'Allowing for the clusters', ...robust },
    { name: 'Ignoring the clusters', ...naive },
  ];
  if (within) {
    paragraphs.push(
      `With chance agreement worked out within each cluster, so that differences between clusters cannot pass for agreement, kappa was ${estimateText(within)}.`,
    );
    rows.push({ name: 'Kappa with chance within clusters', ...within });
  }
  return {
    heading: 'Clustered items',
    paragraphs,
    tables: [estimateTable(`${name} and the clusters`, 'Estimate', rows)],
  };
}

function differenceText(subject: string, difference: Estimate): string {
  const { value, interval, reason = '' } = difference;
  if (value === null) return `${subject} cannot be given. ${reason}`;
  const stated = `${subject} was ${estimateText(difference)}.`;
  if (!interval) return `${stated} ${reason}`;
  const verdict = excludesZero(difference)
    ? 'excludes 0'
    : 'includes 0, which does not show that the two are equal';
  return `${stated} The interval (MOVER; Zou and Donner 2008) ${verdict}.`;
}

export function groupsSection(study: Study, { groups, weights }: GroupDetails): ReportSection | undefined {
  if (!groups) return undefined;
  const { difference, groupsLeftOut } = groups;
  const name = weightedName(groups.id, weights);
  const column = study.groups?.name || 'Group';
  return {
    heading: 'Groups',
    paragraphs: [
      difference
        ? differenceText(`The difference in ${name}, ${difference.estimate.name},`, difference.estimate)
        : 'All the items are in one group, so there is nothing to compare.',
      ...(groupsLeftOut > 0 ? [`The table leaves out ${plural(groupsLeftOut, 'smaller group')}.`] : []),
    ],
    tables: [countedTable(`${name} in each group`, column, groups.groups)],
  };
}

export function pairedSection({ paired, weights }: GroupDetails): ReportSection | undefined {
  if (!paired) return undefined;
  const { items, estimates, difference } = paired;
  const name = weightedName('cohen', weights);
  const subject = `On the ${plural(items, 'item')} that all of them rated, ${name} for ${estimates[0].name} minus that for ${estimates[1].name}`;
  return {
    heading: 'Two pairs on the same items',
    paragraphs: [
      items > 0 ? differenceText(subject, difference) : 'No item was rated by everyone in both pairs.',
    ],
    tables: items > 0 ? [estimateTable(`${name} on the same items`, 'Pair', [...estimates, difference])] : [],
  };
}
