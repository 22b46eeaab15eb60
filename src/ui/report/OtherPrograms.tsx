import { useMemo, useState, type ReactElement } from 'react';
import type { OtherPrograms as Programs } from '../../analysis/otherPrograms';
import { snippetsOf, type Snippet } from '../../report/snippets/snippets';
import { withOnly } from '../../state/jobInputs';
import { useJob } from '../../state/jobs';
import { useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { NO_CODE, whyOthersDiffer } from '../../text/otherPrograms';
import { ActionButton, copy } from '../kit/ActionButton';
import { Pending } from '../kit/Pending';
import './report.css';

/** The page shows this much of a snippet; Copy takes it all. */
const MOST_SHOWN = 20_000;

function Snippets({ study, programs }: { study: Study; programs: Programs }): ReactElement {
  const [chosen, setChosen] = useState<Snippet['language']>('R');
  const snippets = useMemo(() => snippetsOf(study, programs), [study, programs]);
  if (snippets.length === 0) return <p>{NO_CODE}</p>;
  const { language, code, about } = snippets.find((one) => one.language === chosen) ?? snippets[0];
  return (
    <>
      <div className="row">
        {snippets.map(({ language: one }) => (
          <button
            key={one}
            className={one === language ? 'primary' : undefined}
            aria-pressed={one === language}
            onClick={() => setChosen(one)}
          >
            {one}
          </button>
        ))}
        <ActionButton className="quiet" done="Copied" action={() => copy(code)}>
          Copy the {language} code
        </ActionButton>
      </div>
      <p>{about}</p>
      <pre className="snippet" tabIndex={0} role="group" aria-label={`${language} code`}>
        {code.length > MOST_SHOWN ? `${code.slice(0, MOST_SHOWN)}\n…` : code}
      </pre>
    </>
  );
}

export default function OtherPrograms(): ReactElement {
  const study = useStudy();
  const input = useMemo(() => withOnly(study, study.settings.variable), [study]);
  const job = useJob('otherPrograms', input, { delay: 120 });
  return (
    <Pending job={job}>
      {(programs) => {
        const notes = whyOthersDiffer(study, programs);
        return (
          <div className="side-by-side">
            <div className="stack">
              <h3>Check it in another program</h3>
              <Snippets study={study} programs={programs} />
            </div>
            {notes.length > 0 && (
              <div className="stack">
                <h3>Why another program might differ</h3>
                {notes.map((note) => (
                  <p key={note}>{note}</p>
                ))}
              </div>
            )}
          </div>
        );
      }}
    </Pending>
  );
}
