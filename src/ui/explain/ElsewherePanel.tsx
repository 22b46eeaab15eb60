import { useMemo, useState, type ReactElement } from 'react';
import { whyOthersDiffer } from '../../analysis/differences';
import type { PairData } from '../../analysis/pairHeadline';
import { hasCounts, totalsOf } from '../../analysis/totals';
import { pythonSnippet, rSnippet, spssSnippet } from '../../report/snippets';
import { usePairData } from '../../state/results';
import { useStudy } from '../../state/store';
import { openVariable } from '../../study/study';
import { ActionButton, copy } from '../kit/ActionButton';
import './explain.css';

const SNIPPETS = { R: rSnippet, Python: pythonSnippet, SPSS: spssSnippet };
type Language = keyof typeof SNIPPETS;

/** The page shows this much of a snippet; Copy takes it all. */
const MOST_SHOWN = 20_000;

function Check({ data }: { data: PairData }): ReactElement {
  const study = useStudy();
  const [language, setLanguage] = useState<Language>('R');
  const { count } = openVariable(study).ratings;
  const notes = useMemo(
    () => whyOthersDiffer(data, count.reduce((a, b) => a + b, 0) - totalsOf(data.table).total),
    [data, count],
  );
  const code = useMemo(() => SNIPPETS[language](data), [data, language]);
  return (
    <div className="side-by-side">
      <div className="stack">
        <div className="row">
          {(Object.keys(SNIPPETS) as Language[]).map((one) => (
            <button
              key={one}
              className={one === language ? 'primary' : undefined}
              aria-pressed={one === language}
              onClick={() => setLanguage(one)}
            >
              {one}
            </button>
          ))}
          <ActionButton className="quiet" done="Copied" action={() => copy(code)}>
            Copy the {language} code
          </ActionButton>
        </div>
        <pre className="snippet" tabIndex={0} role="group" aria-label={`${language} code`}>
          {code.length > MOST_SHOWN ? `${code.slice(0, MOST_SHOWN)}\n…` : code}
        </pre>
      </div>
      <div className="stack">
        <h3>Why another program might differ</h3>
        {study.raters.length > 2 && <p>The code is for Cohen’s kappa between {data.raters.join(' and ')}.</p>}
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </div>
  );
}

export default function ElsewherePanel(): ReactElement {
  const data = usePairData();
  return data && hasCounts(data.table) ? (
    <Check data={data} />
  ) : (
    <p>The code appears once the table has counts.</p>
  );
}
