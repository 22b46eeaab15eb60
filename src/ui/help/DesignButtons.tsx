import type { ReactElement } from 'react';
import { exampleFile } from 'virtual:examples';
import { exampleFiles, makeWayForExample } from '../../state/examples';
import { openExample } from '../../state/importing';
import { goTo } from '../../state/navigation';
import type { Design } from '../../text/page/designs';
import { ActionButton } from '../kit/ActionButton';
import { download } from '../kit/download';
import './help.css';

/** Opens a design's example, or saves its file to fill with one's own ratings. */
export function DesignButtons({
  design: { title, file },
  onOpen,
}: {
  design: Design;
  onOpen: () => void;
}): ReactElement {
  const open = async (): Promise<void> => {
    const example = await exampleFile(file);
    exampleFiles.add(example);
    makeWayForExample();
    goTo({ mode: undefined });
    openExample([example]);
    onOpen();
  };
  return (
    <div className="design-buttons">
      <ActionButton action={open}>{title}</ActionButton>
      <ActionButton className="quiet" action={async () => download(file, await exampleFile(file))}>
        Template<span className="unseen"> for {title}</span>
      </ActionButton>
    </div>
  );
}
