import { LIMITS } from '../study/limits';
import { labelsOf, rareLabels } from '../study/ownNames';
import { shareable } from '../study/sharing';
import type { Study } from '../study/study';
import { listOf, plural, quoted, whole, wordFor } from './format';

export const TOO_LONG_FOR_LINK = `These data need more than the ${whole(LIMITS.linkWritten)} characters that a link may have. Use Download JSON, which opens here again.`;

export interface SharedText {
  heading: string;
  texts: string[];
}

/** Every piece of the study's text that a link holds, exactly as it will go. */
export function sharedTexts(study: Study): SharedText[] {
  const { raters, sessions = [], groups, clusterName, variables } = shareable(study, 'link');
  const labelled = variables.filter(({ measurements }) => !measurements);
  return [
    { heading: 'Raters', texts: raters },
    { heading: 'Sessions', texts: sessions },
    {
      heading: groups?.areStages ? 'Stages' : 'Groups',
      texts: groups ? [groups.name, ...groups.labels] : [],
    },
    { heading: 'Clusters', texts: [clusterName ?? ''] },
    { heading: 'Variables', texts: variables.map(({ name }) => name) },
    { heading: 'Units', texts: variables.map(({ unit = '' }) => unit) },
    { heading: 'Categories', texts: labelled.flatMap(labelsOf) },
  ]
    .map(({ heading, texts }) => ({ heading, texts: [...new Set(texts)].filter(Boolean) }))
    .filter(({ texts }) => texts.length > 0);
}

export function rareLabelsHint(labels: string[]): string {
  const shown = labels
    .slice(0, 3)
    .map((label) => quoted(label.length > 40 ? `${label.slice(0, 40)}…` : label));
  const all = labels.length > 3 ? [...shown, `${whole(labels.length - 3)} more`] : shown;
  return `${listOf(all)} ${wordFor(labels.length, 'is', 'are')} used fewer than three times. The JSON always keeps rare labels.`;
}

/** What the user should know of a link that was just copied, if anything. `isBare`: it is only a fragment. */
export function linkNote(study: Study, fragment: string, isBare: boolean): string | undefined {
  const params = new URLSearchParams(fragment);
  const hasData = params.has('row') || params.has('data');
  const rare = hasData && !study.settings.shareLabels ? rareLabels(study).length : 0;
  const notes = [
    isBare &&
      'This offline copy has no address to share, so the link starts at “#”. To open it, paste it into any copy of the calculator.',
    !hasData && 'Your ratings are too large for a link, so it holds only the figures on this screen.',
    rare > 0 &&
      `${plural(rare, 'rare label')} ${wordFor(rare, 'goes', 'go')} as “Category” and a number, in case ${wordFor(rare, 'it is a private note', 'they are private notes')}. To include ${wordFor(rare, 'it', 'them')}, open “What is shared”.`,
    params.getAll('without').includes('joint') &&
      'It has no room to say which ratings of different variables belong to one item, so it gives the pooled kappa without its interval. The JSON has both.',
    params.getAll('without').includes('recurring') &&
      'It has no room to say which items were rated in several stages, so it cannot give the figures that compare or pool the stages. The JSON can.',
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}
