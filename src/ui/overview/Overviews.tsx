import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { overviewFindings } from '../../analysis/findings/overviewFindings';
import type { Dimension } from '../../analysis/overview/dimensions';
import type { Overview, Pool } from '../../analysis/overview/overview';
import { overviewForest } from '../../report/overviewForest';
import { linesOf, overviewTable } from '../../report/overviewTable';
import { lastOf } from '../../state/jobInputs';
import { dimensionsOf } from '../../state/navigation';
import { useOverview, usePools } from '../../state/overviews';
import { useObstacle } from '../../state/results';
import { useStore, useStudy } from '../../state/store';
import { openVariable, type Study } from '../../study/study';
import { overviewFindingText } from '../../text/findings';
import { differenceText, poolText } from '../../text/overview';
import { dimensionName } from '../../text/page/overview';
import { SaveButtons } from '../charts/Figure';
import { ForestPlot } from '../charts/ForestPlot';
import { ModelChoices } from '../kit/ModelChoices';
import { Pending, TaskStatus } from '../kit/Pending';
import { PositivePicker } from '../kit/PositivePicker';
import { useLatest } from '../kit/useLatest';
import './overview.css';
import { GroupChoices, SummaryOffer } from './OverviewChoices';
import { OverviewTable } from './OverviewTable';

/** Of the study, only names enter the table, so a long one is not worded again at each click. */
const tableFor = lastOf(
  (study: Study, overview: Overview, pools: Pool[]) => [overview, pools, study.raters, study.variables],
  (study, overview, pools) => ({
    lines: linesOf(study, [{ ...overview, pools }]),
    table: overviewTable(study, [{ ...overview, pools }]),
  }),
);

/** Accuracy does, and so do the prevalence and positive agreement of two categories. */
function dependsOnPositive(study: Study, { by }: Overview): boolean {
  const hasPrevalence = by === 'variable' || (by === 'group' && !study.groups?.areStages);
  return by === 'reference' || (hasPrevalence && openVariable(study).categories.length === 2);
}

function OverviewBody({ study, overview }: { study: Study; overview: Overview }): ReactElement {
  const { by, difference } = overview;
  const job = usePools();
  const current = by === 'variable' ? job.value : overview.pools;
  // After a tick, the last pools keep their place, veiled, until the new ones come.
  const last = useLatest(useMemo(() => current && { overview, pools: current }, [overview, current]));
  const pools = last?.overview === overview ? last.pools : overview.pools;
  const { lines, table } = tableFor(study, overview, pools);
  // A difference is stated under the table, beside its choices, whatever it shows.
  const findings = useMemo(
    () => overviewFindings(overview).filter(({ kind }) => kind !== 'groupsDiffer'),
    [overview],
  );
  return (
    <>
      {findings.map((finding) => {
        const { title, text } = overviewFindingText(study, by, finding);
        return (
          <p key={finding.kind} className="note">
            <strong>{title}.</strong> {text}
          </p>
        );
      })}
      <OverviewTable
        study={study}
        lines={lines}
        table={table}
        isOfVariables={by === 'variable'}
        arePoolsStale={!current}
      />
      {!current && job.status !== 'running' && <TaskStatus task={job} />}
      <div className="overview-foot">
        <p className="muted">
          {[table.note, ...(current ?? []).map((pool) => poolText(study, pool))].join(' ')}
        </p>
        <SaveButtons
          title="Overview"
          chart={() => <ForestPlot {...overviewForest(study, [{ ...overview, pools }])} />}
        />
      </div>
      {difference && <p>{differenceText(study, by, difference)}</p>}
      {dependsOnPositive(study, overview) && (
        <div className="row positive-choice screen-only">
          <PositivePicker />
          {by === 'variable' && <span className="muted">of the open variable</span>}
        </div>
      )}
      {by === 'variable' && <SummaryOffer study={study} pools={pools} />}
      {by === 'group' && <GroupChoices overview={overview} />}
      {overview.rows.some(({ model }) => model) && (
        <ModelChoices hasTest={overview.rows.some(({ model }) => model?.test)} />
      )}
    </>
  );
}

function OneOverview({ by }: { by: Dimension }): ReactNode {
  const study = useStudy();
  const job = useOverview(by);
  return (
    job && <Pending job={job}>{(overview) => <OverviewBody study={study} overview={overview} />}</Pending>
  );
}

/** A study's several results. Where they differ in more than one respect, one overview shows at a time. */
export default function Overviews(): ReactNode {
  const study = useStudy();
  const dimensions = dimensionsOf(study);
  const [chosen, setChosen] = useState<Dimension>();
  const by = dimensions.find((one) => one === chosen) ?? dimensions[0];
  const obstacle = useObstacle();
  // While a cell is marked the overview keeps its room, so that the grid does not move under the user's hands.
  const keepsRoom = useStore(({ document, hold }) => !hold && document.drafts.length > 0);
  if (obstacle && !keepsRoom) return null;
  return (
    <section className="card stack overview" aria-labelledby="overview-title" data-blank={keepsRoom}>
      <div className="overview-head">
        <h2 id="overview-title">Overview</h2>
        {dimensions.length > 1 && (
          <div className="tabs">
            {dimensions.map((one) => (
              <button key={one} aria-pressed={one === by} onClick={() => setChosen(one)}>
                {dimensionName(study, one)}
              </button>
            ))}
          </div>
        )}
        <span className="muted screen-only">Choose a row to open it below.</span>
      </div>
      <OneOverview key={by} by={by} />
    </section>
  );
}
