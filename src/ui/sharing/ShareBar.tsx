import type { ReactElement } from 'react';
import { linkOf } from '../../state/address';
import { runJob } from '../../state/jobs';
import { useObstacle } from '../../state/results';
import { useStudy } from '../../state/store';
import { useView } from '../../state/view';
import type { Study } from '../../study/study';
import { linkNote, TOO_LONG_FOR_LINK } from '../../text/sharing';
import { ActionButton, copy } from '../kit/ActionButton';
import { download } from '../kit/download';
import { lazyPanel } from '../kit/lazyPanel';
import { Menu } from '../kit/Menu';

const SharedText = lazyPanel(() => import('./SharedText'));

async function copyLink(study: Study): Promise<string | undefined> {
  const fragment = await linkOf(study);
  if (!fragment) throw new Error(TOO_LONG_FOR_LINK);
  // A copy on disk has a path that is no use to anyone else, and may hold a user name.
  const isOnDisk = location.protocol === 'file:';
  await copy(`${isOnDisk ? '' : location.href.split('#')[0]}#${fragment}`);
  return linkNote(study, fragment, isOnDisk);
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
