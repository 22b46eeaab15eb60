import type { ReactElement } from 'react';
import { runJob } from '../../state/jobs';
import { useObstacle } from '../../state/results';
import { useStudy } from '../../state/store';
import { useView } from '../../state/view';
import type { Study } from '../../study/study';
import { LINK_NOT_LOADED } from '../../text/messages/entries';
import { ActionButton, copy } from '../kit/ActionButton';
import { download } from '../kit/download';
import { lazyPanel } from '../kit/lazyPanel';
import { Menu } from '../kit/Menu';

const SharedText = lazyPanel(() => import('./SharedText'));

async function copyLink(study: Study): Promise<string | undefined> {
  const link = import('./sharedLink').then(
    ({ sharedLink }) => sharedLink(study),
    () => Promise.reject(new Error(LINK_NOT_LOADED)),
  );
  await copy(link.then(({ address }) => address));
  return (await link).note;
}

async function downloadJson(study: Study, withItems: boolean): Promise<void> {
  download(
    'kappa.json',
    await runJob('json', { study: withItems ? study : { ...study, items: undefined }, withItems }),
  );
}

export function ShareBar(): ReactElement {
  const study = useStudy();
  const hasNoResult = useObstacle() !== undefined;
  const isCalculating = (study.settings.mode ?? 'calculate') === 'calculate';
  const saveItems = useView((view) => view.saveItems);
  const hasChoices = study.namesFromFile || study.variables.some(({ name }) => name);
  return (
    <div className="share-bar">
      {hasChoices && <Menu label="What is shared">{() => <SharedText />}</Menu>}
      <ActionButton disabled={hasNoResult && isCalculating} done="Link copied" action={() => copyLink(study)}>
        Copy link
      </ActionButton>
      <ActionButton disabled={hasNoResult} action={() => downloadJson(study, saveItems)}>
        Download JSON
      </ActionButton>
    </div>
  );
}
