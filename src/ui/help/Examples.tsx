import type { ReactElement } from 'react';
import { makeWayForExample } from '../../state/examples';
import { replaceStudy } from '../../state/store';
import { EXAMPLES, exampleStudy } from '../../study/examples';
import { DESIGNS } from '../../text/page/designs';
import { DesignButtons } from './DesignButtons';

export function Examples({ onOpen }: { onOpen: () => void }): ReactElement {
  return (
    <div className="examples">
      <div>
        <h2>Made-up tables</h2>
        {EXAMPLES.map((example) => (
          <button
            key={example.id}
            onClick={() => {
              makeWayForExample();
              replaceStudy(exampleStudy(example));
              onOpen();
            }}
          >
            {example.title}
          </button>
        ))}
      </div>
      <div>
        <h2>Made-up files</h2>
        {DESIGNS.map((design) => (
          <DesignButtons key={design.file} design={design} onOpen={onOpen} />
        ))}
      </div>
    </div>
  );
}
