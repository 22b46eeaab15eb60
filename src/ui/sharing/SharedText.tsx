import type { ReactElement } from 'react';
import { changeSettings, useStudy } from '../../state/store';
import { useView } from '../../state/view';
import { rareLabels } from '../../study/ownNames';
import { rareLabelsHint, sharedTexts } from '../../text/sharing';
import { Checkbox } from '../kit/fields';
import './sharing.css';

/** The ticks that decide what a link and the JSON hold, and the text that results. */
export default function SharedText(): ReactElement {
  const study = useStudy();
  const { shareNames, shareLabels, hideVariableNames } = study.settings;
  const saveItems = useView((view) => view.saveItems);
  const rare = rareLabels(study);
  return (
    <div className="shared-text">
      {study.namesFromFile && (
        <Checkbox checked={!!shareNames} onChange={(checked) => changeSettings({ shareNames: checked })}>
          Rater and group names
        </Checkbox>
      )}
      {study.variables.some(({ name }) => name) && (
        <Checkbox
          checked={!hideVariableNames}
          onChange={(checked) => changeSettings({ hideVariableNames: !checked })}
        >
          Variable names
        </Checkbox>
      )}
      {rare.length > 0 && (
        <>
          <Checkbox checked={!!shareLabels} onChange={(checked) => changeSettings({ shareLabels: checked })}>
            Rare labels
          </Checkbox>
          <p className="muted">{rareLabelsHint(rare)}</p>
        </>
      )}
      {(study.items?.ids ?? study.items?.titles) && (
        <Checkbox checked={saveItems} onChange={(checked) => useView.setState({ saveItems: checked })}>
          Item IDs and titles (JSON only)
        </Checkbox>
      )}
      <div role="group" aria-label="Text in the link" tabIndex={0}>
        <p>Besides counts, settings and what you typed, a link holds this text:</p>
        <dl>
          {sharedTexts(study).map(({ heading, texts }) => (
            <div key={heading}>
              <dt>{heading}</dt>
              <dd>{texts.join(' · ')}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
