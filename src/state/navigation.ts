import { DIMENSIONS, sharedPart, type Dimension } from '../analysis/overview/dimensions';
import { opening, openPart, type Part } from '../analysis/part';
import type { Settings } from '../study/settings';
import type { Study } from '../study/study';
import { changeSettings, useStore } from './store';

/** Where the user is in the page is kept in the link, but is no step to undo. */
export function goTo(place: Pick<Settings, 'mode' | 'tab'>): void {
  useStore.setState(({ document }) => {
    const { study } = document;
    return { document: { ...document, study: { ...study, settings: { ...study.settings, ...place } } } };
  });
}

/** Shows a part of the study in the card and the grid. */
export function showPart(part: Part): void {
  changeSettings({ ...opening(part), focus: undefined }, 'part');
}

/** The overviews that go with the open part, the leading one first. */
export const dimensionsOf = (study: Study): Dimension[] =>
  DIMENSIONS.filter((by) => sharedPart(study, by, openPart(study)));
