import type { ReactElement } from 'react';
import { replaceStudy } from '../../state/store';
import { EXAMPLES, exampleStudy } from '../../study/examples';
import { Menu } from '../kit/Menu';

export function ExamplesMenu(): ReactElement {
  return (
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
  );
}
