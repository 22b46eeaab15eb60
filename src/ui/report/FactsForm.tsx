import type { ReactElement } from 'react';
import { changeSettings, useStudy } from '../../state/store';
import type { ReportFacts } from '../../study/settings/report';
import { NumberField, Select, TextField } from '../kit/fields';

const UNSAID = { value: undefined, label: 'Do not say' };

/** What the data cannot tell us. Whatever is left unsaid stays out of the text. */
export function FactsForm(): ReactElement {
  const { settings, raters, unnamedRaters } = useStudy();
  const { facts = {}, marked } = settings;
  const set = (patch: ReportFacts): void =>
    changeSettings({ facts: { ...facts, ...patch } }, `facts ${Object.keys(patch)[0]}`);
  const who = [
    { value: 'people', label: raters.length === 2 ? 'Two raters' : 'Different raters' },
    {
      value: 'retest',
      label: raters.length === 2 ? 'One rater, twice (test–retest)' : 'One rater, several times',
    },
    ...(raters.length === 2 ? [{ value: 'ai', label: 'A human and an AI model' }] : []),
  ];
  return (
    <div className="facts screen-only">
      <TextField
        label="Kind of item (plural)"
        placeholder="records, scans, …"
        value={facts.itemKind ?? ''}
        onChange={(text) => set({ itemKind: text.slice(0, 60) || undefined })}
      />
      <Select
        label="Stage"
        value={facts.stage}
        options={[
          UNSAID,
          { value: 'pilot', label: 'Pilot' },
          { value: 'abstract', label: 'Title and abstract' },
          { value: 'fulltext', label: 'Full text' },
        ]}
        onChange={(stage) => set({ stage })}
      />
      <Select
        label="Who rated"
        value={facts.ai ? 'ai' : facts.retest ? 'retest' : 'people'}
        options={who}
        onChange={(choice) =>
          set({ retest: choice === 'retest' || undefined, ai: choice === 'ai' || undefined })
        }
      />
      {raters.length > 2 && !unnamedRaters && (
        <Select
          label="AI model among the raters"
          value={marked?.role === 'model' ? marked.rater : undefined}
          options={[{ value: undefined, label: 'None' }, ...raters.map((label, value) => ({ value, label }))]}
          onChange={(rater) =>
            changeSettings({ marked: rater === undefined ? undefined : { rater, role: 'model' } })
          }
        />
      )}
      <Select
        label="Rated independently"
        value={facts.independent}
        options={[UNSAID, { value: true, label: 'Yes' }, { value: false, label: 'No' }]}
        onChange={(independent) => set({ independent })}
      />
      <Select
        label="Disagreements resolved by"
        value={facts.resolution}
        options={[
          UNSAID,
          { value: 'discussion', label: 'Discussion' },
          { value: 'third', label: 'A further rater' },
          { value: 'both', label: 'Discussion, then a further rater' },
          { value: 'unresolved', label: 'Not resolved' },
        ]}
        onChange={(resolution) => set({ resolution })}
      />
      <div className="row">
        <NumberField
          label="Earlier pilot’s N"
          whole
          min={1}
          max={1e9}
          value={facts.pilotItems}
          onChange={(pilotItems) => set({ pilotItems })}
          onClear={() => set({ pilotItems: undefined })}
        />
        <NumberField
          label="Its kappa"
          min={-1}
          max={1}
          value={facts.pilotKappa}
          onChange={(pilotKappa) => set({ pilotKappa })}
          onClear={() => set({ pilotKappa: undefined })}
        />
      </div>
    </div>
  );
}
