import type { ReactElement } from 'react';
import type { RaterDetails } from '../../analysis/details/raters';
import { raterNames } from '../../analysis/part';
import type { Result } from '../../analysis/result';
import type { ReportSection } from '../../report/model';
import { changeSettings } from '../../state/store';
import type { Study } from '../../study/study';
import { pairMapOf } from '../../text/page/pairMap';
import { SaveButtons } from '../charts/Figure';
import { HeatMap } from '../charts/HeatMap';
import { DataTable } from '../kit/DataTable';
import { Disclosure } from '../kit/Disclosure';
import { Section } from '../kit/Section';
import { PairMap } from './PairMap';

interface PairsProps {
  study: Study;
  result: Result;
  raters: RaterDetails;
  section: ReportSection;
}

export function Pairs({ study, result, raters, section }: PairsProps): ReactElement {
  const { pair, part, isOfPair } = result;
  const map = pairMapOf(raterNames(study, part), raters);
  return (
    <Section section={{ ...section, tables: [] }}>
      <PairMap map={map} chosen={pair} onChoose={(chosen) => changeSettings({ pair: chosen }, 'pair')} />
      <div className="row pair-tools screen-only">
        <span className="muted">Choose a pair to see it in the grid and the chart.</span>
        {!isOfPair && (
          <button className="quiet" onClick={() => changeSettings({ pair, headline: 'cohen' })}>
            Put this pair’s kappa first
          </button>
        )}
        <SaveButtons title="Kappa for each pair" chart={() => <HeatMap {...map} />} />
      </div>
      {section.tables.map((table) => (
        <Disclosure key={table.caption} title="The pairs as a table">
          <DataTable table={table} />
        </Disclosure>
      ))}
    </Section>
  );
}
