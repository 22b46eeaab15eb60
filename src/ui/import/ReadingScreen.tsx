import { useEffect, useRef, useState, type ReactElement } from 'react';
import { acceptProposal, changeReading, dismissImport } from '../../state/importRunner';
import { useImport, type Proposal } from '../../state/importState';
import type { Reading } from '../../study/reading';
import { withRolesOf } from '../../study/readingEdits';
import { Alert } from '../kit/Alert';
import { Checkbox } from '../kit/fields';
import { ColumnTable } from './ColumnTable';
import { CountBlockFields } from './CountBlockFields';
import { FileQuestions } from './FileQuestions';
import { OtherReadings } from './OtherReadings';
import { Progress, RefusalAlert } from './Progress';
import { Questions } from './Questions';
import { ReadingSummary } from './ReadingSummary';
import './screen.css';
import { TableChoice, TablePlacement } from './TableChoice';

const pageControl = (tag: 'button' | 'input'): HTMLElement | null =>
  document.querySelector(`.import-controls ${tag}`);

const hasSameRoles = (reading: Reading): boolean =>
  JSON.stringify(withRolesOf(reading, 0).tables) === JSON.stringify(reading.tables);

function Screen({ proposal }: { proposal: Proposal }): ReactElement {
  const { outcome } = proposal;
  // Until the worker has answered, only the old tables can be drawn.
  const isAlike = proposal.asked?.tables.every(
    ({ columns }, at) => columns.length === outcome.reading.tables[at]?.columns.length,
  );
  const reading = (isAlike && proposal.asked) || outcome.reading;
  const [chosenTable, setTable] = useState(0);
  const [isLinkWanted, setLinked] = useState<boolean>();
  const table = Math.min(chosenTable, reading.tables.length - 1);
  const isLinked = reading.tables.length > 1 && (isLinkWanted ?? hasSameRoles(reading));
  const onColumns = (changed: Reading): void =>
    changeReading(isLinked ? withRolesOf(changed, table) : changed);
  const props = { reading, outcome, table, onColumns };
  const { file, sheet, headerRow } = outcome.previews[table];

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Someone who is still typing into the paste box keeps their place.
    if (!(document.activeElement instanceof HTMLTextAreaElement)) heading.current?.focus();
    return () => {
      if (document.activeElement === document.body) pageControl('button')?.focus();
    };
  }, []);

  return (
    <section className="card stack reading" aria-labelledby="reading-title">
      <div>
        <h2 id="reading-title" ref={heading} tabIndex={-1}>
          How should this be read?
        </h2>
        <p className="muted">If this describes your study, use it. Otherwise change what is wrong.</p>
      </div>
      <FileQuestions proposal={proposal} />
      <ReadingSummary {...props} />
      <Questions account={outcome.account} />
      <div className="stack reading-file">
        <TableChoice {...props} onTable={setTable} />
        {reading.counts ? (
          <CountBlockFields {...props} block={reading.counts} />
        ) : (
          <ColumnTable key={`${file} ${sheet} ${headerRow}`} {...props} />
        )}
        {reading.tables.length > 1 && (
          <Checkbox checked={isLinked} onChange={setLinked}>
            Change columns with the same header in every file or sheet
          </Checkbox>
        )}
        <TablePlacement {...props} facts={proposal.facts[file]} />
      </div>
      <OtherReadings outcome={outcome} />
      <div className="reading-foot stack">
        <RefusalAlert />
        {outcome.problem && <Alert>{outcome.problem}</Alert>}
        <div className="row">
          <button className="quiet" onClick={() => pageControl('input')?.click()}>
            Add a file
          </button>
          <Progress />
          <button onClick={dismissImport}>Cancel</button>
          <button
            className="primary"
            disabled={!outcome.study && !proposal.asked}
            onClick={() => void acceptProposal()}
          >
            Use this reading
          </button>
        </div>
      </div>
    </section>
  );
}

/** Shows how files are about to be read, and lets the user change any of it, before there is any number. */
export function ReadingScreen(): ReactElement | undefined {
  const proposal = useImport((state) => state.proposal);
  return proposal && <Screen proposal={proposal} />;
}
