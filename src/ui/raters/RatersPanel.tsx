import type { ReactElement } from 'react';
import type { GroupDetails } from '../../analysis/group/groupDetails';
import type { Headline } from '../../analysis/headline';
import {
  alphaSection,
  categorySection,
  markedSection,
  pairwiseSection,
  restSection,
} from '../../report/group/raterSections';
import { useDetails } from '../../state/oldResults';
import { changeSettings, useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { DataTable } from '../kit/DataTable';
import { Disclosure } from '../kit/Disclosure';
import { Pending } from '../kit/Pending';
import { Section } from '../kit/Section';
import { MarkRater } from './MarkRater';
import { PairMap } from './PairMap';
import './raters.css';

interface PairsProps {
  study: Study;
  group: GroupDetails;
  headline: Headline;
}

function Pairs({ study, group, headline }: PairsProps): ReactElement | undefined {
  const section = pairwiseSection(group);
  if (!section || !group.raters) return undefined;
  const { pair } = headline;
  const leads = headline.coefficient.id === 'cohen' && pair.every((rater) => headline.raters.includes(rater));
  return (
    <div className="stack">
      <h3>{section.heading}</h3>
      <p>{section.paragraphs.join(' ')}</p>
      <PairMap
        results={group.raters}
        names={study.raters}
        chosen={pair}
        onChoose={(chosen) => changeSettings({ pair: chosen }, 'pair')}
      />
      <p className="muted screen-only">
        Choose a pair to see it in the grid and the prevalence chart above, which now show{' '}
        {study.raters[pair[0]]} and {study.raters[pair[1]]}.{' '}
        {!leads && (
          <button className="quiet" onClick={() => changeSettings({ pair, headline: 'cohen' })}>
            Put this pair’s kappa first
          </button>
        )}
      </p>
      {section.tables.map((table) => (
        <Disclosure key={table.caption} title="The pairs as a table">
          <DataTable table={table} />
        </Disclosure>
      ))}
    </div>
  );
}

export default function RatersPanel(): ReactElement {
  const study = useStudy();
  const job = useDetails();
  return (
    <>
      {!study.unnamedRaters && <MarkRater />}
      <Pending job={job}>
        {({ group, headline }) =>
          group && (
            <div className="side-by-side">
              <Pairs study={study} group={group} headline={headline} />
              {[
                markedSection(study, group),
                restSection(group),
                categorySection(group),
                group.measurements ? undefined : alphaSection(group),
              ].map((section) => section && <Section key={section.heading} section={section} />)}
            </div>
          )
        }
      </Pending>
    </>
  );
}
