import type { ReactElement } from 'react';
import { Examples } from './help/Examples';
import { Help } from './help/Help';
import { Menu } from './kit/Menu';
import { ShareBar } from './sharing/ShareBar';

export default function HeaderTools(): ReactElement {
  return (
    <>
      <Menu label="Examples">{(close) => <Examples onOpen={close} />}</Menu>
      <Menu label="Help">{(close) => <Help onOpen={close} />}</Menu>
      <ShareBar />
    </>
  );
}
