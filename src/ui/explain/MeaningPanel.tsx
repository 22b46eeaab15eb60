import type { ReactElement } from 'react';
import { findingsFor, type Finding } from '../../analysis/findings';
import { useDetails } from '../../state/oldResults';
import { useStudy } from '../../state/store';
import { Pending } from '../kit/Pending';
import './explain.css';

function Findings({ findings }: { findings: Finding[] }): ReactElement {
  if (findings.length === 0)
    return <p>Nothing stands out in these ratings. Report the coefficient with its interval.</p>;
  return (
    <ol className="findings">
      {findings.map(({ title, text }) => (
        <li key={text}>
          {title && <h3>{title}</h3>}
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}

export default function MeaningPanel(): ReactElement {
  const study = useStudy();
  return (
    <>
      <Pending job={useDetails()}>{(details) => <Findings findings={findingsFor(study, details)} />}</Pending>
      <p className="muted">
        Kappa says how far the raters got from chance agreement (0) towards full agreement (1). Agreement is
        not accuracy, since raters can share a mistake, and it means little unless they rated independently.
      </p>
    </>
  );
}
