import type { ReactElement } from 'react';
import { linkOf } from '../../state/address';
import { runJob } from '../../state/jobs';
import { useObstacle, withoutItems } from '../../state/results';
import { changeSettings, replaceStudy, useStudy } from '../../state/store';
import { useView } from '../../state/view';
import { EXAMPLES, exampleStudy } from '../../study/examples';
import type { Study } from '../../study/study';
import { ActionButton, copy } from '../kit/ActionButton';
import { download } from '../kit/download';
import { Checkbox } from '../kit/fields';
import { Menu } from '../kit/Menu';

async function copyLink(study: Study): Promise<void> {
  const fragment = await linkOf(study);
  if (!fragment)
    throw new Error(
      'These data need more than the 8,000 characters that a link may have. Use Download JSON, which opens here again.',
    );
  // A copy on disk has a path that is no use to anyone else, and may hold a user name.
  await copy(`${location.protocol === 'file:' ? '' : location.href.split('#')[0]}#${fragment}`);
}

async function downloadJson(study: Study, withItems: boolean): Promise<void> {
  download('kappa.json', await runJob('json', { study: withItems ? study : withoutItems(study), withItems }));
}

export function ShareBar(): ReactElement {
  const study = useStudy();
  const disabled = useObstacle() !== undefined;
  const saveItems = useView((view) => view.saveItems);
  const hasItems = !!(study.items?.ids ?? study.items?.titles);
  return (
    <div className="share-bar">
      <Menu label="Examples">
        {(close) =>
          EXAMPLES.map((example) => (
            <button
              key={example.id}
              onClick={() => {
                replaceStudy(exampleStudy(example));
                close();
              }}
            >
              {example.title}
            </button>
          ))
        }
      </Menu>
      {(study.namesFromFile || hasItems) && (
        <Menu label="What is shared">
          {() => (
            <>
              <p className="muted">
                The link and the JSON hold counts, category names and variable names. You can add:
              </p>
              {study.namesFromFile && (
                <Checkbox
                  checked={!!study.settings.shareNames}
                  onChange={(shareNames) => changeSettings({ shareNames })}
                >
                  Rater and group names
                </Checkbox>
              )}
              {hasItems && (
                <Checkbox
                  checked={saveItems}
                  onChange={(checked) => useView.setState({ saveItems: checked })}
                >
                  Item IDs and titles (JSON only)
                </Checkbox>
              )}
            </>
          )}
        </Menu>
      )}
      <ActionButton disabled={disabled} done="Link copied" action={() => copyLink(study)}>
        Copy link
      </ActionButton>
      <ActionButton disabled={disabled} action={() => downloadJson(study, saveItems)}>
        Download JSON
      </ActionButton>
    </div>
  );
}
