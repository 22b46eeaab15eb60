import type { ReactElement } from 'react';
import type { VariableDetails } from '../../analysis/details';
import { COEFFICIENT_NOTES } from '../../analysis/explanations';
import { coefficientName } from '../../analysis/names';
import { coefficientsTable, namedCoefficients } from '../../report/pairSections';
import { useDetails } from '../../state/results';
import { changeSettings } from '../../state/store';
import { ForestPlot } from '../charts/ForestPlot';
import { DataTable } from '../kit/DataTable';
import { Select } from '../kit/fields';
import { Pending } from '../kit/Pending';
import './explain.css';

function Coefficients({ details }: { details: VariableDetails }): ReactElement {
  const { headline, coefficients } = details;
  const nameOf = (id: (typeof coefficients)[number]['id']): string => coefficientName(id, headline.weights);
  return (
    <>
      <div className="side-by-side">
        <DataTable table={coefficientsTable(details)} />
        <ForestPlot
          title="Coefficients compared"
          caption="Each coefficient with its interval. Choose one by your design, never by which is highest."
          rows={namedCoefficients(details)}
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
  return <Pending job={useDetails()}>{(details) => <Coefficients details={details} />}</Pending>;
}
