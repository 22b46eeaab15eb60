import type { ReactElement, ReactNode } from 'react';
import type { GroupDetails } from '../../analysis/group/groupDetails';
import { clusterSection, groupsSection, pairedSection } from '../../report/group/comparisonSections';
import type { ReportSection } from '../../report/model';
import { useDetails } from '../../state/oldResults';
import { changeSettings, useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { ForestPlot } from '../charts/ForestPlot';
import { DataTable } from '../kit/DataTable';
import { Pending } from '../kit/Pending';
import { PairPicker } from './PairPicker';

interface PartProps {
  section?: ReportSection;
  /** Why one would look. */
  purpose: string;
  controls?: ReactNode;
  chart?: ReactNode;
}

function Part({ section, purpose, controls, chart }: PartProps): ReactNode {
  if (!section) return null;
  return (
    <div className="stack">
      <h3>{section.heading}</h3>
      <p className="muted">{purpose}</p>
      {controls}
      <p>{section.paragraphs.join(' ')}</p>
      {section.tables[0] && <DataTable table={section.tables[0]} />}
      {chart}
    </div>
  );
}

interface ComparisonProps {
  study: Study;
  details: GroupDetails;
}

function Groups({ study, details }: ComparisonProps): ReactNode {
  const { groups } = details;
  if (!groups) return null;
  return (
    <Part
      section={groupsSection(study, details)}
      purpose="Is agreement the same in each part of the study? Kappa also moves with prevalence, which can differ between groups."
      controls={
        groups.difference && (
          <PairPicker
            labels={['First group', 'Second group']}
            options={groups.groups.map(({ group, name }) => ({ value: group, label: name }))}
            pair={study.settings.comparedGroups ?? groups.difference.groups}
            onChange={(comparedGroups) => changeSettings({ comparedGroups }, 'comparedGroups')}
          />
        )
      }
      chart={
        <ForestPlot
          title="Agreement in each group"
          caption="Each group’s estimate, with its interval."
          rows={groups.groups}
        />
      }
    />
  );
}

function Pairs({ study, details }: ComparisonProps): ReactNode {
  const { paired } = details;
  if (!paired) return null;
  const pairs = study.settings.comparedPairs ?? paired.pairs;
  const options = study.raters.map((label, value) => ({ value, label }));
  return (
    <Part
      section={pairedSection(details)}
      purpose="Does a model, or a newcomer, agree with you as well as your colleague does?"
      controls={
        <>
          <PairPicker
            labels={['First pair, one rater', 'First pair, the other']}
            options={options}
            pair={pairs[0]}
            onChange={(pair) => changeSettings({ comparedPairs: [pair, pairs[1]] }, 'comparedPairs')}
          />
          <PairPicker
            labels={['Second pair, one rater', 'Second pair, the other']}
            options={options}
            pair={pairs[1]}
            onChange={(pair) => changeSettings({ comparedPairs: [pairs[0], pair] }, 'comparedPairs')}
          />
        </>
      }
    />
  );
}

export default function ComparisonsPanel(): ReactElement {
  const study = useStudy();
  const job = useDetails();
  return (
    <Pending job={job}>
      {({ group: details }) =>
        details && (details.clusters ?? details.groups ?? details.paired) ? (
          <div className="side-by-side">
            <Part
              section={clusterSection(study, details)}
              purpose="Items from one site or patient tend to be alike, so they say less than as many independent ones. The design effect is how many times less."
            />
            <Groups study={study} details={details} />
            <Pairs study={study} details={details} />
          </div>
        ) : (
          <p>There is nothing to compare in these ratings.</p>
        )
      }
    </Pending>
  );
}
