import { packText } from '../../src/study/items';
import { linkParams, plainLink, readPlainLink } from '../../src/study/link';
import { packedLink, readPackedLink } from '../../src/study/packedLink';
import { fromPatterns } from '../../src/study/patterns';
import { restore } from '../../src/study/restore';
import { saveStudy } from '../../src/study/save';
import { DEFAULT_SETTINGS } from '../../src/study/settings';

export function readLink(fragment) {
  const params = linkParams(fragment);
  return params.has('data') ? readPackedLink(params) : readPlainLink(params);
}

export const throughLink = (study) => readLink(plainLink(study) ?? packedLink(study));
export const throughJson = (study, withItems) =>
  restore(JSON.parse(JSON.stringify({ format: 1, study: saveStudy(study, withItems) })));
export const withSettings = (study, patch) => ({ ...study, settings: { ...study.settings, ...patch } });

/** Made up: sets of labels from a person, two models and a reference, in two sessions and two stages. */
export const WIDE = {
  raters: ['Private Ann', 'Private GPT', 'Private Llama', 'Private gold'],
  kinds: ['person', 'model', 'model', 'reference'],
  sessions: ['Private March', 'Private June'],
  groups: { name: 'Private round', labels: ['Private pilot', 'Private main'], areStages: true },
  namesFromFile: true,
  items: { ids: packText(['secret-1', 'secret-2', 'secret-3']) },
  variables: [
    {
      name: 'codes',
      categories: ['cost', 'trust', 'time'],
      sets: [[], [0], [0, 1], [1, 2], [0, 1, 2]],
      rowOfItem: Uint32Array.of(0, 1, 2),
      ratings: fromPatterns([
        { raters: [0, 0, 1], sessions: [0, 1, 0], codes: [1, 2, 4], count: 1, group: 0, recurring: 1 },
        { raters: [0, 2, 3], sessions: [1, 0, 0], codes: [0, 3, 4], count: 1, group: 1, recurring: 0 },
        { raters: [0, 1, 1], sessions: [0, 0, 1], codes: [2, 2, 3], count: 1, group: 1, recurring: 1 },
      ]),
    },
  ],
  settings: { ...DEFAULT_SETTINGS, openLabel: 2, openGroup: 1, openSession: 1, margin: 0.05 },
};
