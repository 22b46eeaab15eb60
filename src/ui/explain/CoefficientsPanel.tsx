import type { ReactElement } from 'react';
import type { VariableDetails } from '../../analysis/details';
import { COEFFICIENT_NOTES } from '../../analysis/explanations';
import { coefficientName } from '../../analysis/names';
import { coefficientsTable, namedCoefficients } from '../../report/pairSections';
import { useDetails } from '../../state/oldResults';
import { changeSettings, useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { ForestPlot } from '../charts/ForestPlot';
import { DataTable } from '../kit/DataTable';
import { Select } from '../kit/fields';
import { Pending } from '../kit/Pending';
import './explain.css';

function Coefficients({ study, details }: { study: Study; details: VariableDetails }): ReactElement {
  const { headline, coefficients } = details;
  const nameOf = (id: (typeof coefficients)[number]['id']): string => coefficientName(id, headline.weights);
  return (
    <>
      <div className="side-by-side">
        <DataTable table={coefficientsTable(study, details)} />
        <ForestPlot
          title="Coefficients compared"
          caption="Each coefficient with its interval. Choose one by your design, never by which is highest."
          rows={namedCoefficients(study, details)}
        />
      </div>
      <dl className="glossary">
        {coefficients.map(({ id, reason }) => {
          const [chance, source] = COEFFICIENT_NOTES[id] ?? [];
          return (
            (chance ?? reason) && (
              <div key={id}>
                <dt>{nameOf(id)}</dt>
                <dd>{[chance, source && `(${source})`, reason].filter(Boolean).join(' ')}</dd>
              </div>
            )
          );
        })}
      </dl>
      <div className="row">
        <Select
          label="Lead the result with"
          value={headline.coefficient.id}
          options={headline.choices.map((value) => ({ value, label: nameOf(value) }))}
          onChange={(chosen) => changeSettings({ headline: chosen })}
        />
      </div>
    </>
  );
}

export default function CoefficientsPanel(): ReactElement {
  const study = useStudy();
  return (
    <Pending job={useDetails()}>{(details) => <Coefficients study={study} details={details} />}</Pending>
  );
}
