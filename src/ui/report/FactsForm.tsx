import type { ReactElement } from 'react';
import { changeSettings, useStudy } from '../../state/store';
import type { ReportFacts } from '../../study/settings/report';
import { factsOf, openFacts } from '../../text/facts';
import { NumberField, Select, TextField } from '../kit/fields';

const UNSAID = { value: undefined, label: 'Do not say' };

const PAIRINGS = [
  { value: 'retest', label: 'One rater, repeatedly (test–retest)' },
  { value: 'proxy', label: 'Self and proxy' },
  { value: 'ai', label: 'A human and an AI model' },
] as const;

/** What the data cannot tell us. Whatever is left unsaid stays out of the text. */
export function FactsForm(): ReactElement {
  const study = useStudy();
  const [facts, open] = [factsOf(study), openFacts(study)];
  const set = (patch: ReportFacts): void =>
    changeSettings({ facts: { ...study.settings.facts, ...patch } }, `facts ${Object.keys(patch)[0]}`);
  const pairings = PAIRINGS.filter(({ value }) => open[value]);
  const noun = (fact: 'itemKind' | 'raterKind', label: string, placeholder: string): ReactElement => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={facts[fact] ?? ''}
      problemWith={(text) => (text.length > 60 ? 'Keep it to 60 characters.' : undefined)}
      onChange={(text) => set({ [fact]: text || undefined })}
    />
  );
  return (
    <>
      {noun('itemKind', 'Kind of item (plural)', 'records, scans, …')}
      {pairings.length > 0 && (
        <Select
          label="Who rated"
          value={pairings.find(({ value }) => facts[value])?.value}
          options={[{ value: undefined, label: 'Different raters' }, ...pairings]}
          onChange={(choice) =>
            set(Object.fromEntries(PAIRINGS.map(({ value }) => [value, value === choice || undefined])))
          }
        />
      )}
      {open.raterKind && noun('raterKind', 'Kind of rater (plural)', 'reviewers, radiologists, …')}
      {open.stage && (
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
      )}
      <Select
        label="Rated independently"
        value={facts.independent}
        options={[UNSAID, { value: true, label: 'Yes' }, { value: false, label: 'No' }]}
        onChange={(independent) => set({ independent })}
      />
      {open.resolution && (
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
      )}
      {open.pilotItems && (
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
      )}
    </>
  );
}
