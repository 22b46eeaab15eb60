import type { ReactElement } from 'react';
import { DESIGNS } from '../../text/page/designs';
import { DesignButtons } from './DesignButtons';

export function Help({ onOpen }: { onOpen: () => void }): ReactElement {
  return (
    <div className="help stack">
      <h2>Which data give what</h2>
      <p>
        With <strong>counts</strong>, type or paste them into the grid. With <strong>ratings</strong>, paste
        them or open the file as it is: CSV, Excel, or an export from Rayyan, Covidence, REDCap or Label
        Studio. Where a file can be read in more than one way, the page asks first. Each name below opens a
        made-up example, whose file is the template.
      </p>
      <ul>
        {DESIGNS.map((design) => (
          <li key={design.file}>
            <DesignButtons design={design} onOpen={onOpen} />
            <span className="muted">{design.layout}</span>
            <span>{design.gives}</span>
          </li>
        ))}
      </ul>
      <p>
        Kappa says how far the raters got from chance agreement (0) towards full agreement (1). If your
        categories are ordered, choose weights, which give near misses part credit. Agreement is not accuracy,
        since raters can share a mistake, and it means little unless they rated independently. The Report tab
        has the text for your paper.
      </p>
    </div>
  );
}
