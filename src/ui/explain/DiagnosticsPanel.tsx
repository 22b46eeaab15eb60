import type { ReactElement } from 'react';
import type { PairDetails } from '../../analysis/details';
import {
  accuracySection,
  biasSection,
  categorySection,
  cutSection,
  marginsSection,
} from '../../report/pairSections';
import { useDetails } from '../../state/oldResults';
import { changeSettings, useStudy } from '../../state/store';
import { openVariable, type Study } from '../../study/study';
import { Select } from '../kit/fields';
import { Pending } from '../kit/Pending';
import { Section } from '../kit/Section';

function Diagnostics({ study, pair }: { study: Study; pair: PairDetails }): ReactElement {
  const { marked } = study.settings;
  const standard =
    marked?.role === 'standard' && pair.data.pair.includes(marked.rater) ? marked.rater : undefined;
  const accuracy = standard !== undefined && accuracySection(pair, study.raters[standard]);
  return (
    <>
      {study.raters.length > 2 && (
        <p className="note">For the pair in the grid: {pair.data.raters.join(' and ')}.</p>
      )}
      {openVariable(study).ratings.cluster && (
        <p className="note">
          These intervals and tests treat the items as independent, and ignore the clusters.
        </p>
      )}
      <div className="side-by-side">
        {[categorySection(pair), marginsSection(pair), cutSection(pair), biasSection(pair)].map(
          (section) => section && <Section key={section.heading} section={section} />,
        )}
        <div className="stack">
          <div className="row">
            <Select
              label="Is one rater the reference standard?"
              value={standard}
              options={[
                { value: undefined, label: 'No' },
                ...pair.data.pair.map((value) => ({ value, label: study.raters[value] })),
              ]}
              onChange={(rater) =>
                changeSettings({ marked: rater === undefined ? undefined : { rater, role: 'standard' } })
              }
            />
          </div>
          {accuracy && <Section section={accuracy} />}
        </div>
      </div>
    </>
  );
}

export default function DiagnosticsPanel(): ReactElement {
  const study = useStudy();
  return (
    <Pending job={useDetails()}>
      {({ pair }) =>
        pair ? <Diagnostics study={study} pair={pair} /> : <p>These two raters have no item in common.</p>
      }
    </Pending>
  );
}
